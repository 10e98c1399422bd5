"""The toolkit's generic match types, with Raft's types filled in."""

from typing import TypeAlias

from boardgames.core.live_match import LiveMatch, MoveApplied
from boardgames.core.match import Match
from stacker.raft.moves import Move
from stacker.raft.outcome import Outcome
from stacker.raft.state import State

RaftMatch: TypeAlias = Match[State, Move, Outcome | None, State]
LiveRaftMatch: TypeAlias = LiveMatch[State, Move, Outcome | None, State]
AppliedMove: TypeAlias = MoveApplied[State, Move, Outcome | None]
