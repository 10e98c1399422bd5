"""Plays Raft moves with the pointer, in either kind of window."""

import math
from datetime import UTC, datetime, timedelta

from boardgames.core import scores
from boardgames.core.game import Status
from boardgames.core.players import Player
from boardgames.core.record import Header, Summary
from stacker.raft.moves import Lay, TakeFigure, TakePlank, format_move, parse_move
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.placing import hold, pile_top
from stacker.turn import intents
from stacker.view.scene3d.camera import CameraPose


def suggested(lesson):
    moves = [format_move(move) for move in lesson.suggestions.values()]
    return moves if lesson.expects_fall else [moves[0], "plank 1", *moves[1:]]


def click_through(window, match, moves):
    """`match` is a twin of the game in the window, which tells where its plank lies."""
    for text in moves:
        click_move(window, match, text)
        match.play(text)


def click_move(window, match, text):
    """Clicks where a person would, to the nearest pixel. `match` is the game as it stands."""
    move, state, dump = parse_move(text), match.state, window.idle()
    if isinstance(move, TakeFigure):
        return window.click(_figure_spot(window, dump, state, move))
    if isinstance(move, TakePlank):
        if dump["facts"]["phase"] != "plank":
            return dump
        window.move(dump["size"][0] * 0.3, dump["size"][1] * 0.8)
        return window.key("Return")
    if isinstance(move, Lay):
        pixel = pixel_of(dump, (move.x, move.y, pile_top(geometry_of(state.kit, state.poses))))
    else:
        plank = state.poses.get(state.plank) or hold(state, state.lay)[0].poses[state.plank]
        pixel = pixel_of(dump, plank.to_world(move.u, move.v, state.kit.plank.size[2] / 2))
    aim = parse_move(window.move(pixel)["facts"]["aim"])
    # The help may have turned a plank, and then the first notch only goes on to the next whole step.
    for _try in range(3):
        missing = (move.yaw - aim.yaw + 180) % 360 - 180
        if notches := round(missing / 15) or (
            abs(missing) > 0.5 and aim.yaw % 15 and math.copysign(1, missing)
        ):
            aim = parse_move(window.wheel(int(notches))["facts"]["aim"])
    return window.click(pixel)


def _figure_spot(window, dump, state, move):
    """Its middle, or its head where another figure stands in front."""
    name, pose = f"figure {move.index}", state.poses.get(state.kit.figure_ids[move.index])
    if window.move(name)["facts"]["aim"] == name:
        return name
    return pixel_of(dump, pose.to_world(0, 0, state.kit.figures[move.index].size[2] * 0.4))


def pixel_of(dump, point):
    camera = dump["facts"]["camera"]
    return CameraPose(tuple(camera["focus"]), camera["yaw"], camera["pitch"], camera["distance"]).project(
        point, dump["size"]
    )


def turn(figure, lay, stand, chest, plank=1):
    return [f"figure {figure}", f"plank {plank}", f"lay {lay}", f"stand {stand}", f"chest {chest}"]


def finished_run(score, name="Ann", days_ago=0, options=None, **header):
    """Enters a run's summary in the scores, as the end of a game does."""
    played = datetime(2026, 3, 20, 12, tzinfo=UTC) - timedelta(days_ago)
    header = Header("raft", (Player(name),), options or {}, 1, date=played, **{"mode": "solo", **header})
    scores.add_run(Summary(header, 0, Status(None, score + 1, (score,))))
    return header


def play(window, *moves):
    """Hands moves straight to the screen, for tests that are not about aiming."""
    screen = window.app.top
    for text in moves:
        window.idle()
        if text.startswith("plank") and not screen.state.advanced.planks_differ:
            continue
        screen.send(intents.Play(parse_move(text)))
        assert screen.controller.aim is None, f"{text} was refused"
    return window.idle()


def splash(window):
    """Ends a turn in the water: the Cook stands on the far end of a plank that lies over the side."""
    state = window.app.top.state
    edge = state.kit.base.half_extent[0]
    return play(window, "figure 4", f"plank {state.sea_planks[0]}", f"lay {edge + 30} 0 0", "stand 40 0 0")
