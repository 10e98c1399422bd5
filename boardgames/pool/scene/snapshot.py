"""One point of a game as an onlooker sees it, and how far the move that led there has been shown."""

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
    number: int  # of moves so far
    before: State
    state: State
    drifting: tuple[int, ...] = ()  # whose towels are in the pool, oldest first
    t: float = 1.0

    @staticmethod
    def of(match: PoolMatch, number: int) -> Snapshot:
        drifting = []
        for step, before in zip(match.history[:number], match.states, strict=False):
            if isinstance(step.move, LayTowel):
                owner = before.lawn.owner(before.rules.place_of[step.move.lounger])
                drifting += [] if owner is None else [owner]
        before, state = (view_of(match.states[index], None).state for index in (max(0, number - 1), number))
        return Snapshot(
            tuple(player.name for player in match.players), number, before, state, tuple(drifting)
        )

    @property
    def is_reveal(self) -> bool:
        return bool(self.state.turn and not self.before.turn)

    @property
    def laid_place(self) -> int | None:
        """Where the move put a towel, if it did."""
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
        """How long the move takes to show."""
        if self.is_reveal:
            return 2.2
        if self.laid_place is None:
            return 0.3
        return 1.4 if self.moves_luigi else 0.5

    def part(self, begins: float, ends: float) -> float:
        """From 0 to 1 between these seconds of the move."""
        return 1.0 if self.t >= 1 else min(1.0, max(0.0, (self.t * self.seconds - begins) / (ends - begins)))
