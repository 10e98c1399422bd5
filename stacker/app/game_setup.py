"""The players and options that the set-up screen edits, and how they are kept in the settings."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import partial

from boardgames.core.bots import BOTS
from boardgames.core.errors import Refusal
from boardgames.core.game import AnyGame, OptionValue
from boardgames.core.json_fields import Field
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import (
    Player,
    check_name,
    check_player_count,
    complete_options,
    default_player_name,
    unseated_bot,
)
from boardgames.ui.prefs import Pref


@dataclass(frozen=True)
class SeatSetup:
    """One seat. Switching between person and bot keeps `name` and `level`. An empty name is "Player N"."""

    name: str = ""
    is_bot: bool = False
    # The id of a bot in `BOTS`. The names of these fields are keys in the settings file.
    level: str = "normal"
    handicap: str = ""


@dataclass(frozen=True)
class GameSetup:
    seats: tuple[SeatSetup, ...]
    # The options that the player set. The others are as the game recommends for this many players.
    chosen: Mapping[str, OptionValue] = field(default_factory=dict)
    practice: bool = False
    hints_allowed: bool = False

    def options(self, game: AnyGame) -> dict[str, OptionValue]:
        not_offered = {
            option.name for option in game.info.options if option.solo_only and len(self.seats) > 1
        }
        chosen = {name: value for name, value in self.chosen.items() if name not in not_offered}
        return complete_options(game.info, {**game.recommended_options(len(self.seats)), **chosen})

    def with_seat(self, index: int, seat: SeatSetup | None) -> GameSetup:
        """Returns a copy with seat `index` replaced. None removes it, and an index past the end adds one."""
        return replace(self, seats=(*self.seats[:index], *([seat] if seat else []), *self.seats[index + 1 :]))

    def players(self) -> list[Player]:
        names = [seat.name for seat in self.seats if not seat.is_bot]
        players = []
        for index, seat in enumerate(self.seats):
            typed = seat.name.strip() or default_player_name(index)
            players.append(unseated_bot(seat.level, names) if seat.is_bot else Player(typed))
            names.append(players[-1].name)
        return players

    def start(self, game: AnyGame) -> AnyMatch:
        players = self.players()
        hints = self.hints_allowed and len(players) > 1
        return Match.new(game, players, self.options(game), practice=self.practice, hints_allowed=hints)


def last_setup_pref(game: AnyGame) -> Pref[GameSetup]:
    """Returns the setting that holds the last set-up of `game`."""
    # Someone who tries a game with secrets alone should not meet the curtain first.
    default = GameSetup((SeatSetup(), SeatSetup(is_bot=game.info.has_secrets, level="easy")))
    return Pref(f"table_{game.info.id}", default, partial(_read_setup, game), asdict)


def _read_setup(game: AnyGame, stored: Field) -> GameSetup:
    seats = tuple(_read_seat(seat) for seat in stored["seats"].items())
    check_player_count(game.info, len(seats))
    chosen = {}
    for name, value in stored.get("chosen", {}).entries().items():
        try:
            chosen[name] = complete_options(game.info, {name: value.value})[name]
        except (Refusal, KeyError):
            # The option comes from another release.
            continue
    return GameSetup(
        seats, chosen, stored.get("practice", False).flag(), stored.get("hints_allowed", False).flag()
    )


def _read_seat(stored: Field) -> SeatSetup:
    name = stored.get("name", "").text()
    if name.strip():
        check_name(name)
    is_bot, level = stored.get("is_bot", False).flag(), stored.get("level", "normal").choice(BOTS)
    return SeatSetup(name, is_bot, level, stored.get("handicap", "").text())
