"""The state of a game of Raft. Nothing in it is secret, so it is every seat's view as well."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum

from boardgames.core.handicaps import Handicap
from stacker.raft.goals import Goal
from stacker.raft.kit import FIGURE_COUNT, Kind, Kit
from stacker.raft.moves import Lay, PutChest, Stand
from stacker.raft.pose import Poses
from stacker.raft.ruleset import Ruleset
from stacker.raft.variants import Challenge, FigureRule

# How many of the figures that were taken last must rest.
_RESTING = {FigureRule.ANY: 0, FigureRule.FRESH: 1, FigureRule.ROTA: FIGURE_COUNT - 1}


class Phase(Enum):
    """The step of the turn that comes next."""

    FIGURE = "figure"
    PLANK = "plank"
    LAY = "lay"
    STAND = "stand"
    CHEST = "chest"


class Ending(Enum):
    """Why a game is over. `game_over` decides it."""

    PENALTIES = "penalties"
    NO_PLANKS = "no_planks"
    NO_CHESTS = "no_chests"
    DROPS = "drops"
    LAST_TURN = "last_turn"
    # These three end solo games only.
    FALL = "fall"
    GOAL = "goal"
    OUT_OF_TURNS = "out_of_turns"


@dataclass(frozen=True)
class AdvancedRules:
    """The options of the same names, which a record keeps in its header."""

    no_swap: bool = False
    nails: bool = False
    cracks: bool = False

    @property
    def planks_differ(self) -> bool:
        """Whether the choice of plank can matter. Planks differ only in their nails and cracks."""
        return self.nails or self.cracks


@dataclass(frozen=True)
class State:
    kit: Kit
    ruleset: Ruleset
    advanced: AdvancedRules
    # Every piece on the raft, by id.
    poses: Poses
    # Chests by seat. The first of a supply is placed next; penalties are in the order they fell.
    supply: tuple[tuple[int, ...], ...]
    penalties: tuple[tuple[int, ...], ...]
    sea_planks: tuple[int, ...]
    sea_figures: tuple[int, ...] = ()
    # Who is to move; once the game is over, who moved last.
    seat: int = 0
    turn: int = 1
    phase: Phase = Phase.FIGURE
    # This turn's pieces: in hand until the phase is CHEST, then on the raft.
    figure: int | None = None
    plank: int | None = None
    # Where the plank is held, in the phase STAND.
    lay: Lay | None = None
    # The number of turns that ended in a fall.
    falls: int = 0
    # The most pieces that one fall has sent into the sea.
    biggest_fall: int = 0
    drops_in_a_row: int = 0
    # Chests on the raft after the last turn without a fall.
    stacked: int = 0
    goal: Goal | None = None
    ending: Ending | None = None
    # Whether the option `hand` is `live`.
    live: bool = False
    # How often a piece was taken back in this turn.
    take_backs_used: int = 0
    # The plain form of the last move, if that was taken back and its step is due again.
    taken_back: Stand | PutChest | None = None
    figure_rule: FigureRule = FigureRule.ANY
    # The indexes of the figures that have been taken, this turn's included: each once, the latest last.
    moved: tuple[int, ...] = ()
    challenge: Challenge = Challenge.STACK
    # In Reach, the chests' points after the last turn without a fall.
    points: int = 0
    # What `points` was after each of those turns.
    points_by_turn: tuple[int, ...] = ()
    # One for each seat, or none at all.
    handicaps: tuple[Handicap, ...] = ()
    # Whether this turn has run out of time; the seats whose next late turn closes a penalty slot; and a
    # seat for each slot that has been closed.
    is_late: bool = False
    warned: tuple[int, ...] = ()
    closed_slots: tuple[int, ...] = ()

    @property
    def players(self) -> int:
        return len(self.supply)

    @property
    def in_hand(self) -> tuple[int, ...]:
        held = (self.figure, self.plank)
        return tuple(piece for piece in held if piece is not None and piece not in self.poses)

    @property
    def next_chest(self) -> int:
        return self.supply[self.seat][0]

    @property
    def is_reach(self) -> bool:
        return self.challenge is Challenge.REACH

    @property
    def score(self) -> int:
        """The solo score."""
        return self.points if self.is_reach else self.stacked

    @property
    def last_turn(self) -> int:
        return self.ruleset.reach_turns if self.is_reach else self.ruleset.last_turn

    @property
    def turns_of_rest(self) -> int:
        """For how many turns the option `figures` bars a figure that was taken."""
        return _RESTING[self.figure_rule]

    @property
    def resting_figures(self) -> tuple[int, ...]:
        """The ids that the option `figures` bars from the next lift, the one that is free soonest first."""
        count = self.turns_of_rest
        return tuple(self.kit.figure_ids[index] for index in self.moved[-count:]) if count else ()

    @property
    def figures_to_take(self) -> tuple[int, ...]:
        """Never empty: a figure in the sea comes first, even a resting one if the sea holds no other."""
        figures, resting = self.sea_figures or self.on_raft(Kind.FIGURE), self.resting_figures
        return tuple(figure for figure in figures if figure not in resting) or figures

    @property
    def may_swap(self) -> bool:
        """Whether a swap is both legal and of any use."""
        useful = self.advanced.planks_differ and not self.advanced.no_swap
        return useful and self.phase in (Phase.LAY, Phase.STAND) and bool(self.sea_planks)

    @property
    def take_backs_allowed(self) -> int:
        return self.ruleset.take_backs + self.handicap(self.seat).take_backs

    @property
    def take_backs_left(self) -> int:
        return self.take_backs_allowed - self.take_backs_used if self.live else 0

    @property
    def may_take_back(self) -> bool:
        return self.take_backs_left > 0

    def handicap(self, seat: int) -> Handicap:
        return self.handicaps[seat] if self.handicaps else Handicap()

    def slots(self, seat: int) -> int:
        """How many penalty chests fill this seat's board, and so end the game."""
        return self.ruleset.penalty_limit + self.handicap(seat).slots - self.closed_slots.count(seat)

    def on_raft(self, kind: Kind) -> tuple[int, ...]:
        return tuple(piece for piece in self.kit.ids(kind) if piece in self.poses)

    def with_in_sea(self, pieces: tuple[int, ...]) -> State:
        """This state with the planks and figures among `pieces` added to the sea."""
        planks = {*self.sea_planks, *filter(self.kit.is_plank, pieces)}
        figures = {*self.sea_figures, *filter(self.kit.is_figure, pieces)}
        return replace(self, sea_planks=tuple(sorted(planks)), sea_figures=tuple(sorted(figures)))

    def owner(self, chest: int) -> int:
        """The seat that plays this chest's colour."""
        return self.kit.colour(chest) // len(self.kit.colours_of(0, self.players))
