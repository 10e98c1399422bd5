"""Codes on the command line: `stacker share`, and a code in the place of a record.

Every command imports this module, so Raft is loaded only once there is a code.
"""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import decode_text
from boardgames.core.match import AnyMatch
from boardgames.core.players import Player, default_player_name
from boardgames.core.storage import describe_error
from stacker.app.console import print_message
from stacker.codes import line

if TYPE_CHECKING:
    from stacker.codes.scenario import Scenario


def scenario_in(argument: Path) -> Scenario | None:
    """The scenario of a code, or of a text file with one. None if `argument` stands for a record."""
    text = _text_of(argument) if os.path.lexists(argument) else str(argument)
    if not line.has_code(text):
        return None
    from stacker.codes.packing import from_code

    return from_code(text)


def _text_of(path: Path) -> str:
    with suppress(OSError, Refusal):
        if path.is_file() and path.stat().st_size <= line.MAX_MESSAGE:
            text = decode_text(path.read_bytes())
            # A typed record may have a code among its texts.
            return "" if "{" in text and "players" in text.lower() else text
    return ""


def new_match(scenario: Scenario) -> AnyMatch:
    return scenario.start(Player(default_player_name(0)))


def keep_on_shelf(scenario: Scenario) -> None:
    from stacker.solo.shelf import store

    try:
        store.receive(scenario)
    except (OSError, Refusal) as error:
        print_message(_("The shelf cannot keep it: {cause}.").format(cause=describe_error(error)))


def code_of(match: AnyMatch, turn: int) -> str:
    from stacker.codes.packing import to_code
    from stacker.solo.shelf.solving import scenario_at

    return to_code(scenario_at(match, turn))
