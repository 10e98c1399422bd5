"""Watching a game of Raft again. All but `screens` and `clip` is pure: no window, and no physics."""
