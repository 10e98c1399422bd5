"""One frame's drawing of the table: the canvas, what may be shown, and who may act."""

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
    # Where the stage lies on the canvas.
    area: Rect
    moment: Snapshot
    pieces: MovingPieces
    # None while no person at the screen is to move.
    helm: MoveBuilder | None = None
    turn_over: Callback | None = None
    # Where each choice on offer lies, for the hint to point at.
    choices: dict[Hashable, Rect] = field(default_factory=dict)

    @property
    def casting_off(self) -> MoveBuilder | None:
        board = self.moment.board
        return self.helm if board.phase is Phase.CAST_OFF and board.seat == self.moment.shown else None

    @cached_property
    def spots(self) -> dict[Spot, Rect]:
        card = self.moment.destination
        return layout.spots(card.at_sea if card else None)

    @cached_property
    def lit(self) -> list[Spot]:
        helm = self.casting_off
        return helm.targets(helm.held) if helm and helm.held and helm.aiming else []

    def at_pointer(self, w: float, h: float) -> Rect:
        return Rect.around(*self._on_stage(*self.c.pointer), w, h)

    def handle(self, rect: Rect, label: str, held: Held, tooltip: str, id: Hashable) -> tuple[Hotspot, bool]:
        """Something to click or drag in the cast-off. Also says whether it hangs on the pointer."""
        helm = self.casting_off
        if helm is None:
            return self.c.hotspot(rect, label, id=id, tooltip=tooltip, focusable=False), False
        click = partial(helm.click_card, held) if isinstance(held, ShipCard) else partial(helm.pick, held)
        pays = helm.paying and isinstance(held, ShipCard) and held != helm.held

        def drop(x: float, y: float) -> None:
            point = self._on_stage(x, y)
            spot = next((spot for spot, tile in self.spots.items() if tile.inset(-4).contains(*point)), None)
            if spot is None and rect.inset(-12).contains(*point):
                # A click that slipped a little is still a click.
                helm.hold(None)
                click()
            else:
                helm.drop(held, spot)

        hotspot = self.c.hotspot(rect, label, click, id=id, tooltip="" if helm.held == held else tooltip)
        if not pays and helm.targets(held):
            hotspot.on_drag, hotspot.on_drop = lambda _x, _y: helm.hold(held), drop
        return hotspot, hotspot.dragging and helm.held == held

    def _on_stage(self, x: float, y: float) -> tuple[float, float]:
        scale = self.area.w / layout.STAGE.w
        return (x - self.area.x) / scale, (y - self.area.y) / scale
