"""The dialog that shows every ship side by side."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.cruise.cards import ShipCard
from boardgames.cruise.scene import card_faces, layout, texts
from boardgames.cruise.scene.preferences import ALL_SHIPS
from boardgames.cruise.scoring import pending_points, route_collection, score
from boardgames.cruise.state import BAYS, Ship, Spot, View
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.dialogs import Modal
from boardgames.ui.events import Key
from boardgames.ui.rect import Rect

_SHEET = Rect(0, 0, 610, 318)
_CARD_SCALE, _PORT_SCALE, _COLUMN = 0.74, 0.57, 140
_HULL = "#17324f"


class AllShips(Modal):
    def __init__(self, view: View, names: Sequence[str], hands: Mapping[int, Sequence[ShipCard]]) -> None:
        """`hands` has those hands, by seat, that whoever is looking may see."""
        self._view, self._board, self._names, self._hands = view, view.board, names, hands

    def draw(self, c: Canvas) -> None:
        c.prompt = _("All ships")
        rows = (len(self._names) + 1) // 2
        head, room = self.card(c, 1264, 704 if rows > 1 else 410).inset(-14).cut_top(46, 6)
        c.text(c.prompt, head.inset(8, 0), 30, font="title")
        widgets.icon_button(c, head.place(44, 44, 1, 0), "x", _("Close"), self.close)
        cells = [cell for row in room.rows(rows, 8) for cell in row.columns(2, 10)]
        for seat, cell in enumerate(cells[: len(self._names)]):
            scale = min(cell.w / _SHEET.w, cell.h / _SHEET.h)
            sheet = cell.place(_SHEET.w * scale, _SHEET.h * scale)
            with c.at(sheet.x, sheet.y, scale):
                self._draw_ship(c, seat)

    def _draw_ship(self, c: Canvas, seat: int) -> None:
        ship = self._board.ships[seat]
        c.box(_SHEET, "#d8f0f8", 16, theme.SUN if seat == self._board.seat else None, 4)
        self._draw_heading(c, Rect(10, 6, _SHEET.w - 22, 34), seat)
        for index, cabin in enumerate(ship.cabins):
            with c.at(12 + index * _COLUMN, 48, _CARD_SCALE):
                c.box(layout.FAMILY.inset(-5), card_faces.CABIN_COLOURS[index], 16)
                if cabin:
                    card_faces.family(c, layout.FAMILY, cabin.family, cabin.waiting_guests, index)
                else:
                    card_faces.empty_spot(c, layout.FAMILY, _("Empty cabin"), theme.PAPER, theme.MUTED)
        for spot in BAYS:
            tile = layout.spot(spot)._replace(x=0, y=0)
            with c.at(10 + spot * _COLUMN, 192, _CARD_SCALE):
                c.box(tile, _HULL, 12)
                _draw_activity(c, tile, ship, spot)
        with c.at(436 - layout.PORT.x * _PORT_SCALE, 50 - layout.PORT.y * _PORT_SCALE, _PORT_SCALE):
            self._draw_destination(c, ship)
        self._draw_hand(c, Rect(10, 285, _SHEET.w - 20, 28), seat)

    def _draw_heading(self, c: Canvas, rect: Rect, seat: int) -> None:
        board, ship = self._board, self._board.ships[seat]
        badge, rest = rect.cut_left(34, 8)
        c.emblem(seat, badge)
        if seat == (board.hat if board.next_hat is None else board.next_hat):
            c.art(card_faces.HAT, Rect.around(badge.cx - 4, badge.y + 1, 32, 23), angle=-14)
        name, rest = rest.cut_left(150, 6)
        c.text(self._names[seat], name, 22, font="title", ellipsis=True)
        coming = 0 if board.seat is None else pending_points(board, ship)
        more, rest = rest.cut_right(42 if coming else 0)
        if coming:
            c.text(f"+{coming}", more, 18, theme.GOOD, "title", "right")
        total, rest = rest.cut_right(50)
        c.text(str(score(board, ship).total), total, 28, font="title", align="right")
        ports = route_collection(board, ship.visited).ports
        sea_days = len(ship.visited) - sum(ports)
        for route, count in zip((*board.routes, None), (*ports, sea_days), strict=True):
            if count:
                chip, rest = rest.cut_left(42)
                card_faces.route_symbol(c, chip.place(24, 24, 0), route)
                c.text(str(count), chip.cut_left(26)[1], 17, font="bold")

    def _draw_destination(self, c: Canvas, ship: Ship) -> None:
        card = ship.visited[-1] if self._board.seat is None and ship.visited else ship.destination
        c.box(layout.PORT, theme.alpha(theme.WHITE, 1 if card else 0.5), 14)
        if card is None:
            c.icon("compass", layout.PORT.place(96, 96), theme.alpha(theme.DEEP, 0.4))
            return
        card_faces.landscape(c, layout.PORT_PICTURE, card)
        for spot, tile in layout.spots(card.at_sea).items():
            if spot not in BAYS:
                c.box(tile, card_faces.LILAC, 12)
                _draw_activity(c, tile, ship, spot)

    def _draw_hand(self, c: Canvas, rect: Rect, seat: int) -> None:
        count, hand = self._view.hand_sizes[seat], self._hands.get(seat)
        for index, place in enumerate(layout.spread(rect, count, 50 if hand else 22, rect.h, 4, 0)):
            if hand:
                card_faces.ship_card(c, place, hand[index])
            else:
                card_faces.back(c, place)

    def on_key(self, key: Key) -> bool:
        if key.means(ALL_SHIPS) and not key.repeat:
            self.close()
        return key.means(ALL_SHIPS)

    def facts(self) -> Mapping[str, Json]:
        return {"hands": {str(seat): [card.id for card in hand] for seat, hand in self._hands.items()}}


def _draw_activity(c: Canvas, tile: Rect, ship: Ship, spot: Spot) -> None:
    if activity := ship.activities[spot]:
        card_faces.activity(c, tile, activity, texts.spot_name(ship, spot))
        for index, cabin in enumerate(activity.guests):
            card_faces.guest(c, layout.place(tile, index).place(30, 38), cabin)
