"""The names, face and manner of the bots of each level. None of it changes how a bot plays."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol

from boardgames.core.bots import find_bot
from boardgames.core.i18n import N_, _


class Seated(Protocol):
    """What this module needs of a `Player`."""

    @property
    def name(self) -> str: ...
    @property
    def bot(self) -> str | None: ...


@dataclass(frozen=True)
class Character:
    """There is a name for each seat of the largest table. The other texts are untranslated (`N_`)."""

    names: tuple[str, ...]
    # An SVG file under assets/.
    face: str
    manner: str
    thinking: str
    after_winning: str
    after_losing: str


_BY_LEVEL = {
    "random": Character(
        ("Kiki", "Koko", "Kuno", "Kalle", "Kasimir", "Kuki"),
        "bots/crab.svg",
        N_("picks at random"),
        N_("{name} is tossing a coin…"),
        N_("Oh! Is that how it goes?"),
        N_("Wheee! Again, again!"),
    ),
    "easy": Character(
        ("Sunny", "Susu", "Sprotte", "Silas", "Selma", "Sami"),
        "bots/seal.svg",
        N_("is cheerful and careless"),
        N_("{name} is having a go…"),
        N_("I won? I won!"),
        N_("That was fun. You are good at this!"),
    ),
    "normal": Character(
        ("Pablo", "Pepper", "Pina", "Piet", "Polly", "Pascal"),
        "bots/penguin.svg",
        N_("is calm and steady"),
        N_("{name} is weighing it up…"),
        N_("Steady does it."),
        N_("Well played. One more round?"),
    ),
    "hard": Character(
        ("Octavia", "Otto", "Olga", "Odin", "Oona", "Orlando"),
        "bots/octopus.svg",
        N_("always has a plan"),
        N_("{name} is hatching a plan…"),
        N_("All according to plan."),
        N_("Hm. I did not see that coming."),
    ),
}


def character_of(bot_id: str) -> Character:
    return _BY_LEVEL[find_bot(bot_id).level]


def thinking_text(bot: Seated) -> str:
    """The prompt while a bot decides."""
    assert bot.bot is not None
    return _(character_of(bot.bot).thinking).format(name=bot.name)


def remark(player: Seated, won: bool) -> str:
    """What a bot says at the end of a game. It is "" for a person."""
    if player.bot is None:
        return ""
    character = character_of(player.bot)
    return _(character.after_winning if won else character.after_losing)
