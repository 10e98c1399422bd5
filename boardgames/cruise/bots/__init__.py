"""The bots. They are handed one seat's view and their own random stream, and nothing else."""
