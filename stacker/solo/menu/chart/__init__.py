"""The sea chart, on which the voyage's puzzles are chosen."""
