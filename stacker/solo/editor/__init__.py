"""The editor, in which a puzzle is built piece by piece on the real physics."""
