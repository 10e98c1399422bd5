"""Replays of Raft games. Only `screens` and `clip` need a renderer, and only trials run the physics.

`Timeline(match)` gives each move its time. `poses_at_time`, `loads_at_time` and `auto_camera` depend on that
time alone, so a moment looks the same however it is reached. `loads` analyses the stored forces,
`fall_cause` and `seesaw` find why pieces fell, and `texts` and `why_texts` put that into words.
"""
