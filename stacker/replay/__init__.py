"""Replays of Raft games. Only `screens` and `clip` need a renderer, and nothing here runs the physics."""
