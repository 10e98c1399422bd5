"""Draws the strip at the bottom: drawn cards, the market, the hand and the captain's choice of wishes."""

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
from boardgames.cruise.scoring import route_collection
from boardgames.cruise.state import Phase
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.hotspot import Hotspot
from boardgames.ui.rect import Rect

FACE_DOWN = "face down"
_SMALL_CARD = 62, 42
_NARROWEST, _NARROWEST_SMALL = 58, 34
_DEAL_DELAY = 0.06


def draw_tray(ctx: DrawContext, small_hand: Rect) -> None:
    """While the tray is needed for a choice, the hand is drawn in `small_hand`."""
    board, builder = ctx.snapshot.board, ctx.casting_off
    if board.seat is None:
        _score_pile(ctx)
    elif builder and builder.choosing_wish:
        _wishes(ctx, builder)
        _hand(ctx, small_hand, *_SMALL_CARD)
    elif board.phase >= Phase.CAST_OFF:
        _hand(ctx, layout.HAND, layout.CARD.w, layout.CARD.h)
    else:
        (_market if board.phase is Phase.PREPARE else _drawn)(ctx)
        _hand(ctx, small_hand, *_SMALL_CARD)


def _choice(ctx: DrawContext, rect: Rect, label: str, move: Move, tooltip: str, id: str) -> Hotspot:
    builder = ctx.builder
    ctx.choices[move] = rect
    if ctx.snapshot.view.hand and move != Take(None):
        # The tooltip would cover the hand, which matters more to the choice.
        tooltip = ""
    if builder is None:
        # It needs another id, or a click that skips a pause would be released on the choice and make it.
        return ctx.c.hotspot(rect, label, id=("waiting", id), tooltip=tooltip, focusable=False)
    reason = rules.why_illegal(builder.view, move)
    hotspot = ctx.c.hotspot(rect, label, partial(builder.play, move), id=id, tooltip=tooltip, disabled=reason)
    hotspot.subject = builder
    if not reason:
        card_faces.glow(ctx.c, rect.inset(1).moved(0, -6 * hotspot.hover), hotspot.hover)
    return hotspot


def _drawn(ctx: DrawContext) -> None:
    snapshot = ctx.snapshot
    view, embarking = snapshot.view, snapshot.board.phase is Phase.EMBARK
    size = layout.FAMILY if embarking else layout.DESTINATION
    scale = layout.CARD.h / size.h
    rects = layout.spread(layout.TRAY, view.drawn_count, size.w * scale, size.h * scale, 28)
    if not view.drawn:
        _drawn_face_down(ctx, rects, embarking)
    for index, (card, rect) in enumerate(zip(view.drawn, rects, strict=False)):
        hotspot = _choice(
            ctx, rect, texts.card_name(card), Keep(index), texts.describe(card), f"keep {index + 1}"
        )
        if isinstance(card, Family):
            cabin = view.ship.cabins.index(None)
            paint = partial(card_faces.family, card=card, waiting=range(card.guests), guests_of=cabin)
        else:
            now, then = (
                route_collection(view.board, view.ship.visited + more).points for more in ((), (card,))
            )
            paint = partial(_offered_destination, card=card, wanted=snapshot.wanted, gain=then - now)
        _deal(ctx, key_of(card), rect.moved(0, -6 * (hotspot.hover and bool(ctx.builder))), paint, index)


def _drawn_face_down(ctx: DrawContext, rects: list[Rect], embarking: bool) -> None:
    c, board = ctx.c, ctx.snapshot.board
    paint = (
        partial(card_faces.back, icon="users", colour="#c9532f")
        if embarking
        else partial(card_faces.back, icon="compass")
    )
    hover = False
    if ctx.turn_over and rects:
        whole = rects[0]._replace(w=rects[-1].right - rects[0].x)
        hover = c.hotspot(whole, _("Turn over"), ctx.turn_over, default=True).hover
    for index, rect in enumerate(rects):
        if ctx.turn_over:
            card_faces.glow(c, rect.inset(1), hover)
        _deal(ctx, (FACE_DOWN, board.phase, board.seat, len(ctx.snapshot.log), index), rect, paint, index)


