"""Draws the cards of a person's page: games and wins, bests, head-to-head and favourite falls."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from boardgames.core.i18n import _, ngettext
from boardgames.ui import theme, widgets
from boardgames.ui.rect import Rect
from stacker.app import registry
from stacker.app.library import labels
from stacker.app.people import highlights

if TYPE_CHECKING:
    from boardgames.core.own_games import OwnGame
    from boardgames.core.person_stats import HeadToHead, PersonStats
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.frontend import GameFrontend

Item = TypeVar("Item")
_ROW_HEIGHT = 58


@dataclass(frozen=True)
class PersonCards:
    stats: PersonStats
    bests: Sequence[highlights.Best]
    duels: Sequence[HeadToHead]
    falls: Sequence[highlights.FavouriteFall]

    @staticmethod
    def of(stats: PersonStats) -> PersonCards:
        duels = sorted(stats.rivals.values(), key=lambda duel: (-duel.games, duel.rival.name))
        played = stats.played
        return PersonCards(stats, highlights.bests(played), duels, highlights.favourite_falls(played))

    def draw(self, c: Canvas, rect: Rect, watch: Callable[[OwnGame, bool], object]) -> None:
        """`watch` gets a game, and whether to go straight to its biggest fall."""
        counts, rest = rect.cut_top(96, 16)
        frontends = registry.frontends()
        for frontend, slot in zip(frontends, counts.columns(len(frontends), 14), strict=True):
            self._draw_count(c, slot, frontend)
        bests, duels, falls = rest.columns(3, 14)
        no_bests = _("Bests come from games without practice or help.")
        _draw_list(c, bests, _("Bests"), self.bests, partial(_draw_best, watch), no_bests)
        no_duels = _("Finish a game against somebody who has a name, or a bot.")
        _draw_list(c, duels, _("Head to head"), self.duels, _draw_duel, no_duels)
        no_falls = _("Nothing has gone overboard yet.")
        _draw_list(c, falls, _("Favourite falls"), self.falls, partial(_draw_fall, watch), no_falls)

    def _draw_count(self, c: Canvas, rect: Rect, frontend: GameFrontend) -> None:
        info = frontend.game.info
        games, wins = self.stats.games[info.id], self.stats.wins[info.id]
        c.box(rect, theme.WHITE, 16, theme.LINE, 1.5)
        picture, words = rect.inset(7).cut_left(96, 12)
        c.art(frontend.art, picture, fit="cover")
        # A frame in the card's colour rounds the picture's corners.
        c.box(picture.inset(-4), None, 14, theme.WHITE, 4.5)
        title, rest = words.cut_top(32)
        played, won = rest.rows(2)
        c.text(_(info.title), title, 22, font="title")
        c.text(ngettext("{count} game", "{count} games", games).format(count=games), played, 17, font="bold")
        c.text(ngettext("{count} win", "{count} wins", wins).format(count=wins), won, 17, theme.MUTED, "bold")


def _draw_list(
    c: Canvas,
    rect: Rect,
    title: str,
    items: Sequence[Item],
    draw_item: Callable[[Canvas, Rect, Item], None],
    if_empty: str,
) -> None:
    c.box(rect, theme.SAND, 16)
    heading, area = rect.inset(10).cut_top(32, 4)
    c.text(title, heading.inset(4, 0), 21, font="title")
    if not items:
        c.text(if_empty, area.inset(4), 16, theme.MUTED, valign="top", wrap=True)
        return

    def draw_row(c: Canvas, row: Rect, index: int) -> None:
        draw_item(c, row.inset(0, 3), items[index])

    widgets.scroll_list(c, area, title, len(items), _ROW_HEIGHT, draw_row)


def _draw_best(watch: Callable[[OwnGame, bool], object], c: Canvas, row: Rect, best: highlights.Best) -> None:
    header = best.game.summary.header
    title, count = _(registry.find_game(header.game).info.title), len(header.players)
    table = _("Alone") if count == 1 else _("Table of {count}").format(count=count)
    label = " · ".join(filter(None, (title, table, best.rules)))
    upper, lower = _draw_record_row(c, row, best.game, label, partial(watch, best.game, False)).cut_top(24)
    score, upper = upper.cut_right(46, 4)
    name, size = upper.cut_left(c.text_width(title, 18, "bold") + 1, 8)
    c.text(title, name, 18, font="bold")
    c.text(table, size, 15, theme.MUTED, ellipsis=True)
    c.text(best.rules or labels.date_text(header.date), lower, 15, theme.MUTED, ellipsis=True)
    c.text(str(best.score), score, 24, theme.DEEP, "title", "right")


def _draw_fall(
    watch: Callable[[OwnGame, bool], object], c: Canvas, row: Rect, fall: highlights.FavouriteFall
) -> None:
    header = fall.game.summary.header
    size = ngettext("{count} piece fell", "{count} pieces fell", fall.pieces).format(count=fall.pieces)
    area = _draw_record_row(c, row, fall.game, size, partial(watch, fall.game, True))
    play, words = area.cut_right(30, 4)
    if header.starred:
        star, words = words.cut_right(20, 2)
        c.icon("star-fill", star, "#e9a400")
    _draw_two_lines(c, words, size, header.title or labels.date_text(header.date))
    c.circle(*play.centre, 15, theme.SUN)
    c.icon("play-fill", play.place(14, 14), theme.INK)


def _draw_duel(c: Canvas, row: Rect, duel: HeadToHead) -> None:
    tip = _("Won {wins}, lost {losses} against {name}.")
    tip = tip.format(wins=duel.wins, losses=duel.losses, name=duel.rival.name)
    c.hotspot(row, duel.rival.name, tooltip=tip, id=duel.rival, focusable=False)
    c.box(row, theme.WHITE, 12)
    badge, rest = row.inset(10, 4).cut_left(34, 10)
    with c.seated([duel.rival]):
        c.emblem(0, badge)
    score, words = rest.cut_right(76, 4)
    games = ngettext("{count} game", "{count} games", duel.games).format(count=duel.games)
    _draw_two_lines(c, words, duel.rival.name, games)
    ink = theme.GOOD if duel.wins > duel.losses else theme.DEEP
    c.text(f"{duel.wins} : {duel.losses}", score, 24, ink, "title", "right")


def _draw_record_row(c: Canvas, row: Rect, game: OwnGame, label: str, watch: Callable[[], object]) -> Rect:
    """Draws a row that opens the game's replay, and returns the area inside it."""
    gone = "" if game.path else _("This game’s record has been deleted.")
    name = label, game.summary.header.id
    spot = c.hotspot(row, label, watch, id=name, disabled=gone, tooltip=label)
    c.box(row, "#fff0c2" if spot.hover and not gone else theme.WHITE, 12)
    return row.inset(10, 4)


def _draw_two_lines(c: Canvas, rect: Rect, first: str, second: str) -> None:
    upper, lower = rect.cut_top(24)
    c.text(first, upper, 18, font="bold", ellipsis=True)
    c.text(second, lower, 15, theme.MUTED, ellipsis=True)
