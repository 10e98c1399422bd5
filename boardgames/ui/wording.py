"""Sentences that several games say."""

from collections.abc import Sequence

from boardgames.core.i18n import _


def who_won(names: Sequence[str]) -> str:
    if len(names) == 1:
        return _("{name} wins!").format(name=names[0])
    return _("{names} and {last} share the win!").format(names=", ".join(names[:-1]), last=names[-1])
