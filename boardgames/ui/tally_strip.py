"""The strip in a game's result that shows how many games of the series each player has won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.series import Series, by_seat
from boardgames.ui import series_texts, theme
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.core.json_fields import Json
    from boardgames.ui.canvas import Canvas

HEIGHT = 44
_ICON_WIDTH, _BARE_WIDTH, _WIDEST_NAME = 46, 70, 130


def draw(c: Canvas, rect: Rect, series: Series) -> None:
    """Draws the leader first. Where room is short, it leaves out the names, then the label, then shrinks."""
    scale = min(1.0, rect.w / (_ICON_WIDTH + (_BARE_WIDTH + 6) * len(series.members)))
    with c.at(rect.x, rect.cy, scale):
        _draw_at_full_size(c, Rect(0, -HEIGHT / 2, rect.w / scale, HEIGHT), series)


def _draw_at_full_size(c: Canvas, rect: Rect, series: Series) -> None:
    label, count = series_texts.progress(series), len(series.members)
    seats = by_seat(range(count), series.entry.number)
    c.box(rect, theme.DEEP, rect.h / 2)
    icon, room = rect.cut_left(_ICON_WIDTH)
    c.icon("crown-fill", icon.place(22, 22, 0.65), theme.SUN)
    spare = room.w - (_BARE_WIDTH + 6) * count - c.text_width(label, 17, "bold") - 8
    if spare >= 0:
        c.text(label, room, 17, theme.WHITE, "bold")
    names = [min(_WIDEST_NAME, c.text_width(player.name, 17, "bold") + 2) for player in series.members]
    if sum(names) > spare:
        names = [0.0] * count
    x = rect.right - sum(names) - (_BARE_WIDTH + 6) * count
    for member in series.ranking:
        chip = Rect(x, rect.y + 5, names[member] + _BARE_WIDTH, rect.h - 10)
        leads = series.wins[member] == max(series.wins)
        c.box(chip, theme.SUN if leads else theme.PAPER, chip.h / 2)
        c.emblem(seats.index(member), Rect(chip.x + 3, chip.y + 3, chip.h - 6, chip.h - 6))
        wins, name = chip.cut_left(chip.h + 2)[1].cut_right(36)
        if names[member]:
            c.text(series.members[member].name, name._replace(w=name.w + 2), 17, font="bold", ellipsis=True)
        c.text(str(series.wins[member]), wins.moved(-3, 0), 22, font="title", align="centre")
        x = chip.right + 6


def facts(series: Series | None) -> dict[str, Json]:
    """The tally for the window driver's dump."""
    if series is None:
        return {}
    return {"wins": {player.name: wins for player, wins in zip(series.members, series.wins, strict=True)}}
