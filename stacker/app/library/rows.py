"""One row of the library."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.i18n import _, ngettext
from boardgames.core.json_fields import printable
from boardgames.core.record import Summary
from boardgames.core.record_store import ListedRecord
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.app import registry
from stacker.app.library import labels
from stacker.app.library.catalogue import biggest_fall, name_of

if TYPE_CHECKING:
    from stacker.app.library.screen import Library

HEIGHT = 104
_PICTURE_WIDTH, _CONTINUE_WIDTH, _RESULT_WIDTH = 156, 140, 260
_BUTTON = 44


def draw(c: Canvas, rect: Rect, library: Library, entry: ListedRecord) -> None:
    rect, name = rect.inset(0, 3), printable(name_of(entry))
    spot = c.hotspot(rect, name, partial(library.watch, entry), id=entry.path.name, radius=16)
    fill = "#fff0c2" if spot.hover else theme.WHITE
    c.box(rect, fill, 16, theme.LINE, 1.5)
    picture, rest = rect.inset(6).cut_left(_PICTURE_WIDTH, 16)
    place, rest = rest.inset(6, 0).cut_right(_BUTTON, 6)
    delete = partial(library.delete, entry)
    widgets.icon_button(c, _square(place), "trash", _("Delete"), delete, "quiet", id=(entry.path, "delete"))
    if entry.summary is None:
        _draw_problem(c, picture, rest, name, entry.problem)
        return
    thumbnail = library.thumbnails.get(entry)
    c.art(thumbnail or registry.find_frontend(entry.summary.header.game).art, picture, fit="cover")
    # A frame in the row's colour rounds the picture's corners.
    c.box(picture.inset(-4), None, 14, fill, 4.5)
    if spot.hover:
        c.circle(*picture.centre, 22, theme.SUN)
        c.icon("play-fill", picture.place(20, 20), theme.INK)
    rest = _draw_buttons(c, rest, library, entry, entry.summary)
    c.cached(
        (entry.path, entry.modified, name, rest),
        partial(_paint_facts, room=rest, entry=entry, summary=entry.summary),
    )


def _square(place: Rect) -> Rect:
    return place.place(_BUTTON, _BUTTON)


def _draw_problem(c: Canvas, picture: Rect, room: Rect, name: str, problem: str) -> None:
    c.box(picture, theme.SAND, 10)
    c.icon("warning", picture.place(40, 40), theme.CORAL)
    upper, lower = room.inset(0, 8).cut_top(30)
    c.text(name, upper, 21, font="title", ellipsis=True)
    reason = f"{problem[:1].upper()}{problem[1:].rstrip('.')}."
    c.text(reason, lower, 16, theme.BAD, wrap=True, ellipsis=True)


def _draw_buttons(c: Canvas, rest: Rect, library: Library, entry: ListedRecord, summary: Summary) -> Rect:
    place, rest = rest.cut_right(_BUTTON, 6)
    rename = partial(library.rename, entry)
    widgets.icon_button(
        c, _square(place), "pencil-simple", _("Rename"), rename, "quiet", id=(entry.path, "rename")
    )
    place, rest = rest.cut_right(_BUTTON, 12)
    starred = summary.header.starred
    label, star = _("Take the star away") if starred else _("Star"), partial(library.star, entry, not starred)
    widgets.icon_button(c, _square(place), "star", label, star, "quiet", id=(entry.path, "star"))
    if starred:
        c.icon("star-fill", place.place(28, 28), "#e9a400")
    if not summary.status.over:
        place = rest.cut_right(_RESULT_WIDTH, 16)[1].cut_right(_CONTINUE_WIDTH)[0]
        go_on = partial(library.go_on, entry)
        widgets.button(
            c, place.place(place.w, _BUTTON), _("Continue"), go_on, "primary", id=(entry.path, "go on")
        )
    return rest


def _paint_facts(c: Canvas, room: Rect, entry: ListedRecord, summary: Summary) -> None:
    right, left = room.inset(0, 3).cut_right(_RESULT_WIDTH, 16)
    if not summary.status.over:
        left = left.cut_right(_CONTINUE_WIDTH, 12)[1]
    title, left = left.cut_top(30)
    c.text(name_of(entry), title, 22, font="title", ellipsis=True)
    line, left = left.cut_top(23)
    c.text(labels.particulars(summary.header), line, 15, theme.MUTED, "bold", ellipsis=True)
    players = summary.header.players
    widest = left.w / len(players)
    for seat, (player, count) in enumerate(zip(players, labels.scores(summary), strict=False)):
        score = f" {count}"
        badge, left = left.cut_left(18, 4)
        c.emblem(seat, badge)
        room_for_name = widest - 37 - c.text_width(score, 15, "bold")
        place, left = left.cut_left(min(c.text_width(player.name, 15) + 1, room_for_name))
        c.text(player.name, place, 15, ellipsis=True)
        place, left = left.cut_left(c.text_width(score, 15, "bold") + 1, 14)
        c.text(score.strip(), place, 15, font="bold", align="right")
    lines = [("trophy-fill" if summary.status.over else "clock", labels.result(summary))]
    if pieces := biggest_fall(entry):
        text = ngettext("Biggest fall: {count} piece", "Biggest fall: {count} pieces", pieces)
        lines.append(("waves", text.format(count=pieces)))
    for (icon, text), line in zip(
        lines, right.place(right.w, 28 * len(lines)).rows(len(lines), 0), strict=True
    ):
        mark, words = line.cut_left(20, 8)
        c.icon(icon, mark, theme.DEEP)
        c.text(text, words, 16, font="bold", ellipsis=True)
