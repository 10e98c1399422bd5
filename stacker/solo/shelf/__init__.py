"""The shelf: the puzzles that were built here, and the puzzles and rafts that came as codes."""
