"""Falls, computed again under audit: no piece may pass through another, gain energy, hang or keep moving.

A game has few falls of its own, so in some of its turns the `random` bot tries a plank as well.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from boardgames.core.json_fields import Json
from stacker.bots.random_bot import random_moves
from stacker.raft import rules
from stacker.raft.moves import Lay, Stand
from stacker.raft.outcome import Outcome
from stacker.raft.placing import place
from tools.benchmarks.bot_games import PhysicsMove, standard_moves
from tools.benchmarks.distribution import summarize
from tools.physics_checks.audit import audit

BIG_FALL = 5
RANDOM_PLANK_EVERY = 12


def random_planks(moves: list[PhysicsMove]) -> Iterator[PhysicsMove]:
    """The `random` bot's plank and figure in place of some that were played. The outcomes are left empty."""
    stands = [move for move in moves if isinstance(move.move, Stand)]
    for number, played in enumerate(stands[::RANDOM_PLANK_EVERY]):
        match random_moves(played.before, Random(number)):
            case [Lay() as lay, Stand() as stand]:
                holding = rules.apply(played.before, lay, None)
                yield PhysicsMove(holding, stand, Outcome({}, released=place(holding, stand).poses))


def run(quick: bool) -> dict[str, Json]:
    moves = [move for game in standard_moves(quick) for move in game]
    played = [audit(move.before.kit, move.start) for move in moves if move.outcome.fallen]
    tried = [audit(move.before.kit, move.start) for move in random_planks(moves)]
    falls = [findings for findings in played + tried if findings.fallen]
    return {
        "falls": len(falls),
        "that_happened_in_the_games": len(played),
        "random_planks_tried": len(tried),
        "of_five_pieces_or_more": sum(fall.fallen >= BIG_FALL for fall in falls),
        "most_pieces": max(fall.fallen for fall in falls),
        "with_a_piece_passing_through": sum(bool(fall.passed_through) for fall in falls),
        "greatest_energy_rise_percent": 100 * max(fall.energy_rise for fall in falls),
        "with_a_piece_hanging": sum(bool(fall.hanging) for fall in falls),
        "never_at_rest": sum(not fall.came_to_rest for fall in falls),
        "calmed_by_air": sum(fall.calmed_by_air for fall in falls),
        "time_to_rest": summarize([fall.seconds for fall in falls], "s"),
    }
