"""Asks the physics engine what would happen. These are jobs for a worker, and load the engine only there.

`held_down` lifts each figure of a pile, and `alternatives` looks for a move that would have stood.
"""
