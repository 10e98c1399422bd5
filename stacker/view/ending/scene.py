"""Draws the ending in the game's own renderer, and the players' emblems over their sailors."""

from __future__ import annotations

from collections.abc import Sequence

from boardgames.core.players import Player
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.view.ending import props
from stacker.view.ending.overboard import Overboard, Sailor
from stacker.view.figures.model import Stance
from stacker.view.scene3d.camera import HOME_YAW, CameraPose, fit_camera
from stacker.view.scene3d.piece_batch import Appearance
from stacker.view.scene3d.renderer import SceneRenderer

_PITCH = 21.0
# Everything here moves in every frame, so the low preset gives it no shadow.
_MOVING = Appearance(aimed=True)
_EMBLEM, _WIDEST_NAME = 32, 150


class EndingScene:
    def __init__(self, renderer: SceneRenderer, overboard: Overboard, players: Sequence[Player]) -> None:
        self._renderer, self._overboard, self._players = renderer, overboard, players
        self._bounds = overboard.bounds()
        styles = theme.seat_styles(players)[: len(players)]
        self._sailor_batch = renderer.add_models([props.sailor(style) for style in styles])
        rings = [props.life_ring()] * len(overboard.losers)
        self._prop_batch = renderer.add_models([props.boat(overboard.half_length), props.gangplank(), *rings])
        self._sailors: dict[int, Sailor] = {}

    def close(self) -> None:
        self._renderer.remove_models()

    def camera_for(self, area: Rect, canvas: Rect) -> CameraPose:
        """The camera pose that shows the raft and the boat inside `area`."""
        fill = area.w / canvas.w, area.h / canvas.h
        centre = 2 * area.cx / canvas.w - 1, 1 - 2 * area.cy / canvas.h
        return fit_camera(self._bounds, canvas.w / canvas.h, HOME_YAW, _PITCH, fill, centre)

    def show(self, seconds: float, sway: float | None) -> None:
        overboard, crew, batch = self._overboard, self._sailor_batch, self._prop_batch
        self._sailors = sailors = overboard.sailors(seconds, sway)
        things = [overboard.boat(seconds, sway), overboard.gangplank(seconds, sway)]
        rings = [sailors[seat].ring for seat in overboard.losers]
        parts = {
            number: batch.part_poses(number, pose, Stance())
            for number, pose in enumerate((*things, *rings))
            if pose
        }
        moved = batch.show_models(parts, {}, dict.fromkeys(parts, _MOVING))
        parts = {seat: crew.part_poses(seat, each.pose, each.stance) for seat, each in sailors.items()}
        faces = {seat: each.stance.face for seat, each in sailors.items()}
        if crew.show_models(parts, faces, dict.fromkeys(parts, _MOVING)) or moved:
            self._renderer.update_shadows()
        self._renderer.show(overboard.frame(seconds, sway))

    def draw_tags(self, c: Canvas, right: float) -> None:
        """An emblem floats over each sailor. A sole loser's has the name too. No tag passes `right`."""
        water = self._renderer.kit.base.water_level
        for seat, sailor in self._sailors.items():
            x, y, z = sailor.pose.position
            above = x, y, max(z, water) + props.SAILOR_HALF_HEIGHT_MM + 9
            x, y = self._renderer.camera_pose.project(above, (c.rect.w, c.rect.h))
            name = self._players[seat].name if [seat] == self._overboard.losers else ""
            width = min(c.text_width(name, 18, "title") + 2, _WIDEST_NAME) + 16 if name else 0
            emblem = Rect(min(x - _EMBLEM / 2, right - width - _EMBLEM), y - _EMBLEM, _EMBLEM, _EMBLEM)
            c.box(emblem._replace(w=_EMBLEM + width).inset(-3), theme.PAPER, _EMBLEM / 2 + 3)
            c.emblem(seat, emblem)
            if name:
                c.text(
                    name,
                    Rect(emblem.right + 6, emblem.y, width - 14, _EMBLEM),
                    18,
                    font="title",
                    ellipsis=True,
                )
