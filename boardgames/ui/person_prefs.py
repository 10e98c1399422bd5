"""The settings that a person may have their own value for."""

from __future__ import annotations

from collections.abc import Sequence

from boardgames.core import people
from boardgames.core.players import Player
from boardgames.ui import prefs


class TablePrefs:
    """Gives each seat its person's value, or else the setting's. The people are read once."""

    def __init__(self, players: Sequence[Player]) -> None:
        known = people.stored()
        self._persons = [known.of(player, len(players) == 1) for player in players]

    def aim_help(self, seat: int) -> bool:
        person = self._persons[seat]
        return prefs.AIM_HELP.get() if person is None or person.aim_help is None else person.aim_help

    def two_presses(self, seat: int) -> bool:
        person = self._persons[seat]
        return prefs.TWO_PRESSES.get() if person is None or person.two_presses is None else person.two_presses
