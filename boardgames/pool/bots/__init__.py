"""Pool's bots. They get a seat's view, in which the other face-down cards are hidden."""
