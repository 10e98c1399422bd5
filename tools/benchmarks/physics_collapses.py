"""Falls in bot games, computed under audit: nothing tunnels, is flung, hangs or keeps moving.

A game has only a few falls of its own, so in each of its turns the `random` bot tries a plank as well.
"""

from __future__ import annotations

import statistics
from collections.abc import Iterator
from dataclasses import asdict
from random import Random

from boardgames.core.json_fields import Json
from stacker.bots.random_bot import random_moves
from stacker.raft import rules
from stacker.raft.moves import Lay, Stand
from stacker.raft.outcome import Outcome
from stacker.raft.placing import place
from tools.benchmarks.audit import audit
from tools.benchmarks.bot_games import Release, examine, matches, releases

BIG_FALL = 5


def reckless(game: list[Release]) -> Iterator[Release]:
    for number, release in enumerate(game):
        if isinstance(release.move, Stand):
            match random_moves(release.before, Random(number)):
                case [Lay() as lay, Stand() as stand]:
                    holding = rules.apply(release.before, lay, None)
                    yield Release(holding, stand, Outcome({}, released=place(holding, stand).poses))


def audited(count: int) -> list[Json]:
    found: list[Json] = []
    for match in matches():
        game = releases(match)
        for played, moves in (
            (True, (move for move in game if move.outcome.fallen)),
            (False, reckless(game)),
        ):
            findings = examine("collapses", moves, lambda move: asdict(audit(move.before.kit, move.start)))
            found += [{**fall, "played": played} for fall in findings if fall["fallen"]]
        if len(found) >= count:
            break
    return found


def measure(count: int) -> dict[str, Json]:
    found = audited(count)
    return {
        "collapses": len(found),
        "that_happened_in_the_games": sum(fall["played"] for fall in found),
        "of_five_pieces_or_more": sum(fall["fallen"] >= BIG_FALL for fall in found),
        "most_pieces": max(fall["fallen"] for fall in found),
        "with_a_piece_passing_through": sum(bool(fall["passed_through"]) for fall in found),
        "greatest_energy_rise_percent": 100 * max(fall["energy_rise"] for fall in found),
        "with_a_piece_hanging": sum(bool(fall["hanging"]) for fall in found),
        "never_at_rest": sum(not fall["came_to_rest"] for fall in found),
        "calmed_by_air": sum(fall["calmed_by_air"] for fall in found),
        "median_s": statistics.median(fall["seconds"] for fall in found),
        "longest_s": max(fall["seconds"] for fall in found),
    }


def run(quick: bool) -> dict[str, Json]:
    return measure(20 if quick else 500)
