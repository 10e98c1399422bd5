"""What one frame shows: an onlooker's view of the game, and the progress of the last move's animation."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from boardgames.core.match import Match
from boardgames.pool.moves import LayTowel, Move
from boardgames.pool.state import State, View, view_of

PoolMatch: TypeAlias = Match[State, Move, int | None, View]


@dataclass(frozen=True)
class Snapshot:
    names: tuple[str, ...]
    move_count: int
    before: State  # before the last move
    state: State
    towels_in_pool: tuple[int, ...] = ()  # whose towels are in the pool, oldest first
    progress: float = 1.0  # of the last move's animation, from 0 to 1

    @staticmethod
    def of(match: PoolMatch, move_count: int) -> Snapshot:
        towels_in_pool = []
        for step, before in zip(match.history[:move_count], match.states, strict=False):
            if isinstance(step.move, LayTowel):
                owner = before.lawn.owner(before.rules.place_of[step.move.lounger])
                towels_in_pool += [] if owner is None else [owner]
        before, state = (
            view_of(match.states[index], None).state for index in (max(0, move_count - 1), move_count)
        )
        return Snapshot(
            tuple(player.name for player in match.players), move_count, before, state, tuple(towels_in_pool)
        )

    @property
    def is_reveal(self) -> bool:
        return bool(self.state.turn and not self.before.turn)

    @property
    def laid_place(self) -> int | None:
        """The place on which the last move laid a towel, or None."""
        seat = self.before.seat
        gained = 0 if seat is None else self.state.lawn.towels[seat] & ~self.before.lawn.towels[seat]
        return gained.bit_length() - 1 if gained else None

    @property
    def is_swap(self) -> bool:
        return self.laid_place is not None and self.before.lawn.free == self.state.lawn.free

    @property
    def moves_luigi(self) -> bool:
        return self.before.lawn.luigis != self.state.lawn.luigis

    @property
    def seconds(self) -> float:
        """The length of the last move's animation."""
        if self.is_reveal:
            return 2.2
        if self.laid_place is None:
            return 0.3
        return 1.4 if self.moves_luigi else 0.5

    def progress_between(self, begins: float, ends: float) -> float:
        """The progress, from 0 to 1, of the part of the animation between these two times in seconds."""
        return (
            1.0
            if self.progress >= 1
            else min(1.0, max(0.0, (self.progress * self.seconds - begins) / (ends - begins)))
        )
