"""A person's aim: which piece they would take, or where the piece that they are placing would land."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from boardgames.core.i18n import _
from stacker.raft import aiming
from stacker.raft.moves import Lay, Move, PutChest, Stand, TakeFigure, TakePlank, rounded
from stacker.raft.placing import OVER_WATER, Ghost, ghost, hold
from stacker.raft.pose import Pose, Vec2
from stacker.raft.state import Phase, State
from stacker.turn import intents

Spot: TypeAlias = Lay | Stand | PutChest

# A spot at which the piece rests this long is one that the player intended.
_REST_SECONDS = 0.2
# The search for room usually answers within this time.
_QUICK_SEARCH_SECONDS = 0.2
_HINT_SNAP_MM = 3.0
_FURTHEST_MM = 400.0
_OFFER_ROOM_AFTER_SECONDS = 2.0
SEARCHED_PHASES = (Phase.LAY, Phase.CHEST)


class Aim:
    """The aim for one state. `selected` is set while taking a piece, and `spot` while placing one."""

    def __init__(self, state: State, last_lay: Lay | None = None, camera_yaw: float = 0.0) -> None:
        """A plank starts at `last_lay`. A figure starts with its face to the camera."""
        self.state = state
        self.selected: int | None = None
        self.spot: Spot | None = None
        self._ghost: Ghost | None = None
        self.hint: Move | None = None
        # Whether `hint` is a place from "Find room", which says nothing of whether the stack will hold.
        self.hint_is_room = False
        self.no_room = False
        # Whether "Find room" was asked for and has no answer yet.
        self.finding_room = False
        self._room_unknown = state.phase in SEARCHED_PHASES
        self._places_shown = 0
        self._rest_seconds = self._refused_seconds = 0.0
        if state.phase is Phase.LAY:
            self._move_to(last_lay or Lay(0, 0, 0))
        elif state.phase is Phase.STAND:
            self._move_to(_first_stand(state, camera_yaw))
        elif state.phase is Phase.CHEST:
            self._move_to(PutChest(0, 0, 0))
        self._intended: Spot | None = self.spot
        # Until the player aims, the piece goes to the first legal place that the search finds.
        self._unaimed = state.phase is Phase.CHEST or (state.phase is Phase.LAY and last_lay is None)

    @property
    def piece(self) -> int | None:
        """The piece that is being placed."""
        state = self.state
        if state.phase is Phase.CHEST:
            return state.next_chest
        return {Phase.LAY: state.plank, Phase.STAND: state.figure}.get(state.phase)

    @property
    def candidates(self) -> tuple[int, ...]:
        """The pieces that may be selected."""
        state = self.state
        return {Phase.FIGURE: state.figures_to_take, Phase.PLANK: state.sea_planks}.get(state.phase, ())

    @property
    def move(self) -> Move | None:
        """What `Confirm` would play."""
        kit, piece = self.state.kit, self.selected
        if piece is None:
            return self.spot
        return TakeFigure(kit.figure_index(piece)) if kit.is_figure(piece) else TakePlank(piece)

    @property
    def ghost(self) -> Ghost | None:
        """What to draw at `spot`. A refused starting spot waits briefly for the search, so no red flashes."""
        about_to_move = self._unaimed and self._room_unknown and self._rest_seconds < _QUICK_SEARCH_SECONDS
        return None if about_to_move and self.refusal else self._ghost

    @property
    def refusal(self) -> str | None:
        """Why the rules forbid the spot."""
        return self._ghost.reason if self._ghost else None

    @property
    def awaits_search(self) -> bool:
        """Whether the search for room may still change this aim."""
        return self._room_unknown or self.finding_room

    @property
    def offers_room(self) -> bool:
        """Whether the plank has been refused for long enough to offer "Find room"."""
        return self._refused_seconds >= _OFFER_ROOM_AFTER_SECONDS and not self.no_room

    @property
    def appearance_key(self) -> tuple[object, ...]:
        """Compares unequal whenever the aim has to be drawn anew."""
        return self.move, self.hint, self.ghost is None, self.no_room, self.offers_room, self.finding_room

    def handle(self, intent: intents.AimIntent) -> None:
        """An intent that does not suit the step, such as rotating while taking a figure, does nothing."""
        match intent, self.spot:
            case intents.Suggest(move), _:
                self._suggest(move)
            case intents.Select(piece), None:
                self.selected = piece if piece in self.candidates else None
            case intents.Cycle(step, order), None:
                self._cycle(step, [piece for piece in order if piece in self.candidates])
            case intents.StopPointing(), None:
                self.selected = None
            case _, spot if spot is not None:
                self._adjust(intent, spot)

    def return_to(self, spot: Spot) -> None:
        """Puts the piece where the player had it before taking it back."""
        self._move_to(spot)
        self._intended, self._unaimed = self.spot, False

    def advance(self, dt: float, places: Sequence[Spot], search_finished: bool) -> None:
        """Lets time pass. `places` are the legal places that the search for room has found so far."""
        self._rest_seconds += dt
        if self._rest_seconds >= _REST_SECONDS and not self._unsupported:
            self._intended = self.spot
        if self.state.phase not in SEARCHED_PHASES:
            return
        if self.state.phase is Phase.LAY and self.refusal not in (None, _(OVER_WATER)):
            self._refused_seconds += dt
        self._room_unknown = not (places or search_finished)
        self.no_room = search_finished and not places
        if self.finding_room and (search_finished or self._places_shown < len(places)):
            self.finding_room = False
            if places:
                # Marked like a hint, so that the pointer can snap back to it.
                self._suggest(places[self._places_shown % len(places)], is_room=True)
                self._places_shown += 1
        elif self._unaimed and places:
            self._move_to(places[0])
            self._intended, self._unaimed = self.spot, False

    def _adjust(self, intent: intents.AimIntent, spot: Spot) -> None:
        match intent:
            case intents.Point(origin, direction):
                locate = aiming.aim if isinstance(spot, Lay) else aiming.aim_on_plank
                position = locate(self.state, origin, direction)
                hint = self.hint
                if isinstance(hint, type(spot)) and math.dist(position, _position(hint)) < _HINT_SNAP_MM:
                    position = _position(hint)
                self._move_to(type(spot)(*position, spot.yaw))
            case intents.StopPointing() if self._unsupported and self._intended:
                self._move_to(self._intended)
            case intents.Rotate(degrees):
                self._move_to(replace(spot, yaw=spot.yaw + degrees))
                self._intended = self._intended and replace(self._intended, yaw=spot.yaw + degrees)
            case intents.Nudge():
                self._nudge(intent, spot)
            case intents.FindRoom():
                self.finding_room = isinstance(spot, Lay)

    def _cycle(self, step: int, order: Sequence[int]) -> None:
        if self.selected in order:
            self.selected = order[(order.index(self.selected) + step) % len(order)]
        elif order:
            self.selected = order[0 if step > 0 else -1]

    def _nudge(self, nudge: intents.Nudge, spot: Spot) -> None:
        """Moves along whichever of the spot's own axes lie nearest to the camera's."""
        along = (1.0, 0.0, 0.0) if isinstance(spot, Lay) else self._plank_pose().axes()[0]
        quarters = round((nudge.camera_yaw - math.degrees(math.atan2(along[1], along[0]))) / 90)
        step = complex(nudge.right, nudge.away) * 1j ** (quarters % 4)
        a, b = _position(spot)
        self._move_to(type(spot)(a + step.real, b + step.imag, spot.yaw))
        self._intended = self.spot

    def _suggest(self, move: Move, is_room: bool = False) -> None:
        self.hint, self.hint_is_room, self._unaimed = move, is_room, False
        if isinstance(move, TakeFigure):
            self.selected = self.state.kit.figure_ids[move.index]
        elif isinstance(move, TakePlank):
            self.selected = move.plank
        elif isinstance(move, Lay | Stand | PutChest):
            self._move_to(move)
            self.hint = self._intended = self.spot

    def _move_to(self, spot: Spot) -> None:
        # Rounded as the move will be, so that the ghost is exactly the pose that is let go.
        a, b = (rounded(min(max(value, -_FURTHEST_MM), _FURTHEST_MM)) for value in _position(spot))
        spot = type(spot)(a, b, rounded((spot.yaw + 180) % 360 - 180))
        if spot != self.spot:
            self.spot, self._ghost, self._rest_seconds = spot, ghost(self.state, spot), 0.0
            # A place that is found late must not move a piece that the player has begun to aim.
            self._unaimed = self.finding_room = False

    @property
    def _unsupported(self) -> bool:
        """Whether the ghost is refused and has nothing under it, as on the way to a button."""
        return self._ghost is not None and self._ghost.reason is not None and not self._ghost.support

    def _plank_pose(self) -> Pose:
        assert self.state.plank is not None and self._ghost is not None
        return {**self.state.poses, **self._ghost.poses}[self.state.plank]


def plank_to_draw(state: State) -> TakePlank | None:
    """The plank that comes to a person's hand by itself, if one is due and the choice cannot matter."""
    due = state.phase is Phase.PLANK and not state.advanced.planks_differ
    return TakePlank(state.sea_planks[0]) if due and state.sea_planks else None


def _first_stand(state: State, camera_yaw: float) -> Stand:
    """A legal spot for the figure, facing the camera if that is legal too."""
    assert state.lay is not None
    legal = hold(state, state.lay)[1] or Stand(0, 0, 0)
    facing = replace(legal, yaw=round((camera_yaw - state.lay.yaw) / 90) * 90)
    return legal if ghost(state, facing).reason else facing


def _position(spot: Spot) -> Vec2:
    return (spot.x, spot.y) if isinstance(spot, Lay) else (spot.u, spot.v)