def _deal(ctx: DrawContext, key: Hashable, rect: Rect, paint: Paint, order: int) -> None:
    is_new = ctx.pieces.earlier(key) is None
    start = Rect.around(rect.cx + 90, rect.cy + 20, rect.w * 0.6, rect.h * 0.6)
    ctx.pieces.put(
        ctx.c, key, rect, paint, CARDS, start, _DEAL_DELAY * order * is_new, 0.3 if is_new else 0.1
    )


def _offered_destination(
    c: Canvas, rect: Rect, card: Destination, wanted: frozenset[Wish], gain: int
) -> None:
    card_faces.destination(c, rect, card, wanted)
    if gain:
        text = _("Routes +{points}").format(points=gain)
        card_faces.tag(c, rect.right - 58, rect.y + rect.h * 0.58, text)


def _market(ctx: DrawContext) -> None:
    snapshot = ctx.snapshot
    view, market = snapshot.view, snapshot.board.market
    w = min(layout.CARD.w, (layout.TRAY.w / (len(market) + 1) - 22) / 2)
    h = w * layout.CARD.h / layout.CARD.w
    *open_places, closed = layout.spread(layout.TRAY, len(market) + 1, 2 * w + 3, h, 20)
    for index, (pair, rect) in enumerate(zip(market, open_places, strict=True)):
        if pair:
            about = "\n".join(texts.places(card.places, card.wish.label) for card in pair)
            hotspot = _choice(ctx, rect, texts.pair_name(pair), Take(index), about, f"take {index + 1}")
            lifted = rect.moved(0, -6 * (hotspot.hover and bool(ctx.builder)))
            for card, half in zip(pair, lifted.columns(2, 3), strict=False):
                paint = partial(card_faces.ship_card, card=card, wanted=card.wish in snapshot.wanted)
                _deal(ctx, key_of(card), half, paint, index)
    if view.face_down_count:
        about = _("Two unknown cards.")
        if not view.board.solo:
            about = _("Two unknown cards, and the captain’s hat: whoever wears it goes first.")
        hotspot = _choice(ctx, closed, _("Face-down pair"), Take(None), about, "take hidden")
        lifted = closed.moved(0, -6 * (hotspot.hover and bool(ctx.builder) and not hotspot.disabled))
        paint = partial(
            _face_down_pair,
            cards=view.face_down_count,
            hat=not view.board.solo,
            barred=bool(hotspot.disabled),
        )
        _deal(ctx, FACE_DOWN, lifted, paint, len(market))


def _face_down_pair(c: Canvas, rect: Rect, cards: int, hat: bool, barred: bool) -> None:
    for half in rect.columns(2, 3)[:cards]:
        card_faces.back(c, half, colour="#55708c" if barred else "#1f4068")
    if hat:
        c.art(card_faces.HAT, rect.place(58, 42, ay=0.04))
    if barred:
        c.circle(rect.cx, rect.bottom - 26, 18, theme.WHITE)
        c.icon("prohibit", Rect.around(rect.cx, rect.bottom - 26, 30, 30), theme.BAD)


def _hand(ctx: DrawContext, area: Rect, w: float, h: float) -> None:
    c, view, builder = ctx.c, ctx.snapshot.view, ctx.casting_off
    large = h == layout.CARD.h
    cards = sorted(view.hand, key=lambda card: (not card.white, card.wish, -card.places, card.id))
    if builder and builder.paying:
        cards = [card for card in cards if card != builder.held]
    count = len(cards) if view.hand else view.hand_sizes[ctx.snapshot.hand_seat]
    if large and count * w > area.w:
        w = max(_NARROWEST, min(0.85 * w, area.w / count - 3))
    elif count and not large:
        w = max(_NARROWEST_SMALL, min(w, (area.w + 4) / count - 4))
    rects = layout.spread(area, count, w, h, 8 if large else 4, 0.5 if large else 0)
    if large and not count:
        c.text(_("No cards in hand"), area, 20, theme.alpha(theme.WHITE, 0.75), "title", "centre")
    for index, rect in enumerate(rects):
        if view.hand:
            _in_hand(ctx, cards[index], rect, large)
        elif large:
            card_faces.back(c, rect)


