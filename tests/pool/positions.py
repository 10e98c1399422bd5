"""Helpers that build positions of Pool."""

from random import Random

from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.pool.game import GAME
from boardgames.pool.lawn import Lawn
from boardgames.pool.moves import Done
from boardgames.pool.state import Turn

NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eva")


def new_match(players=2, seed=1, **options):
    return Match.new(GAME, [Player(name) for name in NAMES[:players]], options, seed)


def start(players=2, **options):
    return new_match(players, **options).state


def play(state, *texts, neutral=None):
    """The state after these moves, each checked. `neutral` is the neutral card of any reveal."""
    for text in texts:
        move = GAME.parse(text)
        GAME.check(state, move)
        state = GAME.apply(state, move, neutral)
    return state


def reveal(state, *cards, neutral=None):
    """The state after the seats have laid these cards, in seat order."""
    return play(state, *(f"card {card}" for card in cards), neutral=neutral)


def finish_round(state):
    while state.turn:
        state = play(state, "done")
    return state


def place(state, name):
    return state.rules.place_of[GAME.parse(f"towel {name}").lounger]


def owner(state, name):
    return state.lawn.owner(place(state, name))


def luigi_step(state, line):
    return state.lawn.luigis[[each.name for each in state.rules.lines].index(line)]


def with_towels(state, *towels):
    """`with_towels(state, (0, "1a 1b"), (1, "1a"))` lays and swaps those towels in order, free of charge."""
    lawn: Lawn = state.lawn
    supply = list(state.supply)
    for seat, names in towels:
        for name in names.split():
            lawn = lawn.lay(state.rules, seat, place(state, name))
            supply[seat] -= 1
    return state._replace(lawn=lawn, supply=tuple(supply))


def in_turn(state, seat=0, budget=12):
    """The state in which `seat` has this budget and the last turn of the round."""
    cards = [1 if other == seat else 12 for other in range(state.rules.players)]
    return reveal(state, *cards)._replace(turn=Turn(seat, budget, budget, 0))


def lock_rows(state, *values):
    """The state with these rows filled by seat 0, then locked by two swaps of seat 1. Supplies are 5."""
    for value in values:
        names = [lounger.name for lounger in state.rules.loungers if lounger.value == value]
        state = with_towels(state, (0, " ".join(names)), (1, " ".join(names[:2])))
    return state._replace(supply=(5,) * state.rules.players)


def random_match(seed, players=None, **options):
    """A finished game in which seats nearly always lay a towel. The seed picks what is not given."""
    chance = Random(seed)
    options = options or {
        "scoring": chance.choice(["towels", "value"]),
        "columns": chance.random() < 0.5,
        "neutral": chance.random() < 0.5,
    }
    match = new_match(players or 2 + seed % 4, seed, **options)
    while legal := GAME.legal_moves(match.state):
        eager = [move for move in legal if not isinstance(move, Done)]
        match.play(chance.choice(eager if eager and chance.random() < 0.95 else legal))
    return match
