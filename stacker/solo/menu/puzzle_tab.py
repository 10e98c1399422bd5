"""The puzzles' tab: the sea chart, with a stop for each puzzle and the ship at the one to play next."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from boardgames.core.i18n import _
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.pose import Vec2
from stacker.solo import puzzles
from stacker.solo.chapters import CHAPTERS
from stacker.solo.menu.chart import cards, sheet
from stacker.solo.menu.chart.route import Route, route_in
from stacker.solo.menu.run_widgets import GOLD
from stacker.solo.menu.tab import TabContext

_STOP_RADIUS = 16


def draw(c: Canvas, area: Rect, context: TabContext) -> None:
    voyage = puzzles.all_puzzles()
    earned = puzzles.stars_by_id(context.scores)
    stars = tuple(earned[puzzle.id] for puzzle in voyage)
    suggested = puzzles.suggested(context.scores)
    ship_at = voyage.index(suggested) if suggested else None
    footer, sea = area.inset(12).cut_bottom(40, 12)
    route = route_in(sea, tuple(len(chapter.puzzles) for chapter in CHAPTERS))

    def draw_still_parts(c: Canvas) -> None:
        c.box(area, theme.PAPER, 16, shadow=8)
        sheet.draw(c, sea, route)
        _draw_route(c, route, stars, ship_at)

    c.cached((sheet, area, stars, ship_at), draw_still_parts)
    card: Callable[[], None] | None = None
    for chapter, (x, y) in zip(CHAPTERS, route.islands, strict=True):
        first = min(chapter.puzzles, key=lambda puzzle: earned[puzzle.id] > 0)
        rect = Rect.around(x, y, 130, 120)
        if c.hotspot(rect, _(chapter.title), partial(context.start_run, first.start)).hover:
            own_stars = [earned[puzzle.id] for puzzle in chapter.puzzles]
            card = partial(cards.draw_chapter, c, rect, sea, chapter, own_stars)
    for index, (puzzle, stop) in enumerate(zip(voyage, route.stops, strict=True)):
        rect = Rect.around(*stop, 44, 44)
        spot = c.hotspot(
            rect, _(puzzle.title), partial(context.start_run, puzzle.start), id=puzzle.id, radius=22
        )
        spot.value = stars[index]
        if spot.hover:
            with c.at(*stop, 1.1 if spot.pressed else 1.25):
                _draw_stop(c, (0, 0), index, stars[index], index == ship_at)
            card = partial(cards.draw_puzzle, c, rect, sea, index, stars[index])
    _draw_footer(c, footer.moved(0, 2), stars, suggested, context)
    if card:
        card()


def _draw_route(c: Canvas, route: Route, stars: Sequence[int], ship_at: int | None) -> None:
    for dots, earned in zip(route.legs, stars, strict=True):
        for x, y in dots:
            c.circle(x, y, 2.6 if earned else 1.8, theme.CORAL if earned else theme.DEEP)
    for index, stop in enumerate(route.stops):
        _draw_stop(c, stop, index, stars[index], index == ship_at)
    if ship_at is None:
        _draw_ship(c, route.end[0] - 70, route.end[1])


def _draw_ship(c: Canvas, x: float, y: float) -> None:
    c.art("solo/chart/ship.svg", Rect.around(x, y, 54, 52))


def _draw_stop(c: Canvas, centre: Vec2, index: int, stars: int, has_ship: bool) -> None:
    x, y = centre
    if has_ship:
        c.circle(x, y, 27, theme.WHITE, theme.CORAL, 3, shadow=5)
        _draw_ship(c, x, y - 5)
        return
    fill, outline = (theme.SUN, theme.INK) if stars else (theme.PAPER, theme.DEEP)
    c.circle(x, y, _STOP_RADIUS, fill, outline, 2, shadow=3)
    number = Rect.around(x, y - 2 * bool(stars), 28, 24)
    c.text(str(index + 1), number, 16, theme.INK, "title", "centre")
    if stars:
        tag = Rect.around(x, y + _STOP_RADIUS - 1, 40, 14)
        c.box(tag, theme.INK, 7)
        for star, slot in enumerate(tag.inset(3, 1.5).columns(puzzles.STARS, 0)):
            c.icon("star-fill", slot, theme.SUN if star < stars else theme.MUTED)


def _draw_footer(
    c: Canvas, footer: Rect, stars: Sequence[int], suggested: puzzles.Puzzle | None, context: TabContext
) -> None:
    total, footer = footer.cut_left(150, 8)
    cards.draw_total(c, total, stars)
    button, legend = footer.cut_right(330, 12)
    text = _("One star for solving it, one for no undo and no hint, one for keeping to par.")
    c.text(text, legend, 16, theme.MUTED, "bold")
    if suggested:
        label = _("Play “{title}”").format(title=_(suggested.title))
        widgets.button(
            c,
            button,
            label,
            partial(context.start_run, suggested.start),
            "primary",
            "play-fill",
            default=True,
        )
    else:
        cup, words = button.cut_right(30, 8)
        c.icon("trophy-fill", cup, GOLD)
        c.text(_("Every star is yours!"), words, 20, font="title", align="right")
