"""Plays Raft through a driven window, as a person would: by looking at what the screen shows."""

import math

from stacker.view.scene3d.camera import CameraPose
from tests.turn.session import COOK, KIT, cleared_deck, new_match

__all__ = ["COOK", "KIT", "cleared_deck", "new_match"]

# How far beyond the raft's edge the middle of a trap's plank lies, in mm.
OVERHANG = 6


def pixel(window, point):
    dump = window.idle()
    camera = dump["facts"]["camera"]
    return CameraPose(**{**camera, "focus": tuple(camera["focus"])}).project(point, dump["size"])


def aimed(dump):
    """The numbers of the move that a click would play."""
    return [float(word) for word in dump["facts"]["aim"].split()[1:]]


def take_figure(window, figure):
    hidden = window.move(figure)["facts"]["aim"] != figure
    if hidden:
        window.click("Top view")
    window.click(figure)
    if hidden:
        window.key("1")


def take_plank(window):
    """Without the rules on nails and cracks, it has come to the hand already."""
    dump = window.idle()
    if dump["facts"]["phase"] == "plank":
        window.click(dump["size"][0] * 0.8, dump["size"][1] * 0.4)
    return window.idle()


def turn_to(window, yaw):
    return window.wheel(round(((yaw - aimed(window.dump())[2] + 90) % 180 - 90) / 15))


def lay_over_the_edge(window):
    """Lays the first plank so that only a counterweight can hold it. Says which way along it is outwards."""
    length, width = (2 * half for half in KIT.base.half_extent)
    sides = [(sign * (length / 2 + OVERHANG), y * width, 0) for y in (-0.3, 0, 0.3) for sign in (1, -1)]
    sides += [(x * length, sign * (width / 2 + OVERHANG), 90) for x in (0, -0.3, 0.3) for sign in (-1, 1)]
    for x, y, yaw in sides:
        spot = pixel(window, (x, y, 0))
        window.move(spot)
        dump = turn_to(window, yaw)
        if not dump["facts"]["refused"]:
            turn = math.radians(aimed(dump)[2])
            window.click(spot)
            return 1 if x * math.cos(turn) + y * math.sin(turn) > 0 else -1
    raise AssertionError("no edge of the raft is free")


def set_a_trap(window, figure="figure 4"):
    """A whole turn: the chest hangs over the water, and falls when the figure is lifted."""
    take_figure(window, figure)
    take_plank(window)
    outwards = lay_over_the_edge(window)
    window.click(f"plank {-30 * outwards:+}")
    window.wait("put a chest")
    window.click(f"plank {30 * outwards:+}")
    return window.idle()


def spring_the_trap(window, figure="figure 4"):
    take_figure(window, figure)
    return sit_out_the_fall(window)


def sit_out_the_fall(window):
    def over(dump):
        if dump["facts"].get("splashed"):
            window.key("Return")
        return not dump["busy"]

    return window.until(over, "the end of the fall")
