"""The buttons that lead to the awards' moments: tiles under the ending, and a row of icons in the viewer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from boardgames.core.i18n import N_, _, ngettext
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.replay.awards import Award, AwardKind
from stacker.replay.playhead import Playhead

TILE_HEIGHT, ROW_HEIGHT = 100, 40
_WIDEST_TILE, _GAP = 230, 10
_TITLES_AND_ICONS = {
    AwardKind.SPLASH: (N_("Biggest splash"), "waves"),
    AwardKind.SAVE: (N_("Closest save"), "hand-grabbing-fill"),
    AwardKind.WOBBLE: (N_("Closest call"), "warning"),
    AwardKind.REACH: (N_("Longest reach"), "arrows-left-right"),
    AwardKind.TRAP: (N_("Meanest trap"), "fire-fill"),
}


def title_of(award: Award) -> str:
    return _(_TITLES_AND_ICONS[award.kind][0])


def feat(award: Award, names: Sequence[str]) -> str:
    """What the award was given for, in a few words."""
    count = round(award.amount)
    texts = {
        AwardKind.SPLASH: ngettext("{count} piece fell", "{count} pieces fell", count),
        AwardKind.SAVE: _("Caught after {count} mm"),
        AwardKind.WOBBLE: _("Moved {count} mm, and held"),
        AwardKind.REACH: _("{count} mm over the water"),
        AwardKind.TRAP: _("{name} fell for it"),
    }
    return texts[award.kind].format(count=count, name=names[award.timed_move.seat])


def draw_tiles(
    c: Canvas, rect: Rect, awards: Sequence[Award], names: Sequence[str], watch: Callable[[Award], None]
) -> None:
    """The tiles rise into `rect` one after the other."""
    row = rect.place(min(rect.w, len(awards) * (_WIDEST_TILE + _GAP) - _GAP), rect.h)
    for index, award in enumerate(awards):
        rise = c.glide(award.kind, 0.0, 0.35, start=rect.h + 40.0, delay=0.3 + 0.25 * index)
        _draw_tile(
            c, row.columns(len(awards), _GAP)[index].moved(0, rise), award, names, partial(watch, award)
        )


def _draw_tile(c: Canvas, rect: Rect, award: Award, names: Sequence[str], watch: Callable[[], None]) -> None:
    title, icon = _TITLES_AND_ICONS[award.kind]
    hover = c.hotspot(rect, _(title), watch, tooltip=_("Watch this moment"), radius=18).hover
    rect = rect.moved(0, -4 * hover)
    c.box(rect, theme.WHITE if hover else theme.PAPER, 18, theme.SUN, 3 * hover, shadow=10)
    medal = Rect.around(rect.x + 25, rect.y + 23, 30, 30)
    c.circle(*medal.centre, 15, theme.SUN)
    c.icon(icon, medal.inset(6), theme.INK)
    c.text(_(title), Rect(medal.right + 6, medal.y, rect.w - 54, medal.h), 17, font="title")
    who, what = rect.inset(10, 8).cut_top(34)[1].cut_top(28)
    play, who = who.cut_right(28, 4)
    c.circle(*play.centre, 14, theme.CORAL if hover else theme.DEEP)
    c.icon("play-fill", play.place(14, 14), theme.WHITE)
    emblem, name = who.cut_left(30, 6)
    c.emblem(award.seat, emblem.place(26, 26))
    c.text(names[award.seat], name, 17, font="bold", ellipsis=True)
    c.text(feat(award, names), what, 14, theme.MUTED, "bold", "centre", ellipsis=award.kind is AwardKind.TRAP)


def draw_row(c: Canvas, rect: Rect, awards: Sequence[Award], playhead: Playhead) -> None:
    """The award whose move is on show is lit."""
    names, shown = playhead.timeline.names, playhead.timeline.move_at(playhead.seconds)
    for award, cell in zip(awards, rect.columns(len(awards), 6), strict=True):
        title, icon = _TITLES_AND_ICONS[award.kind]
        tip = f"{_(title)}: {names[award.seat]} · {feat(award, names)}"
        play = partial(playhead.play_move, award.timed_move)
        widgets.icon_button(c, cell, icon, _(title), play, active=award.timed_move is shown, tooltip=tip)
