"""Texts that several games show."""

from collections.abc import Sequence
from typing import TypeAlias

from boardgames.core.i18n import _

# A line of the move log: the seat that it is about, or None, and the text.
LogLine: TypeAlias = tuple[int | None, str]


def who_won(names: Sequence[str]) -> str:
    if len(names) == 1:
        return _("{name} wins!").format(name=names[0])
    return _("{names} and {last} share the win!").format(names=", ".join(names[:-1]), last=names[-1])
