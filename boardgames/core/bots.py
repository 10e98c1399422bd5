"""Computer players: the interface that a bot implements, and the registry of the bots on offer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Protocol, TypeVar

from boardgames.core.errors import Refusal
from boardgames.core.i18n import N_, _
from boardgames.core.json_fields import quote

View_contra = TypeVar("View_contra", contravariant=True)
Move_co = TypeVar("Move_co", covariant=True)


class Bot(Protocol[View_contra, Move_co]):
    """Chooses moves. It keeps nothing between calls, so a resumed game goes on as it would have."""

    def plan(self, view: View_contra, chance: Random) -> Sequence[Move_co]:
        """Returns one or more moves for the seat whose view this is. The first must be legal.

        The others are played in order, until one is illegal or another seat is to move.
        """


@dataclass(frozen=True)
class BotProfile:
    """Describes a bot for every game. `Game.make_bot` builds the `Bot` that plays this way."""

    # Stored in records and typed on the command line, so it never changes.
    id: str
    # Untranslated (`N_`).
    label: str
    # The playing strength: "random", "easy", "normal" or "hard".
    level: str


@dataclass(frozen=True)
class LevelBot(Generic[View_contra, Move_co]):
    """A `Bot` made from a function `(level, view, chance) -> moves`."""

    plan_at_level: Callable[[str, View_contra, Random], Sequence[Move_co]]
    level: str

    def plan(self, view: View_contra, chance: Random) -> Sequence[Move_co]:
        return self.plan_at_level(self.level, view, chance)


# By id, in the order in which they are offered.
BOTS: Mapping[str, BotProfile] = {
    profile.id: profile
    for profile in (
        BotProfile("random", N_("Random"), level="random"),
        BotProfile("easy", N_("Easy"), level="easy"),
        BotProfile("normal", N_("Normal"), level="normal"),
        BotProfile("hard", N_("Hard"), level="hard"),
    )
}
HINT_BOT = "hard"


def find_bot(bot_id: str) -> BotProfile:
    """Raises Refusal, with the ids on offer, if there is no such bot."""
    if bot_id not in BOTS:
        message = _("There is no bot {bot}. Choose from: {choices}.")
        raise Refusal(message.format(bot=quote(bot_id), choices=", ".join(BOTS)))
    return BOTS[bot_id]
