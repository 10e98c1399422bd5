"""Plays Cruise through a window, as a person does."""

from random import Random

from boardgames.cruise.game import GAME
from boardgames.cruise.moves import Build, Captain, Done, Play, SeatGuest
from boardgames.cruise.seating import best_seating


def labels(dump):
    return {name for thing in dump["things"] for name in (thing["label"], thing["id"])}


def await_turn(window, moves, press=None):
    """Waits until a person can act after so many moves, through any curtain. Says whether there was one."""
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
    """What to click, in order."""
    match move:
        case Build(card, spot, price):
            return [f"card {card}", spot.name.lower(), f"card {price}"]
        case Play(card, spot):
            return [f"card {card}", spot.name.lower()]
        case Captain(spot, wish, price):
            return ["captain", spot.name.lower(), wish.word, f"card {price}"]
        case Done():
            return ["end turn"]
    return [GAME.format(move)]


def play_along(window, twin, until, press=None):
    """Makes a normal bot's moves in the window and in `twin`, a match with its seed. Counts the curtains."""
    press, curtains = press or window.click, 0
    while not until(twin.status):
        curtains += await_turn(window, len(twin.history), press)
        view = twin.view(twin.status.seat)
        moves = GAME.plan("normal", view, Random(0))[:1]
        names = names_for(moves[0])
        if isinstance(moves[0], SeatGuest):
            moves, names = best_seating(view.ship, view.board.one_per_family), ["seat guests"]
        for name in names:
            press(name)
        for move in moves:
            twin.play(move)
    return curtains
