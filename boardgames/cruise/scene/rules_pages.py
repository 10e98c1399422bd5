"""The rules, with pictures made of the game's own cards."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from boardgames.core.errors import BadData
from boardgames.core.i18n import N_, _
from boardgames.cruise.card_files import todays_card_set
from boardgames.cruise.cards import VARIED, CardSet, Family, Wish
from boardgames.cruise.scene import card_faces, layout
from boardgames.cruise.scene.panels import draw_route_points
from boardgames.cruise.state import Activity
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.frontend import RulesPage
from boardgames.ui.rect import Rect


def _picture(paint: Callable[[Canvas, Rect, CardSet], None], c: Canvas, rect: Rect) -> None:
    try:
        card_set = todays_card_set(VARIED)
    except BadData as fault:
        c.text(str(fault), rect.inset(24), 18, theme.BAD, align="centre", wrap=True)
    else:
        paint(c, rect, card_set)


def _example(card_set: CardSet, with_guest_wishes: bool) -> Family:
    kind = (card for card in card_set.families if bool(card.guest_wishes) == with_guest_wishes)
    return next((card for card in kind if card.guests == 4 and len(card.wishes) > 1), card_set.families[0])


def _kinds_of_family(c: Canvas, rect: Rect, card_set: CardSet) -> None:
    captions = _("Any of these wishes"), _("A wish for each guest")
    for own, (caption, half) in enumerate(zip(captions, rect.inset(12).columns(2), strict=True)):
        family, card = (
            _example(card_set, bool(own)),
            half.place(layout.FAMILY.w * 1.22, layout.FAMILY.h * 1.22, ay=0.35),
        )
        card_faces.family(c, card, family, range(family.guests), 2 * own)
        c.text(
            caption,
            Rect(card.x, card.bottom + 12, card.w, 56),
            20,
            font="title",
            align="centre",
            valign="top",
            wrap=True,
        )


def _wishes(c: Canvas, rect: Rect, card_set: CardSet) -> None:
    family = _example(card_set, with_guest_wishes=False)
    card, tile = layout.FAMILY.moved(rect.x + 30, rect.y + 30), Rect(rect.x + 272, rect.y + 60, 178, 120)
    card_faces.family(c, card, family, range(family.guests - 1), 0)
    offer = next(
        (each for each in card_set.ship_cards if each.wish in family.wishes and each.places > 1),
        card_set.ship_cards[0],
    )
    card_faces.activity(c, tile, replace(Activity.of(offer), guests=(0,)), _(offer.name))
    card_faces.guest(c, layout.place(tile, 0), 0)
    c.arrow(card.right - 30, card.bottom - 14, tile.x + 14, tile.bottom + 2, theme.CORAL, 5, -22)
    cells = [cell for row in rect.inset(20).cut_bottom(180)[0].rows(2) for cell in row.columns(3)]
    for wish, cell in zip(Wish, cells, strict=True):
        card_faces.wish(c, cell.place(56, 56, ay=0), wish)
        c.text(wish.label, cell.cut_top(56)[1], 18, font="title", align="centre")


def _destinations(c: Canvas, rect: Rect, card_set: CardSet) -> None:
    cards = card_set.destinations
    for card, row in zip((cards[0], cards[-1]), rect.inset(12).rows(2), strict=True):
        card_faces.destination(c, row.place(layout.DESTINATION.w * 1.25, layout.DESTINATION.h * 1.25), card)


def _market(c: Canvas, rect: Rect, card_set: CardSet) -> None:
    cards = card_set.ship_cards
    top, bottom = (layout.spread(row, 2, 132, 182, 6) for row in rect.inset(14).rows(2))
    for card, place in zip((cards[len(cards) // 6], cards[-1]), top, strict=True):
        card_faces.ship_card(c, place, card)
    for place in bottom:
        card_faces.back(c, place)
    c.art(card_faces.HAT, Rect.around(rect.cx, bottom[0].y + 30, 90, 64))


def _cast_off(c: Canvas, rect: Rect, card_set: CardSet) -> None:
    cards = card_set.ship_cards
    white, purple = cards[len(cards) // 6], cards[-1]
    for card, row in zip((white, purple, None), rect.inset(24, 12).rows(3), strict=True):
        source, tile = row.place(90, 124, 0), row.place(178, 120, 1)
        c.arrow(source.right + 20, row.cy + 24, tile.x - 16, row.cy + 24, theme.CORAL, 5)
        price = _("free, once") if card is purple else _("costs 1 card")
        card_faces.tag(c, (source.right + tile.x) / 2, row.cy - 12, price, theme.WHITE)
        if card:
            card_faces.ship_card(c, source, card)
            card_faces.activity(c, tile, Activity.of(card), _(card.name))
        else:
            c.art(card_faces.CAPTAIN, source)
            card_faces.activity(c, tile, replace(Activity.of(white), wish=Wish.CITY), _(white.name))
            c.art(card_faces.CAPTAIN, layout.captain_on(tile))


def _routes(c: Canvas, rect: Rect, card_set: CardSet) -> None:
    cards = (*card_set.destinations[:2], card_set.destinations[-1])
    for index, card in enumerate(cards):
        place = Rect(rect.x + 30 + 22 * index, rect.y + 26 + 62 * index, 288, 152)
        card_faces.destination(c, place, card)
    card_faces.points(c, Rect(rect.right - 104, rect.y + 50, 84, 84), card_set.route_points[len(cards) - 1])
    draw_route_points(c, rect.inset(24, 28).cut_bottom(76)[0], card_set.route_points, 20)


_PAGES = (
    (
        _wishes,
        N_("Grant their wishes"),
        (
            N_("You run a cruise ship with three cabins. Each holds a family of guests who have wishes."),
            N_(
                "A guest who gets a place at an activity that matches any one of the family’s wishes is "
                "happy for good. When all its guests are happy, the family scores the points in its star "
                "and makes room for the next."
            ),
            N_(
                "A round has five phases. In each, the players act in turn, starting with whoever wears "
                "the captain’s hat. The most points win."
            ),
            N_(
                "An unofficial adaptation of Dream Cruise by Schuster and Kischkel (Kobold Spieleverlag, "
                "2021), with its own art, cards and numbers."
            ),
        ),
    ),
    (
        _kinds_of_family,
        N_("The varied cards"),
        (
            N_(
                "On the varied cards, many families show a wish above each guest. "
                "That guest needs just that wish. Later seats get a few more points on a starter family."
            ),
            N_(
                "When places are short, you decide who gets them. "
                "“Seat my guests” scores as much as it can in this round, and does not look ahead."
            ),
            N_(
                "With “Two turns a round”, you embark and set the route in one turn, "
                "and take a pair and cast off in the next. The hat then counts from the next round on."
            ),
        ),
    ),
    (
        _destinations,
        N_("Embark and set the route"),
        (
            N_("1. Embark. For each empty cabin, draw two families and keep one."),
            N_("2. Set the route. Draw three destinations and keep one."),
            N_("A port has two activities printed on it, and one slot for a purple card."),
            N_(
                "A sea day has two slots and nothing printed, but you draw a ship card at once, and it is"
                " a joker for your routes."
            ),
        ),
    ),
    (
        _market,
        N_("Prepare"),
        (
            N_("3. Prepare. Each player takes one pair of ship cards. There is no hand limit."),
            N_("White cards are built into your ship and stay. Purple cards are used once."),
            N_(
                "One pair lies face down. Whoever takes it gets the captain’s hat, and goes first from "
                "the next phase on, or with “Two turns a round” from the next round. The player who wears "
                "the hat may not take that pair."
            ),
        ),
    ),
    (
        _cast_off,
        N_("Cast off"),
        (
            N_("4. Cast off. Do these in any order, and undo as you like:"),
            N_("Build a white card into a bay, even over an old one. It costs one other hand card."),
            N_("Play a purple card into a slot of the destination, for free."),
            N_(
                "Once a round, for one hand card, send the captain: an activity counts as the wish of "
                "your choice this round."
            ),
            N_("Seat guests, one a place. An activity that holds guests cannot be replaced or changed."),
        ),
    ),
    (
        _routes,
        N_("Disembark and score"),
        (
            N_(
                "5. Disembark. Happy families are scored, places are cleared, and the destination joins "
                "your routes."
            ),
            N_(
                "The round in which the last family is drawn is the last, or round 10 at the latest. Then"
                " add up your families, each route by its number of cards, and one point for every two "
                "guests on places. A sea day counts for the route where it scores most, if you have a "
                "port of it. Ties go to more families."
            ),
            N_("Alone, you play six rounds for a title, and may take any pair."),
        ),
    ),
)


def pages() -> list[RulesPage]:
    return [
        RulesPage(_(title), "\n\n".join(map(_, text)), partial(_picture, paint))
        for paint, title, text in _PAGES
    ]
