"""Draws the library's rows: one for a record, and one for the tries at a puzzle."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from itertools import islice

from PIL import Image

from boardgames.core.i18n import _, isolated, ngettext
from boardgames.core.json_fields import printable
from boardgames.core.record import Summary
from boardgames.core.record_store import ListedRecord
from boardgames.ui import send_button, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.app import registry
from stacker.app.library import labels
from stacker.app.library.record_list import Fold, Row, Try

HEIGHT = 104
_PICTURE_WIDTH, _CONTINUE_WIDTH, _RESULT_WIDTH = 156, 140, 244
_BUTTON_SIZE, _INDENT, _MOST_NAMES = 44, 36, 12
# What the four buttons of a record take, so that the columns of a fold line up with them.
_BUTTONS_WIDTH = 4 * _BUTTON_SIZE + 8


@dataclass(frozen=True)
class RowActions:
    """What a click on a row or on one of its buttons calls, with the row's record."""

    watch: Callable[[ListedRecord], None]
    continue_game: Callable[[ListedRecord], None]
    set_starred: Callable[[ListedRecord, bool], None]
    rename: Callable[[ListedRecord], None]
    delete: Callable[[ListedRecord], None]
    send: Callable[[ListedRecord], None]
    toggle: Callable[[Fold], None]


def pictured_record(row: Row) -> ListedRecord:
    """A fold shows the picture of its latest try."""
    return row.tries[0] if isinstance(row, Fold) else row.record if isinstance(row, Try) else row


def draw(c: Canvas, rect: Rect, row: Row, thumbnail: Image.Image | None, actions: RowActions) -> None:
    """A row with no thumbnail shows its game's cover."""
    if isinstance(row, Fold):
        _draw_fold(c, rect, row, thumbnail, actions)
    elif isinstance(row, Try):
        margin, rect = rect.cut_left(_INDENT)
        c.box(margin.place(4, margin.h), theme.SEA)
        title = row.record.summary.header.title if row.record.summary else ""
        name = title or _("Try {number}").format(number=row.number)
        _draw_record(c, rect, row.record, name, thumbnail, actions)
    else:
        _draw_record(c, rect, row, labels.record_name(row), thumbnail, actions)


def _draw_fold(c: Canvas, rect: Rect, fold: Fold, thumbnail: Image.Image | None, actions: RowActions) -> None:
    rect, latest = rect.inset(0, 3), fold.tries[0]
    assert latest.summary is not None
    spot = c.hotspot(rect, fold.puzzle.title, partial(actions.toggle, fold), id=fold.puzzle.id, radius=16)
    spot.value = fold.is_open
    fill = "#fff0c2" if spot.hover else "#e3f4f5" if fold.is_open else theme.WHITE
    c.box(rect, fill, 16, theme.LINE, 1.5)
    picture, rest = rect.inset(6).cut_left(_PICTURE_WIDTH, 16)
    _draw_picture(c, picture, latest.summary, thumbnail, fill)
    slot, rest = rest.inset(6, 0).cut_right(_BUTTONS_WIDTH)
    badge = slot.place(slot.w - 20, 40, 1)
    c.box(badge, theme.DEEP, 20)
    caret, words = badge.inset(14, 0).cut_right(18, 4)
    c.icon("caret-up" if fold.is_open else "caret-down", caret.place(18, 18), theme.WHITE)
    count = ngettext("{count} try", "{count} tries", len(fold.tries)).format(count=len(fold.tries))
    c.text(count, words, 17, theme.WHITE, "title", "centre")
    _draw_continue(c, rest, latest, latest.summary, actions, fold.puzzle.id)
    c.cached((fold, rest), partial(_draw_fold_texts, area=rest, fold=fold))


def _draw_fold_texts(c: Canvas, area: Rect, fold: Fold) -> None:
    summaries = [record.summary for record in fold.tries if record.summary]
    latest, presenter = summaries[0], registry.find_presenter(summaries[0].header.game)
    left, right = _draw_headings(c, area, fold.puzzle.title, labels.fold_subtitle(latest.header), latest)
    names = dict.fromkeys(player.name for each in summaries for player in each.header.players)
    c.text(", ".join(map(isolated, islice(names, _MOST_NAMES))), left, 15, ellipsis=True)
    best = max((each for each in summaries if each.status.over), key=presenter.merit, default=None)
    lines = [("trophy-fill", labels.result(best)) if best else ("clock", labels.result(latest))]
    if starred := sum(each.header.starred for each in summaries):
        lines.append(("star-fill", _("{count} with a star").format(count=starred)))
    _draw_lines(c, right, lines)


def _draw_picture(c: Canvas, rect: Rect, summary: Summary, thumbnail: Image.Image | None, fill: str) -> None:
    c.art(thumbnail or registry.find_frontend(summary.header.game).art, rect, fit="cover")
    # A frame in the row's colour rounds the picture's corners.
    c.box(rect.inset(-4), None, 14, fill, 4.5)


