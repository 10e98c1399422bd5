"""What the result, the scoreboard and the launcher say about a series."""

from __future__ import annotations

from boardgames.core.i18n import _, isolated
from boardgames.core.series import Series


def progress(series: Series) -> str:
    """For example "After game 2 of 3"."""
    played, agreed = len(series.games), len(series.entry.games)
    if not agreed:
        return _("After game {number}").format(number=played)
    return (
        _("Final score")
        if series.over
        else _("After game {number} of {count}").format(number=played, count=agreed)
    )


def tally(series: Series) -> str:
    """For example "Ann 2, Ben 1"."""
    return ", ".join(f"{isolated(series.members[each].name)} {series.wins[each]}" for each in series.ranking)


def champions(series: Series) -> str:
    names = [series.members[member].name for member in series.leaders]
    if len(names) == 1:
        return _("{name} is the champion!").format(name=names[0])
    if len(names) == len(series.members):
        return _("All level: everyone is a champion!")
    others = ", ".join(map(isolated, names[:-1]))
    return _("{names} and {last} share the title!").format(names=others, last=names[-1])


def tie_break(series: Series) -> str:
    """Says so if places decided the title, and is empty otherwise."""
    level = series.wins.count(max(series.wins))
    return _("Level on wins: the better places decide.") if level > len(series.leaders) else ""
