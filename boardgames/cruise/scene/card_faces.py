"""Draws cards, guests and symbols. Each scales to the rectangle that it is given."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import AbstractContextManager
from functools import cache

from boardgames.core.assets import asset_path
from boardgames.core.i18n import _
from boardgames.cruise.cards import Destination, Family, Route, ShipCard, Wish
from boardgames.cruise.scene import layout
from boardgames.cruise.scene.portraits import WISH_TINTS, portrait
from boardgames.cruise.state import CABINS, Activity
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect

PURPLE, LILAC = "#6f45b8", "#efe6fc"
STEEL = "#b7c5d3"
LIT = "#fff0b3"
CABIN_COLOURS = ("#ff8a1f", "#d5dde5", "#3d8bf2")
_ROUTE_COLOURS = ("#d9772b", "#4a6f9c", "#2f9e5b", "#d23b3b", "#8f4bb0", "#d94f8c")
_PRINTED_PICTURES = ("paddle", "books", "lounger", "cafe", "basket", "sandcastle")
_FAMILY_FOOT = Rect(4, 143, 166, 35)
HAT, CAPTAIN, STAR = "cruise/art/hat.svg", "cruise/art/captain.svg", "cruise/art/star.svg"


@cache
def _art(folder: str, name: str, fallback: str) -> str:
    """The path of a picture. A record may name any picture, so an unknown name gives `fallback`."""
    known = {path.stem for path in asset_path("cruise", "art", folder).glob("*.svg")}
    return f"cruise/art/{folder}/{name if name in known else fallback}.svg"


def _scaled(c: Canvas, rect: Rect, base: Rect) -> AbstractContextManager[None]:
    return c.at(rect.x, rect.y, rect.w / base.w)


def wish(c: Canvas, rect: Rect, kind: Wish, wanted: bool = False) -> None:
    """Draws a wish's symbol, with a tick if a waiting guest has that wish (`wanted`)."""
    c.art(f"cruise/art/wishes/{kind.word}.svg", rect)
    if wanted:
        x, y, r = rect.x + rect.w * 0.88, rect.y + rect.h * 0.84, rect.w * 0.22
        c.circle(x, y, r, theme.GOOD, theme.WHITE, 1.5)
        c.icon("check", Rect.around(x, y, r * 1.3, r * 1.3), theme.WHITE)


def guest(c: Canvas, rect: Rect, cabin: int) -> None:
    c.art(f"cruise/art/guest_{CABINS[cabin]}.svg", rect)


def points(c: Canvas, rect: Rect, number: int) -> None:
    c.art(STAR, rect)
    c.text(str(number), rect.moved(0, rect.h * 0.05), rect.h * 0.5, font="title", align="centre")


def route_symbol(c: Canvas, rect: Rect, route: Route | None) -> None:
    c.box(rect, _ROUTE_COLOURS[route.index] if route else theme.DEEP, rect.w * 0.28)
    c.art(_art("routes", route.symbol if route else "joker", "flower"), rect.inset(rect.w * 0.14))


def free_place(c: Canvas, rect: Rect) -> None:
    c.circle(*rect.centre, rect.w / 2, theme.WHITE, "#5d7389", max(1.8, rect.w / 16))
    c.icon("user", rect.inset(rect.w * 0.22), "#8496a8")


def glow(c: Canvas, rect: Rect, strong: bool = False, radius: float = 12) -> None:
    """Marks what can be clicked now."""
    reach = 7 if strong else 5
    c.box(rect.inset(-reach), theme.mix(theme.SUN, theme.WHITE, 0.4 * strong), radius + reach)


def family(
    c: Canvas,
    rect: Rect,
    card: Family,
    waiting: Collection[int] = (),
    guests_of: int | None = None,
    fanned: bool = False,
) -> None:
    """Draws a family card, with a tick for each guest who has had a place.

    The `waiting` guests, by their numbers, are drawn only if `guests_of` gives their cabin. A `fanned` card
    is overlapped, so it shows nothing important left of its right edge.
    """
    base = layout.FAMILY
    with _scaled(c, rect, base):
        c.box(base, theme.PAPER, 12, shadow=4)
        c.art(portrait(card), Rect(4, 4, 166, 70))
        c.text(card.surname, Rect(9, 75, 118, 24), 19, font="title", ellipsis=True)
        (_own_wishes if card.guest_wishes else _shared_wishes)(c, card, waiting)
        points(c, Rect(131, 60, 40, 40), card.points)
        if not waiting:
            c.box(_FAMILY_FOOT, theme.GOOD, 9)
        if fanned:
            c.icon("check", _FAMILY_FOOT.inset(8).place(22, 22, 1), theme.WHITE)
        elif not waiting:
            c.text(_("All happy!"), _FAMILY_FOOT.inset(6, 0), 19, theme.WHITE, "title", "centre")
        for number in range(card.guests if waiting else 0):
            stand = layout.waiting_guest(base, number, card.guests)
            if number not in waiting:
                c.icon("check", stand.inset(4), theme.GOOD)
            elif guests_of is not None:
                guest(c, stand, guests_of)


