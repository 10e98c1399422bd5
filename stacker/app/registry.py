"""The games of this program. Adding one takes its folder and a line here."""

from __future__ import annotations

from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

from boardgames.core.data import quote
from boardgames.core.errors import Refusal
from boardgames.core.game import AnyGame
from boardgames.core.i18n import _

if TYPE_CHECKING:
    from boardgames.ui.look import Look

# Id to where its rules and its look are. They are named, not imported, so that a command loads what it needs.
_GAMES = {
    "raft": ("stacker.game:GAME", "stacker.app.raft_look:LOOK"),
    "pool": ("boardgames.pool.game:GAME", "boardgames.pool.look:LOOK"),
    "cruise": ("boardgames.cruise.game:GAME", "boardgames.cruise.look:LOOK"),
}
GAME_IDS = tuple(_GAMES)


def find_game(name: str) -> AnyGame:
    return cast(AnyGame, resolve_name(_line(name)[0]))


def find_look(name: str) -> Look:
    return cast("Look", resolve_name(_line(name)[1]))


def looks() -> list[Look]:
    return [find_look(game) for game in GAME_IDS]


def _line(name: str) -> tuple[str, str]:
    if (line := _GAMES.get(name.strip().lower())) is None:
        message = _("There is no game {name}. Choose from: {choices}.")
        raise Refusal(message.format(name=quote(name), choices=", ".join(GAME_IDS)))
    return line
