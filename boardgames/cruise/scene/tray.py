"""The foot of the table: drawn cards, the market, the hand and the captain's wishes."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial

from boardgames.core.i18n import _
from boardgames.cruise import rules
from boardgames.cruise.cards import Destination, Family, ShipCard, Wish
from boardgames.cruise.moves import Keep, Move, Take
from boardgames.cruise.scene import card_faces, layout, texts
from boardgames.cruise.scene.draw_context import DrawContext
from boardgames.cruise.scene.move_builder import MoveBuilder
from boardgames.cruise.scene.moving_pieces import CARDS, FIGURES, FLYING, Paint
from boardgames.cruise.scene.snapshot import key_of
from boardgames.cruise.scoring import collection
from boardgames.cruise.state import Phase
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.hotspot import Hotspot
from boardgames.ui.rect import Rect

FACE_DOWN = "face down"
_SMALL_CARD = 62, 42
_NARROWEST = 58
_DEALING = 0.06


def draw_tray(stage: DrawContext, small_hand: Rect) -> None:
    """While the tray is needed for a choice, the hand lies in `small_hand`."""
    board, helm = stage.moment.board, stage.casting_off
    if board.seat is None:
        _score_pile(stage)
    elif helm and helm.choosing_wish:
        _wishes(stage, helm)
        _hand(stage, small_hand, *_SMALL_CARD)
    elif board.phase >= Phase.CAST_OFF:
        _hand(stage, layout.HAND, layout.CARD.w, layout.CARD.h)
    else:
        (_market if board.phase is Phase.PREPARE else _drawn)(stage)
        _hand(stage, small_hand, *_SMALL_CARD)


def _choice(stage: DrawContext, rect: Rect, label: str, move: Move, tooltip: str, id: str) -> Hotspot:
    helm = stage.helm
    stage.choices[move] = rect
    if stage.moment.view.hand and move != Take(None):
        # It would lie on the hand, which matters more to the choice.
        tooltip = ""
    if helm is None:
        # Under another id, or the click that hurries a pause would end on the choice, and make it.
        return stage.c.hotspot(rect, label, id=("waiting", id), tooltip=tooltip, focusable=False)
    reason = rules.objection(helm.view, move)
    spot = stage.c.hotspot(rect, label, partial(helm.play, move), id=id, tooltip=tooltip, disabled=reason)
    if not reason:
        card_faces.glow(stage.c, rect.inset(1).moved(0, -6 * spot.hover), spot.hover)
    return spot


def _drawn(stage: DrawContext) -> None:
    moment = stage.moment
    view, embarking = moment.view, moment.board.phase is Phase.EMBARK
    size = layout.FAMILY if embarking else layout.DESTINATION
    scale = layout.CARD.h / size.h
    rects = layout.spread(layout.TRAY, view.drawn_count, size.w * scale, size.h * scale, 28)
    if not view.drawn:
        _drawn_face_down(stage, rects, embarking)
    for index, (card, rect) in enumerate(zip(view.drawn, rects, strict=False)):
        spot = _choice(
            stage, rect, texts.card_name(card), Keep(index), texts.describe(card), f"keep {index + 1}"
        )
        if isinstance(card, Family):
            cabin = view.ship.cabins.index(None)
            paint = partial(card_faces.family, card=card, waiting=card.guests, guests_of=cabin)
        else:
            now, then = (collection(view.board, view.ship.visited + more).points for more in ((), (card,)))
            paint = partial(_offered_destination, card=card, wanted=moment.wanted, gain=then - now)
        _deal(stage, key_of(card), rect.moved(0, -6 * (spot.hover and bool(stage.helm))), paint, index)


def _drawn_face_down(stage: DrawContext, rects: list[Rect], embarking: bool) -> None:
    c, board = stage.c, stage.moment.board
    paint = (
        partial(card_faces.back, icon="users", colour="#c9532f")
        if embarking
        else partial(card_faces.back, icon="compass")
    )
    hover = False
    if stage.turn_over and rects:
        whole = rects[0]._replace(w=rects[-1].right - rects[0].x)
        hover = c.hotspot(whole, _("Turn over"), stage.turn_over, default=True).hover
    for index, rect in enumerate(rects):
        if stage.turn_over:
            card_faces.glow(c, rect.inset(1), hover)
        _deal(stage, (FACE_DOWN, board.phase, board.seat, len(stage.moment.log), index), rect, paint, index)


def _deal(stage: DrawContext, key: Hashable, rect: Rect, paint: Paint, order: int) -> None:
    is_new = stage.pieces.earlier(key) is None
    start = Rect.around(rect.cx + 90, rect.cy + 20, rect.w * 0.6, rect.h * 0.6)
    stage.pieces.put(
        stage.c, key, rect, paint, CARDS, start, _DEALING * order * is_new, 0.3 if is_new else 0.1
    )


def _offered_destination(
    c: Canvas, rect: Rect, card: Destination, wanted: frozenset[Wish], gain: int
) -> None:
    card_faces.destination(c, rect, card, wanted)
    if gain:
        text = _("Routes +{points}").format(points=gain)
        card_faces.tag(c, rect.right - 58, rect.y + rect.h * 0.58, text)


def _market(stage: DrawContext) -> None:
    moment = stage.moment
    view, market = moment.view, moment.board.market
    w = min(layout.CARD.w, (layout.TRAY.w / (len(market) + 1) - 22) / 2)
    h = w * layout.CARD.h / layout.CARD.w
    *open_places, closed = layout.spread(layout.TRAY, len(market) + 1, 2 * w + 3, h, 20)
    for index, (pair, rect) in enumerate(zip(market, open_places, strict=True)):
        if pair:
            about = "\n".join(texts.places(card.places, card.wish.label) for card in pair)
            spot = _choice(stage, rect, texts.pair_name(pair), Take(index), about, f"take {index + 1}")
            lifted = rect.moved(0, -6 * (spot.hover and bool(stage.helm)))
            for card, half in zip(pair, lifted.columns(2, 3), strict=False):
                paint = partial(card_faces.ship_card, card=card, wanted=card.wish in moment.wanted)
                _deal(stage, key_of(card), half, paint, index)
    if view.face_down_count:
        about = _("Two unknown cards.")
        if not view.board.solo:
            about = _("Two unknown cards, and the captain’s hat: whoever wears it goes first.")
        spot = _choice(stage, closed, _("Face-down pair"), Take(None), about, "take hidden")
        lifted = closed.moved(0, -6 * (spot.hover and bool(stage.helm) and not spot.disabled))
        paint = partial(
            _face_down_pair, cards=view.face_down_count, hat=not view.board.solo, barred=bool(spot.disabled)
        )
        _deal(stage, FACE_DOWN, lifted, paint, len(market))


def _face_down_pair(c: Canvas, rect: Rect, cards: int, hat: bool, barred: bool) -> None:
    for half in rect.columns(2, 3)[:cards]:
        card_faces.back(c, half, colour="#55708c" if barred else "#1f4068")
    if hat:
        c.art(card_faces.HAT, rect.place(58, 42, ay=0.04))
    if barred:
        c.circle(rect.cx, rect.bottom - 26, 18, theme.WHITE)
        c.icon("prohibit", Rect.around(rect.cx, rect.bottom - 26, 30, 30), theme.BAD)


def _hand(stage: DrawContext, area: Rect, w: float, h: float) -> None:
    c, view, helm = stage.c, stage.moment.view, stage.casting_off
    large = h == layout.CARD.h
    cards = sorted(view.hand, key=lambda card: (not card.white, card.wish, -card.places, card.id))
    if helm and helm.paying:
        cards = [card for card in cards if card != helm.held]
    count = len(cards) if view.hand else view.hand_sizes[stage.moment.holder]
    if large and count * w > area.w:
        w = max(_NARROWEST, min(0.85 * w, area.w / count - 3))
    rects = layout.spread(area, count, w, h, 8 if large else 4, 0.5 if large else 0)
    if large and not count:
        c.text(_("No cards in hand"), area, 20, theme.alpha(theme.WHITE, 0.75), "title", "centre")
    for index, rect in enumerate(rects):
        if view.hand:
            _in_hand(stage, cards[index], rect, large)
        elif large:
            card_faces.back(c, rect)


def _in_hand(stage: DrawContext, card: ShipCard, rect: Rect, large: bool) -> None:
    c, moment, helm, key = stage.c, stage.moment, stage.casting_off, key_of(card)
    spot, dragged = stage.handle(rect, _(card.name), card, texts.describe(card), f"card {card.id}")
    held, pays = helm is not None and helm.held == card, helm is not None and helm.paying
    paint = partial(
        _hand_card, card=card, wanted=card.wish in moment.wanted, lit=held, price=pays and spot.hover
    )
    if pays:
        card_faces.glow(c, rect.inset(1))
    if dragged:
        stage.pieces.put(
            c, key, stage.at_pointer(layout.CARD.w * 0.8, layout.CARD.h * 0.8), paint, FLYING, seconds=0
        )
        return
    if large and (held or spot.hover):
        left = max(layout.HAND.x, rect.cx - layout.CARD.w / 2)
        rect = layout.CARD.moved(left, rect.y - (22 if held else 10))
    # A hand that was just uncovered is simply there; a card that was just drawn flies in.
    drawn = isinstance(moment.move, Keep | Take) and not large
    last = stage.pieces.earlier(key)
    seconds = 0.12 if last and abs(last.y - rect.y) < 30 and last.h == rect.h else 0.34
    layer = FIGURES if spot.hover or held else CARDS
    stage.pieces.put(c, key, rect, paint, layer, layout.DECK if drawn else None, seconds=seconds)


def _hand_card(c: Canvas, rect: Rect, card: ShipCard, wanted: bool, lit: bool, price: bool) -> None:
    if lit:
        card_faces.glow(c, rect.inset(1), strong=True)
    card_faces.ship_card(c, rect, card, wanted)
    if price:
        card_faces.tag(c, rect.cx, rect.cy, _("Discard this"), theme.BAD, theme.WHITE)


def _wishes(stage: DrawContext, helm: MoveBuilder) -> None:
    c = stage.c
    for wish, rect in zip(Wish, layout.HAND.inset(4, 10).columns(len(Wish), 12), strict=True):
        spot = c.hotspot(rect, wish.label, partial(helm.choose, wish), id=wish.word)
        card_faces.glow(c, rect.inset(1), spot.hover)
        c.box(rect, theme.PAPER, 12)
        card_faces.wish(c, rect.place(72, 72, ay=0.25), wish, wish in stage.moment.wanted)
        c.text(wish.label, rect.inset(4, 10).cut_bottom(26)[0], 18, font="title", align="centre")


def _score_pile(stage: DrawContext) -> None:
    finished, scale = stage.moment.ship.finished, 0.8
    rects = layout.spread(layout.HAND, len(finished), layout.FAMILY.w * scale, layout.FAMILY.h * scale)
    # The star is at a card's right edge, so each card lies on the next.
    for family, rect in reversed(list(zip(finished, rects, strict=True))):
        spot = stage.c.hotspot(rect, texts.card_name(family), tooltip=texts.describe(family), focusable=False)
        stage.pieces.put(
            stage.c,
            key_of(family),
            rect,
            partial(card_faces.family, card=family, fanned=True),
            FIGURES if spot.hover else CARDS,
        )
