"""Positions for the live hand, and ways to wait on it in either kind of window."""

from tests.view.playing import KIT, cleared_deck, new_match

LIVE = {"hand": "live"}
PARROT = KIT.figure_ids[0]
# After these, the Cook tips the plank slowly from `plank +10`, and holds it down from `plank -30`.
OVER_THE_EDGE = ("figure 4", "plank 0", "lay 42 -12 0")
# After these, the Cook in the plank's middle is too much for the ledge.
ACROSS_THE_LEDGE = ("figure 4", "plank 1", "lay 66 -12 90")


def ledge():
    """The Parrot holds down a plank that bears one of the second player's chests out over the water."""
    deck = KIT.plank.size[2]
    return {
        **cleared_deck(),
        0: KIT.plank.standing(45, -12, 0),
        PARROT: KIT.figures[0].standing(5, -12, deck),
        KIT.chests_of(1, 2)[0]: KIT.chest.standing(88, -12, deck),
    }


def live_match(moves=(), poses=None, names="Ann Ben", **header):
    match = new_match(names, LIVE, poses or cleared_deck(), **header)
    for move in moves:
        match.play(move)
    return match


def hold_until(window, reached):
    """Waits until the hand's facts satisfy `reached`, or the hold is over."""
    return window.until(lambda dump: not (hand := dump["facts"].get("hand")) or reached(hand), "the hold")


def last_words(window):
    """The words of the last move with physics, once everything is at rest."""
    return window.idle()["facts"]["last_move"].split()
