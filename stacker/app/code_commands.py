"""Codes on the command line: `stacker share`, and a code in the place of a record."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import decode_text
from boardgames.core.match import AnyMatch
from boardgames.core.players import Player, default_player_name
from boardgames.core.storage import describe_error
from stacker.app.console import print_message
from stacker.codes import line
from stacker.codes.packing import from_code, to_code
from stacker.codes.scenario import Scenario
from stacker.solo.shelf import solving, store


def scenario_in(argument: str) -> Scenario | None:
    """The scenario of a code, or of a text file with one. None if `argument` stands for a record."""
    if not os.path.lexists(argument):
        return from_code(argument) if line.has_code(argument) else None
    text = ""
    with suppress(OSError, Refusal):
        if os.path.isfile(argument) and os.path.getsize(argument) <= line.MAX_MESSAGE:
            text = decode_text(Path(argument).read_bytes())
    # A typed record may have a code among its texts.
    return from_code(text) if '"game"' not in text.lower() and line.has_code(text) else None


def new_match(scenario: Scenario) -> AnyMatch:
    return scenario.start(Player(default_player_name(0)))


def keep_on_shelf(scenario: Scenario) -> None:
    try:
        store.receive(scenario)
    except (OSError, Refusal) as error:
        print_message(_("The shelf cannot keep it: {cause}.").format(cause=describe_error(error)))


def code_of(match: AnyMatch, turn: int) -> str:
    return to_code(solving.scenario_at(match, turn))