def _draw_record(
    c: Canvas,
    rect: Rect,
    record: ListedRecord,
    title: str,
    thumbnail: Image.Image | None,
    actions: RowActions,
) -> None:
    rect, name = rect.inset(0, 3), printable(title)
    spot = c.hotspot(rect, name, partial(actions.watch, record), id=record.path.name, radius=16)
    fill = "#fff0c2" if spot.hover else theme.WHITE
    c.box(rect, fill, 16, theme.LINE, 1.5)
    picture, rest = rect.inset(6).cut_left(_PICTURE_WIDTH, 16)
    slot, rest = rest.inset(6, 0).cut_right(_BUTTON_SIZE)
    delete = partial(actions.delete, record)
    widgets.icon_button(c, _square(slot), "trash", _("Delete"), delete, "quiet", id=(record.path, "delete"))
    if record.summary is None:
        _draw_problem(c, picture, rest, name, record.problem)
        return
    _draw_picture(c, picture, record.summary, thumbnail, fill)
    if spot.hover:
        c.circle(*picture.centre, 22, theme.SUN)
        c.icon("play-fill", picture.place(20, 20), theme.INK)
    rest = _draw_buttons(c, rest, record, record.summary, actions)
    c.cached(
        (record.path, record.modified, name, rest),
        partial(_draw_texts, area=rest, name=title, summary=record.summary),
    )


def _square(slot: Rect) -> Rect:
    return slot.place(_BUTTON_SIZE, _BUTTON_SIZE)


def _draw_problem(c: Canvas, picture: Rect, area: Rect, name: str, problem: str) -> None:
    c.box(picture, theme.SAND, 10)
    c.icon("warning", picture.place(40, 40), theme.CORAL)
    upper, lower = area.inset(0, 8).cut_top(30)
    c.text(name, upper, 21, font="title", ellipsis=True)
    sentence = f"{problem[:1].upper()}{problem[1:].rstrip('.')}."
    c.text(sentence, lower, 16, theme.BAD, wrap=True, ellipsis=True)


def _draw_buttons(c: Canvas, rest: Rect, record: ListedRecord, summary: Summary, actions: RowActions) -> Rect:
    """Draws Rename, Send, Star and Continue, and returns the area to the left of the star."""
    slot, rest = rest.cut_right(_BUTTON_SIZE)
    rename = partial(actions.rename, record)
    widgets.icon_button(
        c, _square(slot), "pencil-simple", _("Rename"), rename, "quiet", id=(record.path, "rename")
    )
    slot, rest = rest.cut_right(_BUTTON_SIZE)
    send_button.draw(c, _square(slot), partial(actions.send, record), "quiet", (record.path, "send"))
    slot, rest = rest.cut_right(_BUTTON_SIZE, 8)
    starred = summary.header.starred
    label = _("Take the star away") if starred else _("Star")
    toggle_star = partial(actions.set_starred, record, not starred)
    widgets.icon_button(c, _square(slot), "star", label, toggle_star, "quiet", id=(record.path, "star"))
    if starred:
        c.icon("star-fill", slot.place(28, 28), "#e9a400")
    _draw_continue(c, rest, record, summary, actions, record.path)
    return rest


def _draw_continue(
    c: Canvas, rest: Rect, record: ListedRecord, summary: Summary, actions: RowActions, row_id: Hashable
) -> None:
    if not summary.status.over:
        slot = rest.cut_right(_RESULT_WIDTH, 16)[1].cut_right(_CONTINUE_WIDTH)[0]
        button, continue_game = slot.place(slot.w, _BUTTON_SIZE), partial(actions.continue_game, record)
        widgets.button(c, button, _("Continue"), continue_game, "primary", id=(row_id, "go on"))


def _draw_texts(c: Canvas, area: Rect, name: str, summary: Summary) -> None:
    left, right = _draw_headings(c, area, name, labels.subtitle(summary.header), summary)
    _draw_players(c, left, summary)
    _draw_result(c, right, summary)


def _draw_headings(c: Canvas, area: Rect, name: str, subtitle: str, summary: Summary) -> tuple[Rect, Rect]:
    """Returns the areas for the players and for the result."""
    right, left = area.inset(0, 3).cut_right(_RESULT_WIDTH, 16)
    if not summary.status.over:
        left = left.cut_right(_CONTINUE_WIDTH, 12)[1]
    title, left = left.cut_top(30)
    c.text(name, title, 22, font="title", ellipsis=True)
    line, left = left.cut_top(23)
    c.text(subtitle, line, 15, theme.MUTED, "bold", ellipsis=True)
    return left, right


def _draw_players(c: Canvas, rest: Rect, summary: Summary) -> None:
    players = summary.header.players
    scores = registry.find_presenter(summary.header.game).score_texts(summary)
    styles = theme.seat_styles(players)
    width_each = rest.w / len(players)
    for seat, (player, score) in enumerate(zip(players, scores, strict=False)):
        badge, rest = rest.cut_left(18, 4)
        c.style_emblem(styles[seat], badge)
        score_width = c.text_width(f" {score}", 15, "bold")
        slot, rest = rest.cut_left(min(c.text_width(player.name, 15) + 1, width_each - 37 - score_width))
        c.text(player.name, slot, 15, ellipsis=True)
        slot, rest = rest.cut_left(score_width + 1, 14)
        c.text(score, slot, 15, font="bold", align="right")


def _draw_result(c: Canvas, area: Rect, summary: Summary) -> None:
    lines = [("trophy-fill" if summary.status.over else "clock", labels.result(summary))]
    for statistic in registry.find_presenter(summary.header.game).statistics:
        if value := statistic.value(summary):
            lines.append((statistic.icon, statistic.describe(value)))
    _draw_lines(c, area, lines)


def _draw_lines(c: Canvas, area: Rect, lines: list[tuple[str, str]]) -> None:
    slots = area.place(area.w, 28 * len(lines)).rows(len(lines), 0)
    for (icon, text), slot in zip(lines, slots, strict=True):
        icon_area, text_area = slot.cut_left(20, 8)
        c.icon(icon, icon_area, theme.DEEP)
        c.text(text, text_area, 16, font="bold", ellipsis=True)
