"""The `stacker` command: what each subcommand does, and the exit status."""

from __future__ import annotations

import json
import os
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from boardgames.core import crashlog, file_warnings, people, record_store
from boardgames.core.errors import Refusal, Unavailable
from boardgames.core.i18n import _, set_language
from boardgames.core.json_fields import printable, quote
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player, check_player_count, default_player_name, name_key
from boardgames.core.storage import describe_error, printable_path
from stacker.app import arguments, code_commands, report
from stacker.app.console import Console, print_message
from stacker.app.registry import find_game

DONE, FAILED, BAD_INPUT = 0, 1, 2


def main(argv: list[str] | None = None) -> int:
    # Our arrays are small: BLAS threads would only cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    set_language("auto")
    console = Console()
    try:
        try:
            args = arguments.parse(argv)
            return _version(args) if args.version else _COMMANDS[args.command](args)
        finally:
            # So that a closed pipe or a full disk shows here.
            print(end="", flush=True)
    except Refusal as refusal:
        console.show_error(str(refusal))
        return FAILED if isinstance(refusal, Unavailable) else BAD_INPUT
    except KeyboardInterrupt:
        console.show_error(_("Interrupted."))
    except OSError as error:
        if not console.is_closed_pipe(error):
            place = f"{printable(str(error.filename))}: " if error.filename else ""
            console.show_error(place + describe_error(error))
        console.drop_unwritten_output()
    except Exception as error:
        console.show_error(crashlog.report(error))
    return FAILED


@contextmanager
def _warnings_shown(record: Path) -> Iterator[None]:
    """Prints what reading a record warned of, unless an error follows, which is then the only message."""
    with file_warnings.collected() as texts:
        yield
    for text in texts:
        print_message(_("Warning: in {file}, {text}.").format(file=printable_path(record), text=text))


def _version(_given: Namespace) -> int:
    from importlib.metadata import version

    print(f"Stacker {version('stacker')}")
    return DONE


def _launcher(_given: Namespace) -> int:
    from stacker.app import gui

    return gui.run()


def _play(args: Namespace) -> int:
    game = find_game(args.game)
    if args.players is None:
        players = [Player(default_player_name(seat)) for seat in range(2)]
    else:
        players = _with_guests_for_namesakes(arguments.parse_players(args.players))
    match = Match.new(game, players, dict(args.option), args.seed)
    # Only now, so that a refused option leaves no new person behind.
    match.update_header(players=tuple(people.seat(players)))
    from stacker.app import gui

    return gui.run(match=match)


def _with_guests_for_namesakes(players: list[Player]) -> list[Player]:
    """A name that is given twice starts a game, as it always has. The later seat goes to a guest."""
    names = [name_key(player.name) for player in players]
    for seat, player in enumerate(players):
        if names[seat] in names[:seat]:
            guests = (default_player_name(number) for number in count(seat))
            guest = next(name for name in guests if name_key(name) not in names)
            message = _("Two seats cannot both be called {name}, so the later one is called {guest}.")
            print_message(message.format(name=quote(player.name), guest=quote(guest)))
            players[seat], names[seat] = Player(guest), name_key(guest)
    return players


def _load(record: Path) -> AnyMatch:
    """Reads a record or a code, and changes no file."""
    if scenario := code_commands.scenario_in(record):
        return code_commands.new_match(scenario)
    with _warnings_shown(record):
        return record_store.load(record, find_game)


def _open(args: Namespace) -> int:
    if scenario := code_commands.scenario_in(args.record):
        from boardgames.ui import solo_player

        code_commands.keep_on_shelf(scenario)
        match = scenario.start(solo_player.current())
    else:
        with _warnings_shown(args.record):
            match = record_store.open_match(args.record, find_game)
    from stacker.app import gui

    if not match.status.over:
        return gui.run(match=match)
    path = record_store.file_of(match)
    # A finished game can be watched where it is, if the library cannot take it.
    with suppress(OSError, Refusal):
        if not path.exists():
            record_store.save(match)
    return gui.run(review=path if path.exists() else args.record)


def _simulate(args: Namespace) -> int:
    from stacker.app import simulate

    game = find_game(args.game)
    check_player_count(game.info, args.players)
    players = arguments.parse_bots(args.bots, args.players)
    first_seed = args.seed or 0
    job = simulate.SimulationJob(game, tuple(players), dict(args.option), args.out)
    results = simulate.run(job, range(first_seed, first_seed + args.games), args.jobs)
    print(json.dumps(results) if args.json else report.simulation_text(players, results))
    return DONE


def _inspect(args: Namespace) -> int:
    match = _load(args.record)
    print(json.dumps(report.match_json(match)) if args.json else report.match_text(match))
    return DONE


def _share(args: Namespace) -> int:
    print(code_commands.code_of(_load(args.record), args.turn))
    return DONE


def _export(args: Namespace) -> int:
    from stacker.app.export import command
    from stacker.replay.clip.request import ClipKind, ClipShape

    kind = ClipKind.TIME_LAPSE if args.whole else ClipKind.REEL if args.reel else ClipKind.FALL
    with _warnings_shown(args.record):
        command.run(args.record, args.out, args.fall, kind, ClipShape(args.shape))
    return DONE


def _stats(args: Namespace) -> int:
    from stacker.app import stats

    counts = stats.stats_json()
    for notice in people.take_notices():
        print_message(notice)
    print(json.dumps(counts) if args.json else stats.stats_text(counts))
    return DONE


def _doctor(_given: Namespace) -> int:
    from stacker.app import doctor

    return DONE if doctor.run() else FAILED


_COMMANDS: dict[str | None, Callable[[Namespace], int]] = {
    None: _launcher,
    "play": _play,
    "open": _open,
    "simulate": _simulate,
    "inspect": _inspect,
    "share": _share,
    "export": _export,
    "stats": _stats,
    "doctor": _doctor,
}