def _in_hand(ctx: DrawContext, card: ShipCard, rect: Rect, large: bool) -> None:
    c, snapshot, builder, key = ctx.c, ctx.snapshot, ctx.casting_off, key_of(card)
    hotspot, dragged = ctx.pick_up_hotspot(rect, _(card.name), card, texts.describe(card), f"card {card.id}")
    held, pays = builder is not None and builder.held == card, builder is not None and builder.paying
    paint = partial(
        _hand_card,
        card=card,
        wanted=card.wish in snapshot.wanted,
        lit=held,
        is_payment=pays and hotspot.hover,
    )
    if pays:
        card_faces.glow(c, rect.inset(1))
    if dragged:
        ctx.pieces.put(
            c, key, ctx.at_pointer(layout.CARD.w * 0.8, layout.CARD.h * 0.8), paint, FLYING, seconds=0
        )
        return
    if large and (held or hotspot.hover):
        left = max(layout.HAND.x, rect.cx - layout.CARD.w / 2)
        rect = layout.CARD.moved(left, rect.y - (22 if held else 10))
    # A hand that was just uncovered is simply there; a card that was just drawn flies in.
    drawn = isinstance(snapshot.move, Keep | Take) and not large
    last = ctx.pieces.earlier(key)
    seconds = 0.12 if last and abs(last.y - rect.y) < 30 and last.h == rect.h else 0.34
    layer = FIGURES if hotspot.hover or held else CARDS
    ctx.pieces.put(c, key, rect, paint, layer, layout.DECK if drawn else None, seconds=seconds)


def _hand_card(c: Canvas, rect: Rect, card: ShipCard, wanted: bool, lit: bool, is_payment: bool) -> None:
    if lit:
        card_faces.glow(c, rect.inset(1), strong=True)
    card_faces.ship_card(c, rect, card, wanted)
    if is_payment:
        card_faces.tag(c, rect.cx, rect.cy, _("Discard this"), theme.BAD, theme.WHITE)


def _wishes(ctx: DrawContext, builder: MoveBuilder) -> None:
    c = ctx.c
    for wish, rect in zip(Wish, layout.HAND.inset(4, 10).columns(len(Wish), 12), strict=True):
        hotspot = c.hotspot(rect, wish.label, partial(builder.choose, wish), id=wish.word)
        card_faces.glow(c, rect.inset(1), hotspot.hover)
        c.box(rect, theme.PAPER, 12)
        card_faces.wish(c, rect.place(72, 72, ay=0.25), wish, wish in ctx.snapshot.wanted)
        c.text(wish.label, rect.inset(4, 10).cut_bottom(26)[0], 18, font="title", align="centre")


def _score_pile(ctx: DrawContext) -> None:
    finished, scale = ctx.snapshot.ship.finished, 0.8
    rects = layout.spread(layout.HAND, len(finished), layout.FAMILY.w * scale, layout.FAMILY.h * scale)
    # The star is at a card's right edge, so each card lies on the next.
    for family, rect in reversed(list(zip(finished, rects, strict=True))):
        hotspot = ctx.c.hotspot(
            rect, texts.card_name(family), tooltip=texts.describe(family), focusable=False
        )
        ctx.pieces.put(
            ctx.c,
            key_of(family),
            rect,
            partial(card_faces.family, card=family, fanned=True),
            FIGURES if hotspot.hover else CARDS,
        )
