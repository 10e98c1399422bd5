"""The four bots. They are handed a seat's view, in which other face-down cards are hidden."""
