"""Exports a fall as a picture, an animation or a video, without a display."""
