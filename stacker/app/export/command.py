"""`stacker export`. It checks all its arguments before it renders the first frame."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from boardgames.core import record_store
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _, ngettext
from boardgames.core.storage import check_writable, describe_error, printable_path, write_atomically
from stacker.app.console import show_progress
from stacker.app.registry import find_game
from stacker.game import GAME
from stacker.replay.clip.request import ClipFormat, ClipKind, ClipShape, ExportRequest
from stacker.replay.timeline import Timeline

_BAR_WIDTH = 30


def run(
    record: Path,
    out: Path,
    fall: int | None,
    kind: ClipKind = ClipKind.FALL,
    shape: ClipShape = ClipShape.WIDE,
) -> None:
    """Writes a clip to `out`. For a fall, None stands for the one with the most pieces."""
    format = _format_of(out)
    if format is ClipFormat.PNG and kind is not ClipKind.FALL:
        raise _unwritable(out, _("a PNG holds one picture, so choose .gif, .webp or .mp4"))
    _check_target(record, out)
    match = record_store.load(record, find_game)
    if match.game.info.id != GAME.info.id:
        message = _("{file} is a game of {game}. Only games of Raft can be exported.")
        raise Refusal(message.format(file=printable_path(record), game=_(match.game.info.title)))
    number = _fall_number(Timeline(match), fall, record) if kind is ClipKind.FALL else 0
    request = replace(ExportRequest.with_defaults(number, format, shape), kind=kind, folder=record.parent)
    from stacker.replay.clip.export import export

    try:
        content = export(match, request, _show_progress)
    finally:
        show_progress("")
    try:
        write_atomically(Path(os.path.realpath(out)), content)
    except OSError as error:
        raise _unwritable(out, describe_error(error)) from None


def _format_of(out: Path) -> ClipFormat:
    format = next((format for format in ClipFormat if out.suffix.lower() == format.value), None)
    if format is None:
        raise _unwritable(out, _("its name must end in .gif, .webp, .png or .mp4"))
    if format.unavailable_reason:
        raise Refusal(format.unavailable_reason)
    return format


def _check_target(record: Path, out: Path) -> None:
    try:
        if out.exists():
            if record.exists() and out.samefile(record):
                raise _unwritable(out, _("it is the record itself"))
            if not out.is_file():
                raise _unwritable(
                    out, _("it is a folder") if out.is_dir() else _("it is not an ordinary file")
                )
            out.open("r+b").close()
        folder = Path(os.path.realpath(out)).parent
        # A folder that is missing is more likely a typo than a wish for a new one.
        folder.stat()
        check_writable(folder)
    except OSError as error:
        raise _unwritable(out, describe_error(error)) from None


def _unwritable(out: Path, reason: str) -> Refusal:
    return Refusal(_("Cannot write {file}: {reason}.").format(file=printable_path(out), reason=reason))


def _fall_number(timeline: Timeline, wanted: int | None, record: Path) -> int:
    count = len(timeline.falls)
    if timeline.biggest_fall is None:
        raise Refusal(
            _("There is no fall in {file}. --whole exports the whole game.").format(
                file=printable_path(record)
            )
        )
    if wanted is not None and not 1 <= wanted <= count:
        message = ngettext(
            "There is no fall {number}: {file} has {count} fall.",
            "There is no fall {number}: {file} has {count} falls.",
            count,
        )
        raise Refusal(message.format(number=wanted, file=printable_path(record), count=count))
    return wanted or timeline.biggest_fall.number


def _show_progress(share: float) -> None:
    show_progress(f"[{'#' * round(share * _BAR_WIDTH):<{_BAR_WIDTH}}] {share:4.0%}")
