"""A person's aim: which piece they would take, or where the piece that they are placing would land."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from boardgames.core.i18n import _
from stacker.raft import aiming
from stacker.raft.fitting import Spot, position
from stacker.raft.moves import Lay, Move, PutChest, Stand, TakeFigure, TakePlank
from stacker.raft.placing import OVER_WATER, Ghost, ghost, hold
from stacker.raft.pose import Pose
from stacker.raft.room_map import RoomMap
from stacker.raft.rules import figure_fault
from stacker.raft.state import Phase, State
from stacker.turn import intents
from stacker.turn.steering import AimHelp, Steering
from stacker.turn.sway import Sway

# A spot at which the piece rests this long is one that the player intended.
_REST_SECONDS = 0.2
_HINT_SNAP_MM = 3.0
_OFFER_ROOM_AFTER_SECONDS = 2.0
SEARCHED_PHASES = (Phase.LAY, Phase.CHEST)


class Aim:
    """The aim for one state. `selected` is set while taking a piece, and `spot` while placing one."""

    def __init__(
        self,
        state: State,
        last_lay: Lay | None = None,
        camera_yaw: float = 0.0,
        aim_help: Callable[[], AimHelp] = AimHelp,
    ) -> None:
        """A plank starts at `last_lay`, or over the raft's middle. A figure starts facing the camera."""
        self.state, self._aim_help = state, aim_help
        self.selected: int | None = None
        # A figure that is pointed at, and may not be taken.
        self.barred: int | None = None
        self.hint: Move | None = None
        # Whether `hint` is a place from "Find room", which says nothing of whether the stack will hold.
        self.hint_is_room = False
        self.no_room = False
        # Whether "Find room" was asked for and has no answer yet.
        self.finding_room = False
        self._room_unknown = state.phase in SEARCHED_PHASES
        self._places_shown = 0
        self._rest_seconds = self._refused_seconds = 0.0
        self._room_map: RoomMap | None = None
        first = _first_spot(state, last_lay, camera_yaw)
        self._steering = Steering(state, first, aim_help) if first else None
        strength = state.handicap(state.seat).sway
        self._sway = Sway(state, strength) if strength else None
        # Whether the piece is still where the game put it, which is no advice.
        self.unaimed = state.phase is Phase.CHEST or (state.phase is Phase.LAY and last_lay is None)
        self._move_to_first_room(())
        self._intended = self.spot

    @property
    def spot(self) -> Spot | None:
        return self._steering.spot if self._steering else None

    @property
    def room_map(self) -> RoomMap | None:
        """Where the plank can go, once that is known, on a crowded raft and with the help switched on."""
        return self._room_map if self._aim_help().fits else None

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
            return self._swayed(self._steering)[0] if self._steering else None
        return TakeFigure(kit.figure_index(piece)) if kit.is_figure(piece) else TakePlank(piece)

    @property
    def ghost(self) -> Ghost | None:
        """What to draw. It is where `move` would put the piece, or for a moment on its way there."""
        steering, piece = self._steering, self.piece
        if steering is None or piece is None:
            return None
        return steering.glide.apply(self._swayed(steering)[1], piece, self._spot_frame(steering))

    @property
    def refusal(self) -> str | None:
        """Why the rules forbid the spot, or the figure that is pointed at."""
        if self.barred is not None and (fault := figure_fault(self.state, self.barred)):
            return _(fault)
        return self._swayed(self._steering)[1].reason if self._steering else None

    @property
    def busy(self) -> bool:
        """Whether this aim may still change without an intent."""
        return self._room_unknown or self.finding_room or bool(self._steering and self._steering.busy)

    @property
    def offers_room(self) -> bool:
        """Whether the plank has been refused for long enough to offer "Find room"."""
        return self._refused_seconds >= _OFFER_ROOM_AFTER_SECONDS and not self.no_room

    @property
    def appearance_key(self) -> tuple[object, ...]:
        """Compares unequal whenever the aim has to be drawn anew."""
        lag = self._steering and self._steering.glide.lag
        room = self.no_room, self.offers_room, self.finding_room
        return self.move, self.barred, self.hint, lag, self.unaimed, *room

    def handle(self, intent: intents.AimIntent) -> None:
        """An intent that does not suit the step, such as rotating while taking a figure, does nothing."""
        if isinstance(intent, intents.Suggest | intents.Select | intents.Cycle | intents.StopPointing):
            self.barred = None
        match intent, self._steering:
            case intents.Suggest(move), _:
                self._suggest(move)
            case intents.Select(piece), None:
                self.selected = piece if piece in self.candidates else None
                if (
                    self.state.phase is Phase.FIGURE
                    and self.selected is None
                    and piece in self.state.kit.figure_ids
                ):
                    self.barred = piece
            case intents.Cycle(step, order), None:
                self._cycle(step, [piece for piece in order if piece in self.candidates])
            case intents.StopPointing(), None:
                self.selected = None
            case _, Steering() as steering:
                before = steering.spot
                self._adjust(intent, steering)
                if steering.spot != before:
                    # A place that is found late must not move a piece that the player has begun to aim.
                    self._rest_seconds, self.unaimed, self.finding_room = 0.0, False, False

    def return_to(self, spot: Spot) -> None:
        """Puts the piece where the player had it before taking it back."""
        self._put(spot)
        self.unaimed = False

    def advance(
        self, dt: float, places: Sequence[Spot], search_finished: bool, room_map: RoomMap | None = None
    ) -> None:
        """Lets time pass. `places` and `room_map` are what the search for room has found so far."""
        if self._steering is None:
            return
        self._steering.advance(dt)
        if self._sway:
            self._sway.advance(dt, self._steering.spot, self._steering.ghost)
        self._rest_seconds += dt
        if self._rest_seconds >= _REST_SECONDS and not self._unsupported:
            self._intended = self.spot
        if self.state.phase not in SEARCHED_PHASES:
            return
        if self.state.phase is Phase.LAY and self._steering.ghost.fault not in (None, OVER_WATER):
            self._refused_seconds += dt
        if room_map is not None and room_map is not self._room_map:
            self._room_map, self._steering.fitter.known = room_map, room_map.lays
            self._move_to_first_room(())
        self._room_unknown = not (places or search_finished)
        self.no_room = search_finished and not places
        if self.finding_room and (search_finished or self._places_shown < len(places)):
            self.finding_room = False
            if places:
                # Marked like a hint, so that the pointer can snap back to it.
                self._suggest(places[self._places_shown % len(places)], is_room=True)
                self._places_shown += 1
        elif places and self.state.phase is Phase.CHEST:
            self._move_to_first_room(places)

    def _swayed(self, steering: Steering) -> tuple[Spot, Ghost]:
        steady = steering.spot, steering.ghost
        return self._sway.apply(*steady) if self._sway else steady

    def _move_to_first_room(self, chest_places: Sequence[Spot]) -> None:
        """Moves a piece that is refused where it first appears. A plank never leaves the base for that."""
        if not (self._steering and self.unaimed and self.refusal):
            return
        if self.state.phase is Phase.LAY and (found := self._steering.fitter.first_lay()):
            self._put(found[0])
        elif chest_places:
            self._put(chest_places[0])

    def _adjust(self, intent: intents.AimIntent, steering: Steering) -> None:
        spot = steering.spot
        match intent:
            case intents.Point(origin, direction):
                locate = aiming.aim if isinstance(spot, Lay) else aiming.aim_on_plank
                at, hint = locate(self.state, origin, direction), self.hint
                if isinstance(hint, type(spot)) and math.dist(at, position(hint)) < _HINT_SNAP_MM:
                    at = position(hint)
                steering.point(at)
                self.unaimed = False
            case intents.StopPointing() if self._intended and self._intended != spot:
                if self._unsupported or steering.points_past_the_pile:
                    self._put(self._intended)
            case intents.Rotate(degrees):
                steering.rotate(degrees)
                turned = self._intended and replace(self._intended, yaw=steering.spot.yaw)
                self._intended = turned if self._unsupported else steering.spot
            case intents.Nudge():
                self._nudge(intent, steering)
            case intents.FindRoom():
                self.finding_room = isinstance(spot, Lay)

    def _cycle(self, step: int, order: Sequence[int]) -> None:
        if self.selected in order:
            self.selected = order[(order.index(self.selected) + step) % len(order)]
        elif order:
            self.selected = order[0 if step > 0 else -1]

    def _nudge(self, nudge: intents.Nudge, steering: Steering) -> None:
        """Moves along whichever of the spot's own axes lie nearest to the camera's."""
        along = self._spot_frame(steering).axes()[0]
        quarters = round((nudge.camera_yaw - math.degrees(math.atan2(along[1], along[0]))) / 90)
        step = complex(nudge.right, nudge.away) * 1j ** (quarters % 4)
        steering.nudge((step.real, step.imag))
        self._intended = self.spot

    def _suggest(self, move: Move, is_room: bool = False) -> None:
        self.hint, self.hint_is_room, self.unaimed = move, is_room, False
        if isinstance(move, TakeFigure):
            self.selected = self.state.kit.figure_ids[move.index]
        elif isinstance(move, TakePlank):
            self.selected = move.plank
        elif isinstance(move, Lay | Stand | PutChest):
            self._put(move)
            self.hint = self.spot

    def _put(self, spot: Spot) -> None:
        if self._steering:
            self._steering.put(spot)
            self._intended, self._rest_seconds = self.spot, 0.0

    @property
    def _unsupported(self) -> bool:
        """Whether the ghost is refused and has nothing under it, as on the way to a button."""
        return bool(self._steering and self._steering.ghost.fault and not self._steering.ghost.support)

    def _spot_frame(self, steering: Steering) -> Pose:
        """The frame in which the spot's first two numbers count."""
        if isinstance(steering.spot, Lay):
            return Pose(0.0, 0.0, 0.0)
        assert self.state.plank is not None
        return steering.ghost.poses.get(self.state.plank) or self.state.poses[self.state.plank]


def plank_to_draw(state: State) -> TakePlank | None:
    """The plank that comes to a person's hand by itself, if one is due and the choice cannot matter."""
    due = state.phase is Phase.PLANK and not state.advanced.planks_differ
    return TakePlank(state.sea_planks[0]) if due and state.sea_planks else None


def _first_spot(state: State, last_lay: Lay | None, camera_yaw: float) -> Spot | None:
    if state.phase is Phase.STAND:
        return _first_stand(state, camera_yaw)
    spots: dict[Phase, Spot] = {Phase.LAY: last_lay or Lay(0, 0, 0), Phase.CHEST: PutChest(0, 0, 0)}
    return spots.get(state.phase)


def _first_stand(state: State, camera_yaw: float) -> Stand:
    """A legal spot for the figure, facing the camera if that is legal too."""
    assert state.lay is not None
    legal = hold(state, state.lay)[1] or Stand(0, 0, 0)
    facing = replace(legal, yaw=round((camera_yaw - state.lay.yaw) / 90) * 90)
    return legal if ghost(state, facing).reason else facing
