"""`stacker export`."""
