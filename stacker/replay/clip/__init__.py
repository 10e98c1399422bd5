"""Exports a fall, a whole game or a reel as a picture, an animation or a video, without a display.

The window renders clips and thumbnails in another process, since a second OpenGL context would spoil its own.
"""