def _shared_wishes(c: Canvas, card: Family, waiting: Collection[int]) -> None:
    icons = layout.spread(Rect(0, 101, layout.FAMILY.w, 40), len(card.wishes), 38, 38, 27)
    for each, icon in zip(card.wishes, icons, strict=True):
        wish(c, icon, each)
    for icon in icons[:-1]:
        c.text(_("or"), Rect(icon.right, icon.y, 27, icon.h), 14, theme.MUTED, "bold", "centre")
    c.box(_FAMILY_FOOT, theme.SAND, 9)


def _own_wishes(c: Canvas, card: Family, waiting: Collection[int]) -> None:
    """Each guest stands in a column of their own, below their wish."""
    side = layout.guest_step(card.guests) - 1.5
    for number, each in enumerate(card.guest_wishes):
        column = Rect.around(layout.waiting_guest(layout.FAMILY, number, card.guests).cx, 140, side, 76)
        c.box(column, WISH_TINTS[each] if number in waiting else theme.SAND, 12)
        with c.at(opacity=1 if number in waiting or not waiting else 0.3):
            wish(c, Rect.around(column.cx, 122, side, side), each)


def ship_card(c: Canvas, rect: Rect, card: ShipCard, wanted: bool = False) -> None:
    """Draws a ship card. A low or a narrow rectangle gets a plainer face."""
    base = layout.CARD
    if rect.h < 60:
        _small_card(c, rect, card, wanted)
        return
    if rect.w / rect.h < 0.9 * base.w / base.h:
        _narrow_card(c, rect, card, wanted)
        return
    with _scaled(c, rect, base):
        c.box(base, theme.WHITE if card.white else LILAC, 11, STEEL if card.white else PURPLE, 3, shadow=5)
        c.art(_art("pictures", card.picture, "sails"), Rect(39, 38, 65, 65))
        wish(c, Rect(5, 5, 38, 38), card.wish, wanted)
        for index in range(card.places):
            free_place(c, Rect(9, 47 + 21 * index, 20, 20))
        c.text(f"#{card.id}", Rect(60, 6, 42, 16), 11, theme.MUTED, align="right")
        c.text(_(card.name), Rect(5, 109, 100, 20), 15, font="title", align="centre")
        foot = Rect(0, 130, base.w, 22)
        c.box(foot, STEEL if card.white else PURPLE, 11)
        price, ink = (_("costs 1 card"), theme.INK) if card.white else (_("free, once"), theme.WHITE)
        c.text(price, foot.inset(5, 0), 13, ink, "bold", "centre")


def _narrow_card(c: Canvas, rect: Rect, card: ShipCard, wanted: bool) -> None:
    fill, edge = (theme.WHITE, STEEL) if card.white else (LILAC, PURPLE)
    c.box(rect, fill, 11, edge, 3, shadow=5)
    wish(c, rect.inset(7).place(42, 42, ay=0), card.wish, wanted)
    for place in layout.spread(Rect(rect.x + 3, rect.y + 55, rect.w - 6, 18), card.places, 18, 18, 0):
        free_place(c, place)
    c.art(_art("pictures", card.picture, "sails"), Rect.around(rect.cx, rect.bottom - 50, 48, 48))
    foot = rect.cut_bottom(22)[0]
    c.box(foot, edge, 11)
    ink = theme.INK if card.white else theme.WHITE
    c.text("−1" if card.white else "0", foot.place(20, 22).moved(-9, 0), 14, ink, "bold", "right")
    c.icon("cards", foot.place(16, 16).moved(11, 0), ink)


def _small_card(c: Canvas, rect: Rect, card: ShipCard, wanted: bool) -> None:
    c.box(rect, theme.WHITE if card.white else PURPLE, 9, STEEL if card.white else LILAC, 2, shadow=3)
    side = min(rect.h - 8, rect.w * 0.54)
    wish(c, Rect(rect.x + 3, rect.cy - side / 2, side, side), card.wish, wanted)
    ink = theme.INK if card.white else theme.WHITE
    c.text(str(card.places), rect.cut_left(side + 3)[1], min(20, rect.w * 0.42), ink, "title", "centre")


