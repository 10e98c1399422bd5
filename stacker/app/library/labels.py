"""What the library says of a record. It reads the summary alone, which holds no secret."""

from __future__ import annotations

from datetime import date, datetime

from boardgames.core.i18n import _, ngettext
from boardgames.core.record import Header, Summary
from stacker.app.registry import find_game
from stacker.raft.state import Ending
from stacker.solo import daily, puzzles
from stacker.view import result_texts


def when(moment: datetime) -> str:
    local = moment.astimezone()
    texts = {0: _("Today, {time}"), 1: _("Yesterday, {time}")}
    text = texts.get((date.today() - local.date()).days, _("{year}-{month}-{day}, {time}"))
    return text.format(year=local.year, month=f"{local:%m}", day=f"{local:%d}", time=f"{local:%H:%M}")


def particulars(header: Header) -> str:
    parts = [_(find_game(header.game).info.title), *_challenge(header), when(header.date)]
    marks = (
        (header.branched_from, _("taken over")),
        (header.imported, _("imported")),
        (header.practice, _("practice")),
        (header.assisted and not header.practice, _("with help")),
    )
    return " · ".join(parts + [text for applies, text in marks if applies])


def _challenge(header: Header) -> list[str]:
    if header.mode == puzzles.MODE:
        named = (_(each.title) for each in puzzles.all_puzzles() if each.id == header.tags.get(puzzles.MODE))
        return [_("Puzzle"), *named]
    return [_("Daily raft")] if daily.day_of(header) else []


def scores(summary: Summary) -> list[str]:
    """By seat. Raft's are penalties, which look like points unless they have a minus."""
    counts = summary.status.scores
    if summary.header.game != "raft":
        return [str(count) for count in counts]
    return [f"−{count}" if count else "0" for count in counts] if len(counts) > 1 else [""]


def result(summary: Summary) -> str:
    status, players = summary.status, summary.header.players
    if status.seat is not None:
        return _("{name} is to move").format(name=players[status.seat].name)
    if summary.header.mode == puzzles.MODE:
        return _("Solved") if status.details.get("ending") == Ending.GOAL.value else _("Not solved")
    if len(players) == 1 and summary.header.game == "raft":
        return result_texts.stacked(status.scores[0])
    if len(players) == 1:
        return _("Score: {score}").format(score=status.scores[0])
    if len(status.winners) in (0, len(players)):
        return _("A draw")
    names = ", ".join(players[seat].name for seat in status.winners)
    return ngettext("Winner: {names}", "Winners: {names}", len(status.winners)).format(names=names)
