"""A Raft turn as the players go through it, with no window: intents go in and events come out.

Start with `controller`. The rules are in `stacker.raft`, and the drawing is in `stacker.view`.
"""