def back(c: Canvas, rect: Rect, icon: str = "anchor", colour: theme.Colour = "#1f4068") -> None:
    side = min(rect.w, rect.h)
    c.box(rect, colour, side * 0.1, theme.WHITE, max(1.5, side * 0.035), shadow=4)
    c.circle(*rect.centre, side * 0.3, theme.alpha(theme.WHITE, 0.14))
    c.icon(icon, rect.place(side * 0.38, side * 0.38), theme.SUN)


def activity(c: Canvas, rect: Rect, content: Activity, name: str, lit: bool = False) -> None:
    card = content.card
    fill, edge = (
        (theme.SAND, theme.LINE) if not card else (theme.WHITE, STEEL) if card.white else (LILAC, PURPLE)
    )
    c.box(rect, LIT if lit else fill, 12, theme.INK if lit else edge, 2.5)
    tall = rect.h > 100
    side = min(rect.w - 126, rect.h - (50 if tall else 14))
    picture = card.picture if card else _PRINTED_PICTURES[content.wish]
    c.art(_art("pictures", picture, "sails"), rect.inset(6).place(side, side, 1, 1 if tall else 0.5))
    icon = Rect(rect.x + 6, rect.y + 5, *((46, 46) if tall else (38, 38)))
    wish(c, icon, content.wish)
    room = rect.right - icon.right - 12 - (0 if tall else side)
    c.text(name, Rect(icon.right + 6, icon.y, room, icon.h), 17, font="title")
    for index in range(content.places):
        place = layout.place(rect, index)
        if index < len(content.guests):
            c.circle(*place.centre, place.w / 2, "#8fdcb0", theme.GOOD)
        else:
            free_place(c, place)


def empty_spot(c: Canvas, rect: Rect, text: str, fill: theme.Colour, ink: theme.Colour) -> None:
    c.box(rect, fill, 12, theme.alpha(ink, 0.45), 2)
    c.text(text, rect.inset(12, 6), 15, ink, "bold", "centre", wrap=True)


def landscape(c: Canvas, rect: Rect, card: Destination) -> None:
    """The top of a destination card: its picture, name and route."""
    base = layout.PORT_PICTURE._replace(x=0, y=0)
    with _scaled(c, rect, base):
        c.art(_art("landscapes", card.route.symbol if card.route else "joker", "flower"), base)
        name, route = _(card.name), _(card.route.name) if card.route else _("Joker for any route")
        width = min(220, max(c.text_width(name, 20, "title"), c.text_width(route, 13, "bold")) + 2)
        c.box(Rect(5, 5, width + 54, 44), theme.alpha(theme.WHITE, 0.88), 12)
        route_symbol(c, Rect(9, 9, 36, 36), card.route)
        c.text(name, Rect(51, 6, width, 25), 20, font="title")
        c.text(route, Rect(51, 29, width, 17), 13, theme.MUTED, "bold")


def destination(c: Canvas, rect: Rect, card: Destination, wanted: frozenset[Wish] = frozenset()) -> None:
    base = layout.DESTINATION
    with _scaled(c, rect, base):
        c.box(base, theme.PAPER, 12, shadow=5)
        landscape(c, layout.PORT_PICTURE._replace(x=0, y=0), card)
        foot = base.cut_top(layout.PORT_PICTURE.h)[1].inset(8, 4)
        if not (card.excursion and card.on_board):
            c.text(_("2 purple slots, 1 extra ship card"), foot, 15, PURPLE, "bold", "centre", wrap=True)
            return
        for printed, half in zip((card.excursion, card.on_board), foot.columns(2), strict=True):
            wish(c, half.place(38, 38, 0), printed.wish, printed.wish in wanted)
            for index in range(printed.places):
                free_place(c, Rect(half.x + 46 + 28 * index, half.cy - 13, 26, 26))


def tag(
    c: Canvas, x: float, y: float, text: str, fill: theme.Colour = theme.SUN, ink: theme.Colour = theme.INK
) -> None:
    """A small label, centred on a point."""
    rect = Rect.around(x, y, c.text_width(text, 14, "bold") + 18, 24)
    c.box(rect, fill, 12, theme.WHITE, 1.5)
    c.text(text, rect, 14, ink, "bold", "centre")
