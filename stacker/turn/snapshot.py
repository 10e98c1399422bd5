"""What the turn controller is doing at one moment, for whoever draws it."""

from __future__ import annotations

from dataclasses import dataclass

from stacker.raft.moves import Move
from stacker.raft.pose import Poses
from stacker.raft.state import State
from stacker.turn.aim import Aim
from stacker.turn.live_hold import LiveHold
from stacker.turn.playback import Playback

# How long the cost of a fall is shown.
PENALTY_SECONDS = 1.7


@dataclass(frozen=True)
class BotMove:
    """A bot's next move, with the poses to which it carries pieces."""

    move: Move
    poses: Poses


@dataclass(frozen=True)
class TurnSnapshot:
    """At most one of `aim`, `bot_move` and `playback` is set. Read them only: intents change them."""

    # The state that is shown. It lags behind the match while a move plays out.
    state: State
    aim: Aim | None
    bot_move: BotMove | None
    playback: Playback | None
    # From 0 to 1 while the cost of a fall is shown, after its playback; otherwise None.
    penalty_progress: float | None
    # Whether a bot's plan or a hint is being computed.
    thinking: bool
    # Whether the worker is checking a move or computing its physics.
    resolving: bool
    can_step_back: bool
    # Set, beside `playback`, while a person can still let go or take back.
    hold: LiveHold | None = None

    @property
    def giving_up(self) -> bool:
        """Whether the worker is confirming that no place is legal."""
        return self.resolving and self.playback is None
