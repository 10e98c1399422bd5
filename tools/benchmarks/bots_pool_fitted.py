"""Pool on the fitted lawn: whether it makes a good game for each number of players, and the bots' order."""

from __future__ import annotations

import statistics
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from boardgames.core.autoplay import play_out
from boardgames.core.json_fields import Json
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import bot_player
from boardgames.pool.game import GAME
from boardgames.pool.moves import LayCard
from tools.benchmarks.bot_duels import PAIRINGS, compare_levels, win_rate, win_share
from tools.result_cache import CACHE

FIRST_SEED = 600_000  # no game from these seeds was used for tuning
OPTIONS = {"lawn": "fitted"}
FIXED_WAYS: dict[str, Callable[[Sequence[int]], int]] = {"lowest": min, "highest": max}


def _new_match(players: int, seed: int) -> AnyMatch:
    return Match.new(GAME, [bot_player("normal", seat) for seat in range(players)], OPTIONS, seed)


def play_table(players: int, seed: int) -> Json:
    """Plays the game that `stacker simulate` plays with `normal` bots from this seed."""
    match = _new_match(players, seed)
    for _move in play_out(match):
        pass
    end, best = match.state, sorted(match.status.scores)[-2:]
    turns = [state for state in match.states if state.turn and not state.turn.towels_laid]
    taken = {
        line.name: (line.places & ~end.lawn.free).bit_count() / line.places.bit_count()
        for line in end.rules.lines
    }
    return {
        "tie": best[0] == best[1],
        "turns": len(turns),
        "dead_turns": sum(not state.playable_places() for state in turns),
        "taken": taken,
        "rounds": end.round,
        "winners": list(match.status.winners),
    }


def play_fixed_way(players: int, way: str, seed: int) -> Json:
    """One seat chooses its cards in a fixed way, and the others at random. `normal` plays every turn."""
    match, fixed_seat = _new_match(players, seed), seed % players
    while (seat := match.status.seat) is not None:
        chance = match.chance("bot")
        if match.state.turn:
            moves = GAME.plan("normal", match.view(seat), chance)
        else:
            choose = FIXED_WAYS[way] if seat == fixed_seat else chance.choice
            moves = [LayCard(choose(match.state.hands[seat]))]
        for move in moves:
            match.play(move)
    return win_share(match.status.winners, fixed_seat)


def _percent(shares: Sequence[float]) -> dict[str, Json]:
    rate = win_rate(shares)
    return {"percent": rate["won_percent"], "standard_error": rate["standard_error_percent"]}


def table_figures(players: int, games: int, fixed_games: int) -> dict[str, Json]:
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    played: list[Any] = CACHE.results(f"pool-fitted-{players}", seeds, partial(play_table, players))
    figures: dict[str, Json] = {
        "games": games,
        "ties_on_towels": _percent([game["tie"] for game in played]),
        "turns_that_can_lay_nothing": _percent([game["dead_turns"] / game["turns"] for game in played]),
        **{
            f"row_{row}_taken": _percent([game["taken"][row] for game in played])
            for row in ("10", "12", "15")
        },
        "rounds": round(statistics.fmean(game["rounds"] for game in played), 1),
        "won_by_seat_percent": [
            win_rate([win_share(game["winners"], seat) for game in played])["won_percent"]
            for seat in range(players)
        ],
    }
    for way in FIXED_WAYS:
        play = partial(play_fixed_way, players, way)
        shares: list[Any] = CACHE.results(f"pool-fitted-{players}-{way}", seeds[:fixed_games], play)
        figures[f"always_{way}_against_random_cards"] = win_rate(shares)
    return figures


def run(quick: bool) -> dict[str, Json]:
    figures: dict[str, Json] = {}
    for players in GAME.info.players:
        # With more than two players, a fair share of the wins is far below the limit of 60%.
        fixed_games = 400 if players == 2 else 60
        figures[f"{players}_players"] = table_figures(players, *((6, 6) if quick else (400, fixed_games)))
    figures["ladder"] = compare_levels(
        GAME, games=4 if quick else 400, first_seed=FIRST_SEED, pairings=PAIRINGS[:3], options=OPTIONS
    )
    return figures
