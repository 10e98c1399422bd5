"""Cruise's screens. The board is drawn from a `Snapshot`, which holds only what may be seen."""
