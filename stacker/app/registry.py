"""The games of this program. A new game needs its own package and one line here."""

from __future__ import annotations

from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

from boardgames.core.errors import Refusal
from boardgames.core.game import AnyGame
from boardgames.core.i18n import _
from boardgames.core.json_fields import quote

if TYPE_CHECKING:
    from boardgames.ui.frontend import GameFrontend
    from boardgames.ui.record_presenter import RecordPresenter

# Each game's rules and frontend, as import paths, so that a command loads only what it needs.
_GAMES = {
    "raft": ("stacker.game:GAME", "stacker.app.raft_frontend:FRONTEND"),
    "pool": ("boardgames.pool.game:GAME", "boardgames.pool.frontend:FRONTEND"),
    "cruise": ("boardgames.cruise.game:GAME", "boardgames.cruise.frontend:FRONTEND"),
}
GAME_IDS = tuple(_GAMES)


def find_game(name: str) -> AnyGame:
    return cast(AnyGame, resolve_name(_import_paths(name)[0]))


def find_frontend(name: str) -> GameFrontend:
    return cast("GameFrontend", resolve_name(_import_paths(name)[1]))


def find_presenter(name: str) -> RecordPresenter:
    return find_frontend(name).presenter()


def frontends() -> list[GameFrontend]:
    return [find_frontend(game_id) for game_id in GAME_IDS]


def _import_paths(name: str) -> tuple[str, str]:
    if (paths := _GAMES.get(name.strip().lower())) is None:
        message = _("There is no game {name}. Choose from: {choices}.")
        raise Refusal(message.format(name=quote(name), choices=", ".join(GAME_IDS)))
    return paths
