"""What the player sees of Raft."""
