"""The window and the 2D toolkit that every screen is drawn with. See docs/ui.md."""
