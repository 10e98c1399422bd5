"""The `stacker` command: what each subcommand does, and the exit status."""

from __future__ import annotations

import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress

from boardgames.core import crashlog, record_store
from boardgames.core.errors import Refusal, Unavailable
from boardgames.core.i18n import _, set_language
from boardgames.core.json_fields import printable
from boardgames.core.match import Match
from boardgames.core.players import Player, check_player_count, default_player_name
from boardgames.core.storage import describe_error
from stacker.app import arguments, report
from stacker.app.registry import find_game

DONE, FAILED, BAD_INPUT = 0, 1, 2


def main(argv: list[str] | None = None) -> int:
    # Our arrays are small: BLAS threads would only cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    set_language("auto")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        args = arguments.parse(argv)
        status = _version(args) if args.version else _COMMANDS[args.command](args)
        # So that a closed pipe or a full disk shows here.
        print(end="", flush=True)
    except Refusal as refusal:
        return _fail(str(refusal), FAILED if isinstance(refusal, Unavailable) else BAD_INPUT)
    except KeyboardInterrupt:
        return _fail(_("Interrupted."), FAILED)
    except BrokenPipeError:
        # The reader has gone; without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except OSError as error:
        return _fail(
            f"{printable(str(error.filename))}: {describe_error(error)}"
            if error.filename
            else describe_error(error),
            FAILED,
        )
    except Exception as error:
        return _fail(crashlog.report(error), FAILED)
    return status


def _fail(message: str, status: int) -> int:
    print(f"stacker: {message}", file=sys.stderr)
    return status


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
        players = arguments.parse_players(args.players)
    match = Match.new(game, players, dict(args.option), args.seed)
    from stacker.app import gui

    return gui.run(match=match)


def _open(args: Namespace) -> int:
    match = record_store.open_match(args.record, find_game)
    from stacker.app import gui

    if not match.status.over:
        return gui.run(match=match)
    path = record_store.path_for(match.header)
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
    match = record_store.load(args.record, find_game)
    print(json.dumps(report.match_json(match)) if args.json else report.match_text(match))
    return DONE


def _export(args: Namespace) -> int:
    from stacker.app.export import command

    command.run(args.record, args.out, args.fall)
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
    "export": _export,
    "doctor": _doctor,
}
