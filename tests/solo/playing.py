"""Plays Raft moves with the pointer, in either kind of window."""

from stacker.raft.moves import Lay, TakeFigure, TakePlank, parse_move
from stacker.raft.pieces import FIGURES
from stacker.raft.placing import deck_height, hold
from stacker.raft.site import site_of
from stacker.view.stage.camera import Shot


def click_move(window, match, text):
    """Clicks where a person would, to the nearest pixel. `match` is the game as it stands, and is only read."""
    move, state, dump = parse_move(text), match.state, window.idle()
    if isinstance(move, TakeFigure):
        return window.click(_figure_spot(window, dump, state, move))
    if isinstance(move, TakePlank):
        window.move(dump["size"][0] * 0.3, dump["size"][1] * 0.8)
        return window.key("Return")
    if isinstance(move, Lay):
        pixel = _pixel(dump, (move.x, move.y, deck_height(site_of(state.kit, state.poses))))
    else:
        plank = state.poses.get(state.plank) or hold(state, state.lay)[0].poses[state.plank]
        pixel = _pixel(dump, plank.to_world(move.u, move.v, state.kit.plank.size[2] / 2))
    aim = parse_move(window.move(pixel)["facts"]["aim"])
    if notches := round(((move.yaw - aim.yaw + 180) % 360 - 180) / 15):
        window.wheel(notches)
    return window.click(pixel)


def _figure_spot(window, dump, state, move):
    """Its middle, or its head where another figure stands in front."""
    name, pose = f"figure {move.index}", state.poses.get(FIGURES[move.index])
    if window.move(name)["facts"]["aim"] == name:
        return name
    return _pixel(dump, pose.to_world(0, 0, state.kit.figures[move.index].size[2] * 0.4))


def _pixel(dump, point):
    camera = dump["facts"]["camera"]
    return Shot(tuple(camera["focus"]), camera["yaw"], camera["pitch"], camera["distance"]).project(
        point, dump["size"]
    )
