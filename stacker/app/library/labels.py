"""The texts of a record's row that are worded alike for every game."""

from __future__ import annotations

from datetime import date, datetime

from boardgames.core.i18n import _, ngettext
from boardgames.core.record import Header, Summary
from boardgames.core.record_store import ListedRecord
from boardgames.ui.record_presenter import RecordPresenter
from stacker.app.registry import find_game, find_presenter


def record_name(record: ListedRecord, presenter: RecordPresenter | None = None) -> str:
    """Returns the record's title, its puzzle's or its players' names. An unreadable one gives its file's."""
    if record.summary is None:
        return record.path.name
    header = record.summary.header
    presenter = presenter or find_presenter(header.game)
    return presenter.title(header) or ", ".join(player.name for player in header.players)


def subtitle(header: Header) -> str:
    """Returns a line such as "Raft · Daily raft · Today, 18:05 · practice"."""
    title, modes = _(find_game(header.game).info.title), find_presenter(header.game).mode_labels(header)
    flags = (
        (header.branched_from, _("taken over")),
        (header.imported, _("imported")),
        (header.practice, _("practice")),
        (header.handicaps, _("with handicaps")),
        (header.assisted and not header.practice, _("with help")),
    )
    return " · ".join([title, *modes, date_text(header.date), *(text for is_set, text in flags if is_set)])


def fold_subtitle(latest: Header) -> str:
    """Returns a line such as "Raft · Puzzles · Today, 18:05"."""
    mode = find_presenter(latest.game).mode(latest)
    return " · ".join([_(find_game(latest.game).info.title), _(mode), date_text(latest.date)])


def result(summary: Summary) -> str:
    """Returns who is to move, or how the game ended."""
    status, players = summary.status, summary.header.players
    if status.seat is not None:
        return _("{name} is to move").format(name=players[status.seat].name)
    if len(players) == 1:
        return find_presenter(summary.header.game).solo_result(summary)
    if len(status.winners) in (0, len(players)):
        return _("A draw")
    names = ", ".join(players[seat].name for seat in status.winners)
    return ngettext("Winner: {names}", "Winners: {names}", len(status.winners)).format(names=names)


def date_text(moment: datetime) -> str:
    local = moment.astimezone()
    by_days_ago = {0: _("Today, {time}"), 1: _("Yesterday, {time}")}
    text = by_days_ago.get((date.today() - local.date()).days, _("{year}-{month}-{day}, {time}"))
    return text.format(year=local.year, month=f"{local:%m}", day=f"{local:%d}", time=f"{local:%H:%M}")
