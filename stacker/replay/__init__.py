"""Replays of Raft games. Nothing here runs the physics, and only `screens` and `clip` need a renderer.

`Timeline(match)` gives each move its time. `poses_at_time`, `loads_at_time` and `auto_camera` depend on that
time alone, so a moment looks the same however it is reached. `loads` analyses the stored forces,
`fall_cause` finds why pieces fell, and `texts` puts that into words.
"""
