"""What the drawing functions share during one frame: the canvas, the snapshot and the move being built."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property, partial

from boardgames.cruise.cards import ShipCard
from boardgames.cruise.scene import layout
from boardgames.cruise.scene.move_builder import Held, MoveBuilder
from boardgames.cruise.scene.moving_pieces import MovingPieces
from boardgames.cruise.scene.snapshot import Snapshot
from boardgames.cruise.state import Phase, Spot
from boardgames.ui.canvas import Canvas
from boardgames.ui.hotspot import Callback, Hotspot
from boardgames.ui.rect import Rect


@dataclass
class DrawContext:
    c: Canvas
    # Where `layout.AREA` lies on the canvas.
    area: Rect
    snapshot: Snapshot
    pieces: MovingPieces
    # None while no person at the screen is to move.
    builder: MoveBuilder | None = None
    # Turns the drawn cards face up. None unless they lie face down before the person to move.
    turn_over: Callback | None = None
    # Where each choice on offer lies, for the hint to point at.
    choices: dict[Hashable, Rect] = field(default_factory=dict)

    @property
    def casting_off(self) -> MoveBuilder | None:
        """The move builder if a person is casting off with the ship that is shown, otherwise None."""
        board = self.snapshot.board
        return (
            self.builder if board.phase is Phase.CAST_OFF and board.seat == self.snapshot.ship_seat else None
        )

    @cached_property
    def spots(self) -> dict[Spot, Rect]:
        card = self.snapshot.destination
        return layout.spots(card.at_sea if card else None)

    @cached_property
    def lit(self) -> list[Spot]:
        """The spots where the piece that is picked up may go."""
        builder = self.casting_off
        return builder.targets(builder.held) if builder and builder.held and builder.choosing_spot else []

    @property
    def pressed_x(self) -> float:
        """Where the left button was last pressed."""
        return self._to_layout(self.c.screen.focus_state.last_press.x, 0)[0]

    def at_pointer(self, w: float, h: float) -> Rect:
        return Rect.around(*self._to_layout(*self.c.pointer), w, h)

    def pick_up_hotspot(
        self, rect: Rect, label: str, held: Held, tooltip: str, id: Hashable
    ) -> tuple[Hotspot, bool]:
        """Adds a hotspot that picks `held` up by click or drag. Returns it, and whether it is dragged."""
        builder = self.casting_off
        if builder is None:
            return self.c.hotspot(rect, label, id=id, tooltip=tooltip, focusable=False), False
        click = (
            partial(builder.click_card, held) if isinstance(held, ShipCard) else partial(builder.pick, held)
        )
        pays = builder.paying and isinstance(held, ShipCard) and held != builder.held

        def drop(x: float, y: float) -> None:
            point = self._to_layout(x, y)
            spot = next((spot for spot, tile in self.spots.items() if tile.inset(-4).contains(*point)), None)
            if spot is None and rect.inset(-12).contains(*point):
                # A click that slipped a little is still a click.
                builder.hold(None)
                click()
            else:
                builder.drop(held, spot)

        hotspot = self.c.hotspot(rect, label, click, id=id, tooltip="" if builder.held == held else tooltip)
        if not pays and builder.targets(held):
            hotspot.on_drag, hotspot.on_drop = lambda _x, _y: builder.hold(held), drop
        return hotspot, hotspot.dragging and builder.held == held

    def _to_layout(self, x: float, y: float) -> tuple[float, float]:
        scale = self.area.w / layout.AREA.w
        return (x - self.area.x) / scale, (y - self.area.y) / scale
