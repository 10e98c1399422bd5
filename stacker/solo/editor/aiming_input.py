"""Turns pointer and key events into the aim of the builder's piece, or of the buoy that is carried."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace

from boardgames.ui.events import Key, Pointer
from stacker.raft import aiming
from stacker.raft.pose import Poses, Vec2
from stacker.solo.editor.builder import Builder
from stacker.solo.editor.buoy_placing import BuoyPlacer
from stacker.solo.editor.free_placing import UNSUPPORTED
from stacker.turn import intents
from stacker.view import input_mapping, key_actions, picking
from stacker.view.input_mapping import ARROWS, CONFIRM_KEYS
from stacker.view.picking import Projection
from stacker.view.scene3d.scene_frame import sea_poses

# A spot at which the piece rests this long is one that the builder intended.
_REST_SECONDS = 0.2


class AimingInput:
    """`pointed` is the piece that a click would take. With `on_buoys`, the input goes to the buoys."""

    def __init__(
        self,
        builder: Builder,
        buoys: BuoyPlacer,
        projection: Callable[[], Projection],
        pointer: Callable[[], Vec2],
    ) -> None:
        self._builder, self._buoys, self._projection, self._pointer = builder, buoys, projection, pointer
        self.on_buoys = self.fine = self._follows_pointer = False
        self.pointed: int | None = None
        self._pointer_left_at = -100.0, -100.0
        self._intended, self._rest_seconds = builder.spot, 0.0

    def advance(self, dt: float, over_hud: bool) -> bool:
        """On its way to a button, a piece returns to where it last rested. Returns whether it did."""
        builder = self._builder
        supported = not (builder.ghost and builder.ghost.fault in UNSUPPORTED)
        self._rest_seconds += dt
        if supported and self._rest_seconds >= _REST_SECONDS:
            self._intended = builder.spot
        if not (self._follows_pointer and over_hud):
            return False
        self._follows_pointer, self.pointed = False, None
        if not supported:
            builder.aim(replace(self._intended, yaw=builder.spot.yaw))
        return True

    def refresh(self) -> None:
        """Keeps the aim under a pointer that lies still, after the camera or the raft has changed."""
        self.pointed = None
        if self._follows_pointer:
            self._point()

    def on_pointer(self, event: Pointer) -> None:
        position = event.x, event.y
        if event.kind == "move":
            slack = math.dist(position, self._pointer_left_at) <= input_mapping.POINTER_SLACK_UNITS
            if self._follows_pointer or not slack:
                self._follows_pointer, self._rest_seconds = True, 0.0
                self._point()
        elif event.kind == "wheel":
            self.send(input_mapping.rotation(event.wheel, event.shift))
        elif event.kind == "down" and event.button == "left" and not event.double:
            self.send(intents.Confirm())

    def on_key(self, key: Key) -> bool:
        if key.name in CONFIRM_KEYS:
            self.send(intents.Confirm())
        elif key.name in ARROWS and self._builder.candidates and not self.on_buoys:
            self._cycle(-1 if key.name in ("arrow_left", "arrow_up") else 1)
        elif key.name in ARROWS:
            self.nudge(*ARROWS[key.name], input_mapping.nudge_millimetres(key))
        elif key.means(key_actions.TURN_LEFT) or key.means(key_actions.TURN_RIGHT):
            self.send(input_mapping.rotation(1 if key.means(key_actions.TURN_LEFT) else -1, key.shift))
        else:
            return False
        return True

    def send(self, intent: intents.Intent) -> None:
        """Takes `Rotate` and `Confirm`, as the aiming pad sends them."""
        builder, buoys = self._builder, self._buoys
        if isinstance(intent, intents.Rotate):
            builder.aim(replace(builder.spot, yaw=(builder.spot.yaw + intent.degrees) % 360))
        elif self.on_buoys and buoys.carried is not None:
            buoys.drop()
        elif self.on_buoys:
            self._take_nearest_buoy()
        elif builder.release and builder.release.computed:
            builder.finish()
        elif self.pointed is not None and self.pointed in builder.candidates:
            builder.take(self.pointed)
        else:
            builder.place()

    def nudge(self, right: int, away: int, millimetres: float) -> None:
        """Moves along whichever of the raft's axes lie nearest to the camera's."""
        self._stop_following()
        step = complex(right, away) * millimetres * 1j ** (round(self._projection().camera.yaw / 90) % 4)
        spot, (x, y) = self._builder.spot, self._buoys.place
        if self.on_buoys:
            self._buoys.aim(x + step.real, y + step.imag)
        else:
            self._builder.aim(replace(spot, x=spot.x + step.real, y=spot.y + step.imag))

    def toggle_fine(self) -> None:
        self.fine = not self.fine

    def candidate_poses(self) -> Poses:
        state = self._builder.state
        poses = {**sea_poses(state), **state.poses}
        return {piece: poses[piece] for piece in self._builder.candidates}

    def _stop_following(self) -> None:
        self._follows_pointer, self._pointer_left_at = False, self._pointer()

    def _cycle(self, step: int) -> None:
        self._stop_following()
        order = picking.left_to_right(self.candidate_poses(), self._projection(), only_visible=False)
        index = order.index(self.pointed) + step if self.pointed in order else min(step, 0)
        self.pointed = order[index % len(order)]

    def _take_nearest_buoy(self) -> None:
        project, water = self._projection().project, self._builder.state.kit.base.water_level
        misses = [
            (math.dist(project((*buoy, z)), self._pointer()), index)
            for index, buoy in enumerate(self._buoys.goal.buoys)
            for z in (0.0, water / 2, water)
        ]
        if misses:
            self._buoys.take(min(misses)[1])
            self.refresh()

    def _point(self) -> None:
        builder = self._builder
        if self.on_buoys:
            self._buoys.aim(*self._under_pointer())
        elif builder.piece is None:
            kit = builder.state.kit
            self.pointed = picking.pick(kit, self.candidate_poses(), self._projection(), self._pointer())
        elif not builder.release:
            x, y = self._under_pointer()
            builder.aim(replace(builder.spot, x=x, y=y))

    def _under_pointer(self) -> Vec2:
        builder, projection = self._builder, self._projection()
        ray = projection.camera.eye, projection.direction(self._pointer())
        if not (builder.held and builder.held_ghost):
            return aiming.aim(builder.state, *ray)
        plank, poses = builder.held.plank, builder.held_ghost.poses
        u, v = aiming.aim_on_plank(replace(builder.state, plank=plank, poses=poses), *ray)
        return poses[plank].to_world(u, v, builder.state.kit.plank.size[2] / 2)[:2]
