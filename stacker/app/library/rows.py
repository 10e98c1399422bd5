"""Draws one record's row in the library."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL import Image

from boardgames.core.i18n import _
from boardgames.core.json_fields import printable
from boardgames.core.record import Summary
from boardgames.core.record_store import ListedRecord
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.app import registry
from stacker.app.library import labels

HEIGHT = 104
_PICTURE_WIDTH, _CONTINUE_WIDTH, _RESULT_WIDTH = 156, 140, 260
_BUTTON_SIZE = 44


@dataclass(frozen=True)
class RowActions:
    """What a click on a row or on one of its buttons calls, with the row's record."""

    watch: Callable[[ListedRecord], None]
    continue_game: Callable[[ListedRecord], None]
    set_starred: Callable[[ListedRecord, bool], None]
    rename: Callable[[ListedRecord], None]
    delete: Callable[[ListedRecord], None]


def draw(
    c: Canvas, rect: Rect, record: ListedRecord, thumbnail: Image.Image | None, actions: RowActions
) -> None:
    """A row with no thumbnail shows its game's cover."""
    rect, name = rect.inset(0, 3), printable(labels.record_name(record))
    spot = c.hotspot(rect, name, partial(actions.watch, record), id=record.path.name, radius=16)
    fill = "#fff0c2" if spot.hover else theme.WHITE
    c.box(rect, fill, 16, theme.LINE, 1.5)
    picture, rest = rect.inset(6).cut_left(_PICTURE_WIDTH, 16)
    slot, rest = rest.inset(6, 0).cut_right(_BUTTON_SIZE, 6)
    delete = partial(actions.delete, record)
    widgets.icon_button(c, _square(slot), "trash", _("Delete"), delete, "quiet", id=(record.path, "delete"))
    if record.summary is None:
        _draw_problem(c, picture, rest, name, record.problem)
        return
    c.art(thumbnail or registry.find_frontend(record.summary.header.game).art, picture, fit="cover")
    # A frame in the row's colour rounds the picture's corners.
    c.box(picture.inset(-4), None, 14, fill, 4.5)
    if spot.hover:
        c.circle(*picture.centre, 22, theme.SUN)
        c.icon("play-fill", picture.place(20, 20), theme.INK)
    rest = _draw_buttons(c, rest, record, record.summary, actions)
    c.cached(
        (record.path, record.modified, name, rest),
        partial(_draw_texts, area=rest, name=labels.record_name(record), summary=record.summary),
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
    """Draws Rename, Star and Continue, and returns the area to the left of the star."""
    slot, rest = rest.cut_right(_BUTTON_SIZE, 6)
    rename = partial(actions.rename, record)
    widgets.icon_button(
        c, _square(slot), "pencil-simple", _("Rename"), rename, "quiet", id=(record.path, "rename")
    )
    slot, rest = rest.cut_right(_BUTTON_SIZE, 12)
    starred = summary.header.starred
    label = _("Take the star away") if starred else _("Star")
    toggle_star = partial(actions.set_starred, record, not starred)
    widgets.icon_button(c, _square(slot), "star", label, toggle_star, "quiet", id=(record.path, "star"))
    if starred:
        c.icon("star-fill", slot.place(28, 28), "#e9a400")
    if not summary.status.over:
        slot = rest.cut_right(_RESULT_WIDTH, 16)[1].cut_right(_CONTINUE_WIDTH)[0]
        button, continue_game = slot.place(slot.w, _BUTTON_SIZE), partial(actions.continue_game, record)
        widgets.button(c, button, _("Continue"), continue_game, "primary", id=(record.path, "go on"))
    return rest


def _draw_texts(c: Canvas, area: Rect, name: str, summary: Summary) -> None:
    right, left = area.inset(0, 3).cut_right(_RESULT_WIDTH, 16)
    if not summary.status.over:
        left = left.cut_right(_CONTINUE_WIDTH, 12)[1]
    title, left = left.cut_top(30)
    c.text(name, title, 22, font="title", ellipsis=True)
    subtitle, left = left.cut_top(23)
    c.text(labels.subtitle(summary.header), subtitle, 15, theme.MUTED, "bold", ellipsis=True)
    _draw_players(c, left, summary)
    _draw_result(c, right, summary)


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
    slots = area.place(area.w, 28 * len(lines)).rows(len(lines), 0)
    for (icon, text), slot in zip(lines, slots, strict=True):
        icon_area, text_area = slot.cut_left(20, 8)
        c.icon(icon, icon_area, theme.DEEP)
        c.text(text, text_area, 16, font="bold", ellipsis=True)
