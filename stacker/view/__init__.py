"""Raft's play screen and 3D drawing. The course of a turn is in `stacker.turn`."""
