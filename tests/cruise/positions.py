"""Helpers that build cards, positions and whole games of Cruise."""

from dataclasses import replace
from itertools import count
from random import Random

from boardgames.core.autoplay import play_out
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.cruise.card_files import todays_card_set
from boardgames.cruise.cards import WISHES, Destination, Family, PrintedActivity, ShipCard
from boardgames.cruise.game import GAME
from boardgames.cruise.state import Activity, Cabin, Phase, Ship, with_item

CARD_SET = todays_card_set()
SEA_DAY = Destination(900)
_ids = count(1000)


def new_match(players=2, seed=1, bot=None, position=None, **options):
    levels = bot if isinstance(bot, list) else [bot] * players
    return Match.new(
        GAME, [Player(f"P{seat}", level) for seat, level in enumerate(levels)], options, seed, position
    )


def finished_match(players=2, seed=1, bot="normal", **options):
    match = new_match(players, seed, bot, **options)
    list(play_out(match))
    return match


def play(state, *texts):
    """The state after these moves, each checked."""
    for text in texts:
        move = GAME.parse(text)
        GAME.check(state, move)
        state = GAME.apply(state, move, GAME.resolve(state, move, Random(0)))
    return state


def play_until(state, until):
    """Plays the first choice on offer, and nothing in the cast-off, until `until(board)` is true."""
    plain = {Phase.EMBARK: "keep 1", Phase.ROUTE: "keep 1", Phase.CAST_OFF: "done"}
    while not until(state.board):
        state = play(state, plain.get(state.board.phase) or GAME.format(GAME.legal_moves(state)[0]))
    return state


def in_phase(phase, players=2, **options):
    return play_until(new_match(players, **options).state, lambda board: board.phase is phase)


def family(guests, *wishes, points=3):
    return Family(next(_ids), "Test", guests, tuple(WISHES[wish] for wish in wishes), points)


def white(number, wish="sport", places=2):
    return ShipCard(number, "White", "weights", True, WISHES[wish], places)


def purple(number, wish="beach", places=2):
    return ShipCard(number, "Purple", "mask", False, WISHES[wish], places)


def port(route=0, excursion=("city", 2), on_board=("culture", 2)):
    printed = (PrintedActivity(WISHES[wish], places) for wish, places in (excursion, on_board))
    return Destination(next(_ids), "Port", CARD_SET.routes[route], *printed)


def ship_of(families, destination=None, bays=()):
    cabins = [Cabin(each, each.guests) for each in families]
    activities = [Activity.of(card) for card in bays]
    ship = Ship(0, tuple(cabins + [None] * (3 - len(cabins))), tuple(activities + [None] * (7 - len(bays))))
    return ship.with_destination(destination or port())


def with_board(state, **changes):
    return replace(state, board=replace(state.board, **changes))


def with_ship(state, seat=0, **changes):
    ships = state.board.ships
    return with_board(state, ships=with_item(ships, seat, replace(ships[seat], **changes)))


def casting_off(families=(), hand=(), destination=None, bays=(), players=2, **options):
    """The state in which seat 0 is to cast off with this ship and hand."""
    state = in_phase(Phase.CAST_OFF, players, **options)
    ship = ship_of(families or [family(3, "sport", "city")], destination, bays)
    state = with_board(state, ships=with_item(state.board.ships, 0, ship))
    return replace(state, hands=with_item(state.hands, 0, tuple(hand)))
