"""The ship with its families, bays and captain, and the destination ahead of it."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from boardgames.core.i18n import _
from boardgames.cruise.cards import ShipCard
from boardgames.cruise.moves import Build, Keep, Play
from boardgames.cruise.scene import card_faces, layout, texts
from boardgames.cruise.scene.draw_context import DrawContext
from boardgames.cruise.scene.move_builder import Guest, TheCaptain
from boardgames.cruise.scene.moving_pieces import FIGURES, FLYING
from boardgames.cruise.scene.snapshot import key_of
from boardgames.cruise.state import BAYS, Activity, Cabin, Phase, Spot
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect

_GANGWAY = Rect(-30, 300, *layout.GUEST)


def guest_key(seat: int, cabin: int, number: int) -> Hashable:
    return Guest, seat, cabin, number


def draw_hull(stage: DrawContext) -> None:
    c, seat = stage.c, stage.moment.shown
    c.art("cruise/art/ship.svg", layout.SHIP)
    style = theme.PLAYERS[seat]
    c.box(layout.FLAG, style.colour, 8, theme.WHITE, 2)
    badge, name = layout.FLAG.inset(8, 5).cut_left(20, 5)
    c.icon(style.emblem, badge, style.ink)
    c.text(stage.moment.names[seat], name.inset(0, -3), 17, style.ink, "title", ellipsis=True)


def draw_aboard(stage: DrawContext) -> None:
    for index, cabin in enumerate(stage.moment.ship.cabins):
        _cabin(stage, index, cabin)
    _destination(stage)
    for spot, rect in stage.spots.items():
        _spot(stage, spot, rect)
    _captain(stage)


def _cabin(stage: DrawContext, index: int, cabin: Cabin | None) -> None:
    c, moment, helm, rect = stage.c, stage.moment, stage.casting_off, layout.cabin(index)
    colour, guest = card_faces.CABIN_COLOURS[index], Guest(index)
    if cabin is None:
        is_next = moment.board.phase is Phase.EMBARK and moment.ship.cabins.index(None) == index
        if is_next and moment.board.seat == moment.shown:
            card_faces.glow(c, rect.inset(-3))
        c.box(rect.inset(-5), colour, 16)
        card_faces.empty_spot(c, rect, _("Empty cabin"), theme.mix(colour, theme.WHITE, 0.78), theme.MUTED)
        return
    family = cabin.family
    spot, dragged = stage.handle(
        rect, texts.card_name(family), guest, texts.describe(family), ("cabin", index)
    )
    if helm and (helm.held == guest or (spot.hover and helm.targets(guest))):
        card_faces.glow(c, rect.inset(-3), helm.held == guest)
    c.box(rect.inset(-5), theme.mix(colour, theme.WHITE, 0.78), 16, colour, 6)
    stage.pieces.put(c, key_of(family), rect, partial(card_faces.family, card=family, waiting=cabin.waiting))
    before = moment.before
    boards = isinstance(moment.move, Keep) and before and not before.ships[moment.shown].cabins[index]
    for number in range(cabin.waiting):
        stand = layout.waiting_guest(rect, number, family.guests)
        key, figure = guest_key(moment.shown, index, number), partial(card_faces.guest, cabin=index)
        in_hand = helm is not None and helm.held == guest and number == cabin.waiting - 1
        if in_hand and dragged:
            stage.pieces.put(c, key, stage.at_pointer(36, 45), figure, FLYING, seconds=0)
        elif in_hand:
            stage.pieces.put(c, key, stand.inset(-5).moved(0, -8), figure, FIGURES, seconds=0.12)
        else:
            stage.pieces.put(c, key, stand, figure, FIGURES, _GANGWAY if boards else None, 0.05 * number)


def _destination(stage: DrawContext) -> None:
    c, card = stage.c, stage.moment.destination
    if card is None:
        c.box(layout.PORT, theme.alpha(theme.WHITE, 0.22), 14, theme.alpha(theme.WHITE, 0.7), 2)
        c.icon("compass", layout.PORT.place(72, 72, ay=0.38), theme.alpha(theme.DEEP, 0.5))
        c.text(_("Where to next?"), layout.PORT.inset(16).moved(0, 24), 22, theme.DEEP, "title", "centre")
        return
    c.box(layout.PORT, theme.PAPER, 12, shadow=10)
    stage.pieces.put(c, key_of(card), layout.PORT_PICTURE, partial(card_faces.landscape, card=card))


def _spot(stage: DrawContext, spot: Spot, rect: Rect) -> None:
    c, moment, helm = stage.c, stage.moment, stage.casting_off
    activity, name = moment.ship.activities[spot], texts.spot_name(moment.ship, spot)
    tooltip = texts.places(activity.places, activity.wish.label) if activity else ""
    on_click = partial(helm.click_spot, spot) if helm else None
    hotspot = c.hotspot(rect, name, on_click, id=spot.name.lower(), tooltip=tooltip, focusable=bool(helm))
    pending = helm is not None and helm.spot is spot
    if pending or spot in stage.lit:
        card_faces.glow(c, rect, pending or hotspot.hover)
    if spot in stage.lit:
        card_faces.empty_spot(c, rect, _("Put it here"), card_faces.LIT, theme.INK)
    elif spot in BAYS:
        card_faces.empty_spot(c, rect, _("Bay for a white card"), "#17324f", "#b9cde2")
    else:
        card_faces.empty_spot(c, rect, _("Slot for a purple card"), card_faces.LILAC, card_faces.PURPLE)
    if helm and pending and isinstance(helm.held, ShipCard):
        activity, name = Activity.of(helm.held), _(helm.held.name)
    elif helm and pending and activity and helm.wish is not None:
        activity = replace(activity, wish=helm.wish)
    if activity is None:
        return
    key = key_of(activity.card) if activity.card else (spot, moment.shown)
    move = moment.move
    played = isinstance(move, Build | Play) and move.spot is spot and moment.board.seat == moment.shown
    start = layout.HAND.place(rect.w, rect.h) if played else None
    paint = partial(_tile, activity=activity, name=name, size=rect, lit=spot in stage.lit, unpaid=pending)
    stage.pieces.put(c, key, rect, paint, start=start)
    for index, cabin in enumerate(activity.guests):
        number = moment.seated[spot, index]
        stand = layout.place(rect, index).place(30, 38).moved(0, -2)
        figure = guest_key(moment.shown, cabin, number)
        stage.pieces.put(
            c, figure, stand, partial(card_faces.guest, cabin=cabin), FIGURES, delay=0.04 * number
        )


def _tile(c: Canvas, rect: Rect, activity: Activity, name: str, size: Rect, lit: bool, unpaid: bool) -> None:
    """On its way from the hand it keeps its own shape, and only grows."""
    with c.at(rect.cx, rect.cy, rect.w / size.w):
        card_faces.activity(c, Rect.around(0, 0, size.w, size.h), activity, name, lit)
    if unpaid:
        card_faces.tag(c, rect.cx, rect.y - 4, _("costs 1 card"))


def _captain(stage: DrawContext) -> None:
    c, ship, helm = stage.c, stage.moment.ship, stage.casting_off
    about = _("Once a round, for one hand card, the captain turns an activity without guests into any wish.")
    spot, dragged = stage.handle(layout.BRIDGE.inset(-8), _("The captain"), TheCaptain(), about, "captain")
    held = helm is not None and helm.held == TheCaptain()
    if helm and (held or helm.targets(TheCaptain())) and helm.spot is None:
        if held or spot.hover:
            card_faces.glow(c, layout.BRIDGE.inset(-2), held)
        card_faces.tag(c, layout.BRIDGE.cx + 18, layout.BRIDGE.y - 22, _("costs 1 card"), theme.WHITE)
    at = helm.spot if helm and held else ship.captain_at
    rect = layout.BRIDGE if at is None else layout.captain_on(stage.spots[at])
    key, paint = (TheCaptain, stage.moment.shown), lambda c, rect: c.art(card_faces.CAPTAIN, rect)
    if dragged:
        stage.pieces.put(c, key, stage.at_pointer(rect.w, rect.h), paint, FLYING, seconds=0)
    else:
        stage.pieces.put(c, key, rect, paint, FIGURES)
