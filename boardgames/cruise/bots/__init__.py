"""Cruise's bots. They get one seat's view and their own random numbers, and nothing else."""
