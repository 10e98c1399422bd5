"""Everything that is not about stacking: the shared core, the widgets and the 2D games."""
