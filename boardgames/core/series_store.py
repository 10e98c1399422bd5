"""Keeps the results of recent series in series.json, and fills in from the records what that file lacks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import timedelta
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from boardgames.core import ownership, people, record_listing, versioned_json
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field
from boardgames.core.players import name_key
from boardgames.core.record import Header, Summary, now, read_summary, summary_json
from boardgames.core.record_listing import ListedRecord
from boardgames.core.series import Series, entry_of
from boardgames.core.storage import data_folder, describe_error, locked, printable_path

Notify: TypeAlias = Callable[[str], object]
FORMAT = 1
# The records that are always compared with the file, and the series that the file keeps.
_RECENT_RECORDS, _KEPT_SERIES = 50, 20
# After this long, the launcher no longer offers another rematch. An agreed series has no such limit.
_REMATCHES_WAIT = timedelta(hours=12)


@dataclass
class _Stored:
    """One series: its finished games by id, in the order in which they ended."""

    games: dict[str, Summary] = field(default_factory=dict)
    abandoned: bool = False


def path() -> Path:
    return data_folder() / "series.json"


def load(game: Summary, notify: Notify, abandon: bool = False) -> Series:
    """Enters `game` as it stands now, and returns its series. `notify` hears of trouble with the file."""
    stored = None
    try:
        with locked(path(), versioned_json.LOCK_WAIT_SECONDS):
            known = _read_or_rebuild(notify)
            series_id = entry_of(game.header).id
            before = known.pop(series_id, _Stored())
            stored = known[series_id] = _updated(before, game, abandon)
            if stored != before:
                _write(known)
    except (OSError, Refusal) as error:
        message = _("The tally cannot be kept in {file}: {cause}. It is counted from your records.")
        notify(message.format(file=printable_path(path()), cause=describe_error(error)))
    stored = stored or _updated(_Stored(), game, abandon)
    return Series.of(_with_names_of_today(game.header), stored.games.values(), stored.abandoned)


def waiting(notify: Notify) -> tuple[Series, float] | None:
    """The latest series that has a result and goes on, and the time at which that result was saved."""
    seen = set()
    for listed in _own(islice(record_listing.scan(record_listing.folder()), _RECENT_RECORDS)):
        game = listed.summary
        if not (game and game.status.over and game.header.series) or game.header.series.id in seen:
            continue
        seen.add(game.header.series.id)
        is_stale = now().timestamp() - listed.modified > _REMATCHES_WAIT.total_seconds()
        if game.header.series.games or (not is_stale and len(seen) == 1):
            series = load(game, notify)
            if not (series.over or series.abandoned):
                return series, listed.modified
    return None


def begun_game(series: Series) -> Path | None:
    """The record of the series' next game, if that has been begun already."""
    for listed in _own(islice(record_listing.scan(record_listing.folder()), _RECENT_RECORDS)):
        if listed.summary and not listed.summary.status.over:
            entry = entry_of(listed.summary.header)
            if (entry.id, entry.number) == (series.entry.id, series.next_number):
                return listed.path
    return None


def _with_names_of_today(header: Header) -> Header:
    """Two players who have been merged since keep their old names, because two seats cannot share one."""
    known = people.stored()
    players = tuple(
        replace(person.player(), style=player.style) if (person := known.of(player)) else player
        for player in header.players
    )
    names_differ = len({name_key(player.name) for player in players}) == len(players)
    return replace(header, players=players) if names_differ else header


def _updated(before: _Stored, game: Summary, abandon: bool) -> _Stored:
    entry, games = entry_of(game.header), dict(before.games)

    def enter(summaries: Iterable[Summary]) -> None:
        for each in summaries:
            if entry_of(each.header).id != entry.id:
                continue
            if each.status.over:
                games[each.header.id] = each
            else:
                # In practice, an undo can reopen a finished game.
                games.pop(each.header.id, None)

    enter(_recorded(_RECENT_RECORDS))
    if len({entry_of(each.header).number for each in games.values()} - {entry.number}) < entry.number - 1:
        games = dict(before.games)
        enter(_recorded())
    enter([game])
    return _Stored(games, before.abandoned or abandon)


def _recorded(most: int | None = None) -> list[Summary]:
    """The summaries of the last `most` records, or of all of them with the trash. The oldest comes first."""
    listed = list(islice(record_listing.scan(record_listing.folder()), most))
    if most is None:
        listed += record_listing.scan(record_listing.trash_folder())
    in_order = sorted(_own(reversed(listed)), key=lambda each: each.modified)
    return [each.summary for each in in_order if each.summary]


def _own(listed: Iterable[ListedRecord]) -> Iterator[ListedRecord]:
    """Leaves out the games of somebody else's series."""
    owner = None
    for each in listed:
        if each.summary and each.summary.header.series:
            owner = owner or ownership.load()
            if _is_foreign(each.summary.header, owner):
                continue
        yield each


def _is_foreign(header: Header, owner: ownership.Owner) -> bool:
    return header.imported or not owner.owns(header)


def _read_or_rebuild(notify: Notify) -> dict[str, _Stored]:
    """The lock must be held."""
    damage: list[str] = []
    known = versioned_json.read(path(), FORMAT, _interpret, damage) or {}
    if damage:
        finished = [game for game in _recorded() if game.status.over]
        known = {game.header.series.id: _Stored() for game in finished if game.header.series}
        for game in finished:
            if stored := known.get(entry_of(game.header).id):
                stored.games[game.header.id] = game
        notify(f"{damage[0]} {_('The tally was rebuilt from your records.')}")
        _write(known)
    return known


def _interpret(root: Field) -> dict[str, _Stored]:
    known = {}
    for item in root["series"].items():
        games = {game.header.id: game for game in map(read_summary, item["games"].items())}
        known[item["id"].text()] = _Stored(games, item["abandoned"].flag())
    return known


def _write(known: dict[str, _Stored]) -> None:
    series = [
        {"id": name, "abandoned": each.abandoned, "games": list(map(summary_json, each.games.values()))}
        for name, each in list(known.items())[-_KEPT_SERIES:]
    ]
    versioned_json.write(path(), FORMAT, {"series": series})
