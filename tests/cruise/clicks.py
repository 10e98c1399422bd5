"""Plays Cruise through a window, as a person does."""

from random import Random

from boardgames.cruise.game import GAME
from boardgames.cruise.moves import Build, Done, Play, SeatGuest, SendCaptain
from boardgames.cruise.rules import nothing_left_to_do
from boardgames.cruise.seating import best_seating


def labels(dump):
    return {name for thing in dump["things"] for name in (thing["label"], thing["id"])}


def await_turn(window, moves, press=None):
    """Clicks through curtains until a person can act after `moves` moves. Returns whether one came."""
    press, curtain = press or window.click, False
    while True:
        dump = window.idle()
        if dump["screen"] == "Curtain":
            curtain = True
            press("I’m ready")
        elif "Turn over" in labels(dump):
            press("Turn over")
        else:
            assert dump["overflows"] == []
            assert dump["facts"]["over"] or dump["facts"]["moves"] == moves
            return curtain


def names_for(move):
    """The ids of the things to click for this move, in order."""
    match move:
        case Build(card, spot, payment):
            return [f"card {card}", spot.name.lower(), f"card {payment}"]
        case Play(card, spot):
            return [f"card {card}", spot.name.lower()]
        case SendCaptain(spot, wish, payment):
            return ["captain", spot.name.lower(), wish.word, f"card {payment}"]
        case Done():
            return ["end turn"]
    return [GAME.format(move)]


def play_along(window, reference, until, press=None):
    """Plays a normal bot's moves in the window and in `reference`, a match with the same seed.

    Stops once `until(status)` is true, and returns the number of curtains.
    """
    press, curtains = press or window.click, 0
    while not until(reference.status):
        view = reference.view(reference.status.seat)
        if not nothing_left_to_do(view):
            curtains += await_turn(window, len(reference.history), press)
        moves = GAME.plan("normal", view, Random(0))[:1]
        names = names_for(moves[0])
        if nothing_left_to_do(view):
            moves, names = [Done()], []
        elif isinstance(moves[0], SeatGuest):
            moves, names = best_seating(view.ship, view.board.one_per_family), ["seat guests"]
        for name in names:
            press(name)
        for move in moves:
            reference.play(move)
    return curtains
