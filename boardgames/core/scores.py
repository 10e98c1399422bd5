"""Stores the results of finished solo games ("runs"), for personal bests and history.

A run is kept as its record's summary, and stays when the record is deleted.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from boardgames.core import ownership, people, record_listing, record_store, scores_file, versioned_json
from boardgames.core.errors import Refusal
from boardgames.core.game import AnyGame, Options
from boardgames.core.i18n import _
from boardgames.core.person import People, id_of
from boardgames.core.record import Summary
from boardgames.core.storage import describe_error, locked, printable_path

# By the id of their records.
Runs: TypeAlias = Mapping[str, Summary]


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


def load(game: AnyGame | None = None) -> Scores:
    """Returns the runs of scores.json and of this folder's own records, and enters those that it lacked.

    Each run has the name that its person has today.
    A run of `game` that was cut off in mid-move is played out first. An unusable file gives a notice.
    """
    if game is not None:
        _resolve_committed_runs(game)
    listed = scores_file.readable_runs().values()
    owner = ownership.load(run.header for run in listed)
    listed_files = {record_listing.file_name(run.header) for run in listed}

    def is_unlisted(name: str) -> bool:
        return record_listing.is_written(name) and name not in listed_files

    # Of two files with one id, the one that was saved first counts.
    recorded = {
        entry.summary.header.id: entry.summary
        for parent in (record_listing.trash_folder(), record_listing.folder())
        for entry in record_listing.scan(parent, is_unlisted)
        if entry.summary and scores_file.is_run(entry.summary) and owner.owns(entry.summary.header)
    }
    # The stored runs come first, as the order decides between runs of the same second, and they stay.
    found = _update(lambda stored: {**stored, **dict(reversed(recorded.items())), **stored})
    known = people.stored()
    return replace(found, runs=tuple(_under_todays_name(run, known) for run in found.runs))


def _under_todays_name(run: Summary, known: People) -> Summary:
    [player] = run.header.players
    person = known.get(id_of(player, alone=True))
    if person is None or (person.shown_name == player.name and not person.deleted):
        return run
    # Or somebody new who took that name would seem to have set these bests.
    today = replace(player, name=_("Somebody") if person.deleted else person.shown_name)
    return replace(run, header=replace(run.header, players=(today,)))


def add_run(summary: Summary) -> list[str]:
    """Keeps the game's score if it is a finished solo run. Returns notices for the player."""
    if not scores_file.is_run(summary):
        return []

    def with_run(stored: Runs) -> Runs:
        earlier = stored.get(summary.header.id)
        keeps_its_best = earlier is not None and best((summary, earlier)) is earlier
        return stored if keeps_its_best else {**stored, summary.header.id: summary}

    return list(_update(with_run).notices)


def _resolve_committed_runs(game: AnyGame) -> None:
    for entry in list(record_store.unfinished()):
        if entry.summary and entry.summary.committed:
            header = entry.summary.header
            if header.game == game.info.id and len(header.players) == 1 and not header.imported:
                record_store.resolve_committed(entry.path, lambda _id: game)


def _update(change: Callable[[Runs], Runs]) -> Scores:
    """Applies `change` to the stored runs, and writes them if they differ or the file is damaged."""
    path = scores_file.path()
    notices = []
    try:
        with locked(path, versioned_json.LOCK_WAIT_SECONDS):
            stored = scores_file.read()
            runs = change(stored.runs)
            if stored.damage:
                notices.append(versioned_json.damage_notice(path, stored.damage, scores_file.copy_aside()))
                notices.append(_("Your bests were rebuilt from your records."))
            if stored.damage or runs != stored.runs:
                scores_file.write(runs.values())
    except (OSError, Refusal) as error:
        message = _("Scores cannot be kept in {file}: {cause}.")
        notices.append(message.format(file=printable_path(path), cause=describe_error(error)))
        runs = change(scores_file.readable_runs())
    return Scores(tuple(sorted(runs.values(), key=lambda run: run.header.date)), tuple(notices))


def _switched_on(options: Options) -> dict[str, object]:
    return {name: value for name, value in options.items() if value}
