"""What all games share that needs no window: the game interface, matches, records, storage, translations."""
