"""Game protocol, matches, records, storage and translations. Nothing here draws."""
