"""The ladder of solo levels, from the classic game to all advanced rules at once."""

from __future__ import annotations

from dataclasses import dataclass

from boardgames.core.game import Options
from boardgames.core.i18n import N_
from boardgames.core.record import Summary
from boardgames.core.scores import Scores
from stacker.game import GAME
from stacker.raft.variants import DESCRIPTIONS

MODE = "solo"


@dataclass(frozen=True)
class LadderLevel:
    """`title` and `text` are untranslated. `advanced` names the advanced rules that are on."""

    title: str
    text: str
    advanced: tuple[str, ...] = ()

    @property
    def options(self) -> Options:
        return dict.fromkeys(self.advanced, True)

    def runs(self, scores: Scores) -> list[Summary]:
        return scores.history(GAME.info.id, MODE, self.options)


CLASSIC = LadderLevel(N_("Classic"), N_("All 42 chests are yours. The first splash ends the run."))
LEVELS = (
    CLASSIC,
    LadderLevel(N_("No swapping"), N_("A plank once taken may not be swapped."), ("no_swap",)),
    LadderLevel(N_("Cracks"), N_("Nothing may touch a crack."), ("cracks",)),
    LadderLevel(N_("Nails"), N_("Nothing may touch a nail."), ("nails",)),
    LadderLevel(
        N_("Every rule"), N_("Nails, cracks and no swapping, all at once."), ("no_swap", "nails", "cracks")
    ),
)


def level_of(options: Options) -> LadderLevel | None:
    """Returns the level with these options, whatever the hand, or None if the ladder has no such level."""
    if not DESCRIPTIONS.keys().isdisjoint(options):
        return None
    switched_on = {name for name, value in options.items() if value is True}
    return next((level for level in LEVELS if set(level.advanced) == switched_on), None)
