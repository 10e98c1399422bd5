"""A person's hold while it is still open: it keeps the physics just ahead of what is shown."""

from __future__ import annotations

from dataclasses import replace

from stacker.raft.moves import MOST_FRAMES_HELD, HandMove, Hold, TakeFigure
from stacker.raft.state import State
from stacker.raft.track import FRAME_RATE

# A hold that ends sooner is a click.
CLICK_SECONDS = 0.2
# The physics cannot be wound back, so a decision takes effect after the frames that were asked for. Two keep
# the worker busy while one is shown. A slow window needs more, to keep up with the clock.
FEWEST_FRAMES_AHEAD, _MOST_FRAMES_AHEAD = 2, 4


class LiveHold:
    def __init__(self, state: State, move: HandMove) -> None:
        self._plain = replace(move, hold=None)
        # The move as it counts unless the player ends it sooner.
        self.move = replace(move, hold=Hold(MOST_FRAMES_HELD))
        self.may_take_back = state.may_take_back and not isinstance(move, TakeFigure)
        self.paused = False
        # The last frame that the worker was asked for.
        self.frames = FEWEST_FRAMES_AHEAD
        self._held_seconds = 0.0

    def advance(self, dt: float, shown_seconds: float) -> bool:
        """Lets time pass. Returns whether `frames` has grown."""
        self._held_seconds += dt
        ahead = min(max(round(dt * FRAME_RATE) + 1, FEWEST_FRAMES_AHEAD), _MOST_FRAMES_AHEAD)
        wanted = min(int(shown_seconds * FRAME_RATE + 1e-6) + ahead, MOST_FRAMES_HELD)
        grown, self.frames = wanted > self.frames, max(wanted, self.frames)
        return grown

    def let_go(self) -> HandMove:
        """The move that letting go makes now."""
        return self._plain if self._held_seconds < CLICK_SECONDS else self.ended(back=False)

    def ended(self, back: bool) -> HandMove:
        return replace(self._plain, hold=Hold(self.frames, back))
