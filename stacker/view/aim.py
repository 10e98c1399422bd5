"""A person's aim: which piece they would take, or where the piece in hand would land."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TypeAlias

from boardgames.core.i18n import _
from stacker.raft import room_search
from stacker.raft.aiming import aim, aim_on_plank
from stacker.raft.moves import Lay, Move, PutChest, Stand, TakeFigure, TakePlank, rounded
from stacker.raft.pieces import FIGURES, Pose, Vec2, Vec3
from stacker.raft.placing import OVER_WATER, Ghost, ghost, hold
from stacker.raft.state import Phase, State
from stacker.view import picking
from stacker.view.scene3d.camera import CameraPose
from stacker.view.scene3d.scene_frame import sea_poses
from stacker.view.scout import Scout

Spot: TypeAlias = Lay | Stand | PutChest

# A spot at which the pointer rests this long is one that the player meant.
_DWELL_SECONDS = 0.2
_HINT_SNAP_MM = 3.0
_FURTHEST_MM = 400.0
# On all but a crowded raft, a place for the plank is among the first few that the rules try.
_FIRST_TRIES = 8
_SEARCH_SECONDS_A_FRAME = 0.004
# With the piece lying still, little else needs the frame.
_SEARCH_SECONDS_AT_REST = 0.012
# The search is offered to whoever has been refused for this long.
_LOST_AFTER_SECONDS = 2.0


class Aim:
    """Made anew for each state. `choice` is set while taking, `spot` and `ghost` while placing."""

    def __init__(self, state: State, start: Lay | None = None, camera_yaw: float = 0.0) -> None:
        self.state = state
        self.choice: int | None = None
        self.spot: Spot | None = None
        self.ghost: Ghost | None = None
        self.hint: Move | None = None
        # The last place that `find_room` gave.
        self.room: Spot | None = None
        # No legal place is left.
        self.stuck = False
        self._dwelt = self._refused_for = 0.0
        self._scout = Scout(state) if state.phase is Phase.LAY else None
        # How many of the scout's places were shown, and whether the next is awaited.
        self._shown, self._wanted = 0, False
        if state.phase in (Phase.LAY, Phase.STAND, Phase.CHEST):
            self.put(self._first_spot(start, camera_yaw))
        self._meant: Spot | None = self.spot
        self._wanted = start is None and self.searching

    @property
    def piece(self) -> int | None:
        """The piece that is being placed."""
        state = self.state
        if state.phase is Phase.CHEST:
            return state.next_chest
        return {Phase.LAY: state.plank, Phase.STAND: state.figure}.get(state.phase)

    @property
    def move(self) -> Move | None:
        """What a click would play."""
        if self.choice is None:
            return self.spot
        return TakeFigure(FIGURES.index(self.choice)) if self.choice in FIGURES else TakePlank(self.choice)

    @property
    def searching(self) -> bool:
        return self._scout is not None and self._scout.looking

    @property
    def seeking_room(self) -> bool:
        """Whether the plank will go to the next place that is found."""
        return self._wanted

    @property
    def lost(self) -> bool:
        """Whether the player seems unable to find a place for the plank."""
        return self._refused_for >= _LOST_AFTER_SECONDS and not self.stuck

    def candidates(self) -> dict[int, Pose]:
        """What may be taken now."""
        state = self.state
        pieces = {Phase.FIGURE: state.figures_to_take, Phase.PLANK: state.sea_planks}.get(state.phase, ())
        poses = {**sea_poses(state), **state.poses}
        return {piece: poses[piece] for piece in pieces}

    def point(self, camera_pose: CameraPose, pointer: Vec2, size: Vec2) -> None:
        state, spot = self.state, self.spot
        if spot is None:
            # Anything in the sea will do, so there the nearest is taken however far off the pointer is.
            anywhere = state.phase is Phase.PLANK
            self.choice = picking.pick(state.kit, self.candidates(), camera_pose, pointer, size, anywhere)
            return
        locate = aim if isinstance(spot, Lay) else aim_on_plank
        place = locate(state, camera_pose.eye, camera_pose.ray(*pointer, size))
        if isinstance(self.hint, type(spot)) and math.dist(place, _place(self.hint)) < _HINT_SNAP_MM:
            place = _place(self.hint)
        self.put(type(spot)(*place, spot.yaw))

    def cycle(self, step: int, camera_pose: CameraPose, size: Vec2) -> None:
        """To the next candidate in sight, from left to right."""
        places = {
            piece: camera_pose.project(pose.position, size) for piece, pose in self.candidates().items()
        }
        seen = [
            piece for piece, (x, y) in places.items() if 0.2 < x / size[0] < 0.95 and 0.15 < y / size[1] < 0.9
        ]
        order = sorted(seen if seen and self.state.phase is Phase.PLANK else places, key=places.__getitem__)
        if self.choice in order:
            self.choice = order[(order.index(self.choice) + step) % len(order)]
        elif order:
            self.choice = order[0 if step > 0 else -1]

    def turn(self, degrees: float) -> None:
        if self.spot:
            self.put(replace(self.spot, yaw=self.spot.yaw + degrees))
            self._meant = self._meant and replace(self._meant, yaw=self.spot.yaw)

    def nudge(self, right: float, up: float, camera_pose: CameraPose) -> None:
        """Millimetres along whichever of the spot's own axes lie nearest to the screen's."""
        spot = self.spot
        if spot is None:
            return
        along = (1.0, 0.0, 0.0) if isinstance(spot, Lay) else self._plank().axes()[0]
        quarters = round((camera_pose.yaw - math.degrees(math.atan2(along[1], along[0]))) / 90)
        step = complex(right, up) * 1j ** (quarters % 4)
        a, b = _place(spot)
        self.put(type(spot)(a + step.real, b + step.imag, spot.yaw))
        self._meant = self.spot

    def update(self, dt: float) -> bool:
        """Says whether there is something new to show."""
        self._dwelt += dt
        resting = self._dwelt >= _DWELL_SECONDS
        if resting and not self._astray:
            self._meant = self.spot
        scout, before = self._scout, (self.spot, self.stuck, self.lost, self._wanted)
        if scout is None:
            return False
        if self.ghost and self.ghost.reason not in (None, _(OVER_WATER)):
            self._refused_for += dt
        scout.look(_SEARCH_SECONDS_AT_REST if resting else _SEARCH_SECONDS_A_FRAME)
        self.stuck = scout.in_vain
        if self._wanted and not scout.looking:
            self._wanted = False
            if scout.found:
                self.put(scout.found[self._shown % len(scout.found)])
                self._meant, self._shown = self.spot, self._shown + 1
                if self.lost:
                    # Marked like a hint, so that the pointer can find its way back to it.
                    self.hint = self.room = self.spot
        return before != (self.spot, self.stuck, self.lost, self._wanted)

    def find_room(self) -> None:
        """Takes the plank to a legal place, another each time. It says nothing of whether that will hold."""
        if self._scout:
            self._wanted = True
            if self._shown >= len(self._scout.found):
                self._scout.go_on()

    def withdraw(self) -> None:
        """The pointer has gone to a button: the piece returns from the way there to where it was meant."""
        if self.spot is None:
            self.choice = None
        elif self._astray and self._meant:
            self.put(self._meant)

    def put(self, spot: Spot) -> None:
        # Rounded as the move will be, so that the ghost is the very pose that is let go.
        a, b = (rounded(min(max(value, -_FURTHEST_MM), _FURTHEST_MM)) for value in _place(spot))
        spot = type(spot)(a, b, rounded((spot.yaw + 180) % 360 - 180))
        if spot != self.spot:
            self.spot, self.ghost, self._dwelt = spot, ghost(self.state, spot), 0.0
            # A place that is found late must not snatch the plank from whoever has begun to aim.
            self._wanted = False

    def follow(self, hint: Move) -> None:
        self.hint = hint
        if isinstance(hint, TakeFigure):
            self.choice = hint.piece
        elif isinstance(hint, TakePlank):
            self.choice = hint.plank
        elif isinstance(hint, Lay | Stand | PutChest):
            self.put(hint)
            self.hint = self._meant = self.spot

    @property
    def _astray(self) -> bool:
        return self.ghost is not None and self.ghost.reason is not None and not self.ghost.support

    def _plank(self) -> Pose:
        assert self.state.plank is not None and self.ghost is not None
        return {**self.state.poses, **self.ghost.poses}[self.state.plank]

    def _first_spot(self, start: Lay | None, camera_yaw: float) -> Spot:
        """Where the piece is before it is aimed: somewhere legal, or a plank where it was held before."""
        state = self.state
        if state.phase is Phase.STAND:
            assert state.lay is not None
            legal = hold(state, state.lay)[1] or Stand(0, 0, 0)
            facing = replace(legal, yaw=round((camera_yaw - state.lay.yaw) / 90) * 90)
            return legal if ghost(state, facing).reason else facing
        if state.phase is Phase.CHEST:
            chest = room_search.find_chest(state)
            self.stuck = chest is None
            return chest or PutChest(0, 0, 0)
        assert self._scout is not None
        self._scout.look(0, _FIRST_TRIES)
        return start or next(iter(self._scout.found), Lay(0, 0, 0))


def _place(spot: Spot) -> Vec2:
    return (spot.x, spot.y) if isinstance(spot, Lay) else (spot.u, spot.v)


def foot_of(state: State, piece: int, pose: Pose) -> Vec3:
    return pose.to_world(0, 0, -state.kit.shape(piece).centre_height)
