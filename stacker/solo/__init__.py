"""Raft alone: the challenge ladder, the daily raft, the puzzles and the tutorial."""
