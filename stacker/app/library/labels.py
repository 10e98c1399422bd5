"""What the library says of a record. It reads the summary alone, which holds no secret."""

from __future__ import annotations

from datetime import date, datetime

from boardgames.core.i18n import _, ngettext
from boardgames.core.record import Header, Summary
from stacker.app.registry import find_game


def when(moment: datetime) -> str:
    local = moment.astimezone()
    texts = {0: _("Today, {time}"), 1: _("Yesterday, {time}")}
    text = texts.get((date.today() - local.date()).days, _("{year}-{month}-{day}, {time}"))
    return text.format(year=local.year, month=f"{local:%m}", day=f"{local:%d}", time=f"{local:%H:%M}")


def particulars(header: Header) -> str:
    parts = [_(find_game(header.game).info.title), when(header.date)]
    marks = (
        (header.branched_from, _("taken over")),
        (header.imported, _("imported")),
        (header.practice, _("practice")),
        (header.assisted and not header.practice, _("with help")),
    )
    return " · ".join(parts + [text for applies, text in marks if applies])


def result(summary: Summary) -> str:
    status, players = summary.status, summary.header.players
    if status.seat is not None:
        return _("{name} is to move").format(name=players[status.seat].name)
    if len(players) == 1:
        return _("Score: {score}").format(score=status.scores[0])
    if len(status.winners) in (0, len(players)):
        return _("A draw")
    names = ", ".join(players[seat].name for seat in status.winners)
    return ngettext("Winner: {names}", "Winners: {names}", len(status.winners)).format(names=names)
