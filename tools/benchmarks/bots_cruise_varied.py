"""Cruise as set-up opens it: the levels' order, what seating is worth, and how fair and long games are."""

from __future__ import annotations

from boardgames.core.json_fields import Json
from boardgames.cruise.game import GAME
from tools.benchmarks.bot_duels import PAIRINGS, compare_levels
from tools.benchmarks.bots_cruise import FIRST_SEED, balance, solo, win_rate_with


def run(quick: bool) -> dict[str, Json]:
    games, table, alone = 8 if quick else 400, GAME.recommended_options(2), GAME.recommended_options(1)
    return {
        "ladder": compare_levels(
            GAME, games=games, first_seed=FIRST_SEED, pairings=PAIRINGS[:3], options=table
        ),
        "balance": {str(players): balance(players, games * 5 // 2, table) for players in (2, 3, 4)},
        "balance_one_per_family": {
            str(players): balance(players, games, {**table, "one_per_family": True}) for players in (2, 4)
        },
        "bot_that_takes_seat_my_guests": win_rate_with("seating", "button", games * 5, table),
        "bot_that_seats_cabins_in_order": win_rate_with("seating", "in_order", games, table),
        "solo": solo(games // 5, alone),
        "solo_one_per_family": solo(games // 5, {**alone, "one_per_family": True}),
    }
