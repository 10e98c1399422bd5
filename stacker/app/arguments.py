"""The grammar of the command line."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable, Collection
from itertools import takewhile
from pathlib import Path
from typing import Any, NoReturn

from boardgames.core.bots import BOTS
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import printable, quote
from boardgames.core.players import Player, bot_player, unseated_bot
from boardgames.core.typed_text import plain_digits
from stacker.app.registry import GAME_IDS
from stacker.codes.line import has_code
from stacker.replay.clip.request import ClipShape

_SEED_LIMIT = 2**62


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when a flag is added.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        hint = _("See '{command} --help'.").format(command=self.prog)
        raise Refusal(f"{printable(message[:300]).rstrip('.')}. {hint}")


def parse(arguments: list[str] | None) -> argparse.Namespace:
    description = _("Three board games on one screen. With no command, the launcher opens.")
    epilog = _("'stacker RECORD' is the same as 'stacker open RECORD'.")
    parser = _Parser(prog="stacker", description=description, epilog=epilog)
    parser.add_argument("--version", action="store_true", help=_("print the version"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose)

    play = command("play", _("go straight to a game"))
    _add_game(play)
    play.add_argument("--players", metavar="Ann,Ben,bot:hard", help=_("who plays; one name is solo"))

    _add_record_or_code(command("open", _("resume an unfinished game, or watch a finished one")))

    simulate = command("simulate", _("let bots play, with no window"))
    _add_game(simulate)
    simulate.add_argument(
        "--players", type=_integer(), required=True, metavar="N", help=_("how many bots play")
    )
    levels = _("one level for all seats, or one a seat: {levels} (default: random)")
    simulate.add_argument(
        "--bots", default="random", metavar="a,b", help=levels.format(levels=", ".join(BOTS))
    )
    simulate.add_argument(
        "--games", type=_integer(1, 1_000_000), default=1, metavar="K", help=_("how many games")
    )
    simulate.add_argument("--jobs", type=_integer(1), default=1, metavar="J", help=_("how many processes"))
    simulate.add_argument("--out", type=_path, metavar="DIR", help=_("a folder that gets one record a game"))
    _add_json(simulate)

    inspect = command("inspect", _("check a record and print where it stands"))
    _add_record_or_code(inspect)
    _add_json(inspect)

    share = command("share", _("print the code of a Raft record's puzzle, or of its raft at some turn"))
    _add_record_or_code(share)
    turn_help = _("the raft at the start of this turn (default: the first)")
    share.add_argument("--turn", type=_integer(1), default=1, metavar="N", help=turn_help)

    export = command(
        "export", _("render a fall, a whole Raft game or its best moments, with no display needed")
    )
    _add_record(export)
    export.add_argument("out", type=_path, metavar="OUT", help=_("a .gif, .webp, .png or .mp4 file"))
    fall_help = _("which fall, counted from 1 (default: the one with most pieces)")
    content = export.add_mutually_exclusive_group()
    content.add_argument("--fall", type=_integer(1), metavar="N", help=fall_help)
    content.add_argument("--whole", action="store_true", help=_("the whole game, in at most 30 seconds"))
    content.add_argument("--reel", action="store_true", help=_("the best moments of the record’s series"))
    shapes = [shape.value for shape in ClipShape]
    shape_help = _("the shape of the picture (default: wide)")
    export.add_argument("--shape", type=str.lower, choices=shapes, default=shapes[0], help=shape_help)

    _add_json(command("stats", _("print each person’s games and wins")))
    command("doctor", _("print versions, renderer, audio and data folder, and what is missing"))
    words = sys.argv[1:] if arguments is None else arguments
    return parser.parse_args(_with_code_in_one_word(_with_command(words, commands.choices)))


def _with_command(words: list[str], commands: Collection[str]) -> list[str]:
    """Puts the command in lower case, or "open" before a first word that is a path."""
    if not words or words[0].startswith("-"):
        return words
    first, *rest = words
    if first.lower() in commands:
        return [first.lower(), *rest]
    # Any other bare word is more likely a mistyped command than a missing file.
    is_path = any(sign in first for sign in "./\\") or os.path.lexists(first)
    return ["open", *words] if is_path or has_code(" ".join(words)) else words


def _with_code_in_one_word(words: list[str]) -> list[str]:
    """Joins the words of a code that was pasted with its line breaks, and with no quotes around it."""
    if not words or words[0] not in ("open", "inspect", "share"):
        return words
    first = 1 + (words[1:2] == ["--json"])
    parts = list(takewhile(lambda word: not word.startswith("--"), words[first:]))
    if len(parts) < 2 or any(map(os.path.lexists, parts)) or not has_code(" ".join(parts)):
        return words
    return [*words[:first], " ".join(parts), *words[first + len(parts) :]]


def parse_players(text: str) -> list[Player]:
    """Reads a value of `--players`, such as "Ann,Ben,bot:hard"."""
    names = [part.strip() for part in text.split(",")]
    players: list[Player] = []
    for name in names:
        kind, colon, level = name.partition(":")
        is_bot = colon and kind.strip().lower() == "bot"
        seated = [*names, *(player.name for player in players)]
        players.append(unseated_bot(level.strip().lower(), seated) if is_bot else Player(name))
    return players


def parse_bots(text: str, count: int) -> list[Player]:
    """Reads a value of `--bots`, such as "easy,hard", and returns `count` bots."""
    levels = [level.strip().lower().removeprefix("bot:") for level in text.split(",")]
    if len(levels) not in (1, count):
        message = _("--bots names {named} bots for {count} players. Name one, or one a seat.")
        raise Refusal(message.format(named=len(levels), count=count))
    levels *= count // len(levels)
    return [bot_player(level, levels[:seat].count(level)) for seat, level in enumerate(levels)]


def _add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAME_IDS))
    parser.add_argument("--seed", type=_integer(-_SEED_LIMIT), metavar="S", help=_("decides the deal"))
    parser.add_argument(
        "--option", type=_name_and_value, action="append", default=[], metavar="k=v", help=_("a rule switch")
    )


def _add_record(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", type=_path, metavar="RECORD", help=_("a saved game or a typed one"))


def _add_record_or_code(parser: argparse.ArgumentParser) -> None:
    purpose = _("a saved game, a typed one, or a code")
    parser.add_argument("record", type=_path, metavar="RECORD", help=purpose)


def _add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print JSON and nothing else"))


def _integer(low: int = -_SEED_LIMIT, high: int = _SEED_LIMIT) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            number = int(plain_digits(text))
        except ValueError:
            message = _("{value} is not a whole number")
        else:
            if low <= number <= high:
                return number
            message = _("{value} is less than {low}") if number < low else _("{value} is more than {high}")
        raise argparse.ArgumentTypeError(message.format(value=quote(text), low=low, high=high))

    return read


def _name_and_value(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(_("{value} should read name=value").format(value=quote(text)))
    return name, value


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError(_("the path is empty"))
    return Path(text)
