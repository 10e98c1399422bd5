"""The solo challenge: the classic game, and the advanced rules from the mildest to all at once."""

from __future__ import annotations

from dataclasses import dataclass

from boardgames.core.game import Options
from boardgames.core.i18n import N_
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player
from boardgames.core.record import Summary
from boardgames.core.scores import Scores
from stacker.game import GAME
from stacker.raft.pieces import CHESTS

MODE = "solo"


@dataclass(frozen=True)
class Medal:
    title: str
    chests: int
    colour: str


@dataclass(frozen=True)
class LadderLevel:
    title: str
    text: str
    advanced: tuple[str, ...] = ()

    @property
    def options(self) -> Options:
        return dict.fromkeys(self.advanced, True)

    def runs(self, scores: Scores) -> list[Summary]:
        return scores.history(GAME.info.id, MODE, self.options)

    def start(self, player: Player, practice: bool = False) -> AnyMatch:
        return Match.new(GAME, [player], self.options, mode=MODE, practice=practice)


MEDALS = (
    Medal(N_("Bronze"), 10, "#c47a3d"),
    Medal(N_("Silver"), 20, "#8796a6"),
    Medal(N_("Gold"), 30, "#e6a400"),
    Medal(N_("Perfect"), len(CHESTS), "#8b4fd6"),
)
CLASSIC = LadderLevel(N_("Classic"), N_("All 42 chests are yours. The first splash ends the run."))
RUNGS = (
    CLASSIC,
    LadderLevel(N_("No swapping"), N_("A plank once taken may not be swapped."), ("no_swap",)),
    LadderLevel(N_("Cracks"), N_("Nothing may touch a crack."), ("cracks",)),
    LadderLevel(N_("Nails"), N_("Nothing may touch a nail."), ("nails",)),
    LadderLevel(
        N_("Every rule"), N_("Nails, cracks and no swapping, all at once."), ("no_swap", "nails", "cracks")
    ),
)


def next_medal(chests: int) -> Medal | None:
    return next((medal for medal in MEDALS if chests < medal.chests), None)


def level_of(options: Options) -> LadderLevel | None:
    """None for two rules out of three, which keep their own bests off the ladder."""
    switched_on = {name for name, value in options.items() if value}
    return next((rung for rung in RUNGS if set(rung.advanced) == switched_on), None)
