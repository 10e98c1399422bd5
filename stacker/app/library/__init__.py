"""The library of records, for all games."""
