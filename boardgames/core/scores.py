"""Stores the results of finished solo games ("runs"), for personal bests and history.

A run is kept as its record's summary, and stays when the record is deleted.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from boardgames.core import record_store, versioned_json
from boardgames.core.errors import Refusal
from boardgames.core.game import Options
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field
from boardgames.core.record import Summary, read_summary, summary_json
from boardgames.core.storage import data_folder, describe_error, locked, printable_path

FORMAT = 1


@dataclass(frozen=True)
class Scores:
    """`runs` are oldest first. A run's record, if it is kept, is at `record_store.path_for(run.header)`."""

    runs: tuple[Summary, ...]
    notices: tuple[str, ...] = ()

    def history(
        self, game: str, mode: str = "solo", options: Options | None = None, **tags: str
    ) -> list[Summary]:
        """Returns the runs of a game and mode that have `tags`, practice included.

        If `options` is given, a run must have exactly those switched on.
        """
        return [
            run
            for run in self.runs
            if (run.header.game, run.header.mode) == (game, mode)
            and (options is None or _switched_on(run.header.options) == _switched_on(options))
            and tags.items() <= run.header.tags.items()
        ]


def best(runs: Iterable[Summary]) -> Summary | None:
    """Returns the first run to reach the highest score, among those that count for a best."""
    fair = (run for run in runs if run.header.counts_for_best)
    return max(fair, key=lambda run: run.status.scores[0], default=None)


def load() -> Scores:
    """Never raises. If scores.json cannot be used, the runs are rebuilt from the records."""
    return _update(None)


def add_run(summary: Summary) -> list[str]:
    """Keeps the game's score if it is a finished solo run. Returns notices for the player."""
    return list(_update(summary).notices) if _is_run(summary) else []


def _update(new: Summary | None) -> Scores:
    path = data_folder() / "scores.json"
    notices: list[str] = []
    try:
        with locked(path, versioned_json.LOCK_WAIT_SECONDS):
            runs = _merge(path, new, notices)
    except (OSError, Refusal) as error:
        message = _("Scores cannot be kept in {file}: {cause}.")
        notices.append(message.format(file=printable_path(path), cause=describe_error(error)))
        runs = _readable_runs(path)
    return Scores(tuple(sorted(runs.values(), key=lambda run: run.header.date)), tuple(notices))


def _merge(path: Path, new: Summary | None, notices: list[str]) -> dict[str, Summary]:
    stored = versioned_json.read(path, FORMAT, _read_runs, notices)
    if notices:
        notices.append(_("Your bests were rebuilt from your records."))
    runs = _from_records() if stored is None else dict(stored)
    if new:
        runs[new.header.id] = new
    if runs != stored:
        versioned_json.write(path, FORMAT, {"runs": [summary_json(run) for run in runs.values()]})
    return runs


def _readable_runs(path: Path) -> dict[str, Summary]:
    try:
        return _from_records() | (versioned_json.read(path, FORMAT, _read_runs, []) or {})
    except (OSError, Refusal):
        return _from_records()


def _read_runs(root: Field) -> dict[str, Summary]:
    runs = [read_summary(item) for item in root["runs"].items()]
    return {run.header.id: run for run in runs if _is_run(run)}


def _from_records() -> dict[str, Summary]:
    summaries = [
        entry.summary for entry in record_store.entries() if entry.summary and _is_run(entry.summary)
    ]
    return {summary.header.id: summary for summary in reversed(summaries)}


def _is_run(summary: Summary) -> bool:
    players = summary.header.players
    return (
        summary.status.over and len(players) == 1 and players[0].bot is None and not summary.header.imported
    )


def _switched_on(options: Options) -> dict[str, object]:
    return {name: value for name, value in options.items() if value}
