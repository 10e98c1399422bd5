"""Pool's screens. The board is drawn from a `Snapshot`, which holds no secret."""
