"""What the result screen says: why the game ended, who lost, and which tie-break decided it."""

from __future__ import annotations

from collections.abc import Sequence

from boardgames.core.i18n import _, ngettext
from stacker.raft.ranking import Standing, standings, winners
from stacker.raft.state import Ending, State


def headline(state: State, names: Sequence[str]) -> str:
    if state.is_reach:
        return points(state.points)
    if state.players == 1:
        if state.stacked == len(state.kit.chest_ids):
            return _("A perfect game!")
        return stacked(state.stacked)
    won = winners(state)
    lost = [name for seat, name in enumerate(names) if seat not in won]
    if not lost:
        return _("All level: everyone wins!")
    if len(won) == 1:
        return _("{name} wins!").format(name=names[won[0]])
    text = ngettext("{names} goes overboard. The rest win!", "{names} go overboard. The rest win!", len(lost))
    return text.format(names=_listed(lost))


def overboard(names: Sequence[str]) -> str:
    return ngettext("{names} goes overboard!", "{names} go overboard!", len(names)).format(
        names=_listed(names)
    )


def stacked(count: int) -> str:
    return ngettext("{count} chest stacked", "{count} chests stacked", count).format(count=count)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def solo_score(score: int, is_reach: bool) -> str:
    return points(score) if is_reach else stacked(score)


def penalties(count: int) -> str:
    return ngettext("{count} penalty chest", "{count} penalty chests", count).format(count=count)


def board(state: State, seat: int) -> str:
    """The seat's penalty chests, with its number of slots if the boards differ."""
    count = len(state.penalties[seat])
    if not _boards_differ(state):
        return penalties(count)
    slots = state.slots(seat)
    text = _("{count} of {slots} slots").format(count=min(count, slots), slots=slots)
    return f"{text} +{count - slots}" if count > slots else text


def _boards_differ(state: State) -> bool:
    return len(set(map(state.slots, range(state.players)))) > 1


def detail(standing: Standing) -> str:
    return _("Own chests: {lost} lost, {left} not placed").format(lost=standing.lost, left=standing.left)


def note(state: State, names: Sequence[str]) -> str:
    if state.players == 1 and state.stacked == len(state.kit.chest_ids):
        return _("All 42 chests stand. Now try it with the advanced rules!")
    parts = [_reason(state, names), *(tie_breaks(state, names) if state.players > 1 else ())]
    if _boards_differ(state) and state.ending is not Ending.PENALTIES:
        parts.insert(1, _("The fullest board comes last."))
    return " ".join(part for part in parts if part)


def tie_breaks(state: State, names: Sequence[str]) -> list[str]:
    """Only the last place matters, so only ties for it are explained."""
    ranks = standings(state)
    worst = max(ranks)
    tied = [seat for seat, standing in enumerate(ranks) if standing.filled == worst.filled]
    if len(tied) == 1:
        return []
    still_tied = [seat for seat in tied if ranks[seat].lost == worst.lost]
    last = [seat for seat in still_tied if ranks[seat].left == worst.left]
    level = _("{names} are level on penalty chests.")
    if len({ranks[seat].penalties for seat in tied}) > 1:
        level = _("{names} have equally full boards.")
    sentences = [level.format(names=_listed([names[seat] for seat in tied]))]
    if len(still_tied) == 1:
        text = _("{name} comes last for having lost more chests to the others’ boards.")
    elif len(last) == 1:
        text = _("They are level on lost chests too, so {name} comes last for having more chests left.")
        if len(still_tied) < len(tied):
            text = _("Lost chests do not settle it either, so {name} comes last for having more chests left.")
    else:
        text = _("No tie-break parts {names}: they share the place, and a hug.")
    return [*sentences, text.format(name=names[last[0]], names=_listed([names[seat] for seat in last]))]


def _reason(state: State, names: Sequence[str]) -> str:
    reasons = {
        Ending.PENALTIES: _("{name} has filled the penalty board."),
        Ending.NO_PLANKS: _("No plank is left in the sea."),
        Ending.NO_CHESTS: _("Every chest has been placed."),
        Ending.DROPS: _("There was no legal place left."),
        Ending.LAST_TURN: _("That was the last turn."),
        Ending.FALL: _("The first fall ends a solo game. The chests that stood before that turn count."),
    }
    return reasons[state.ending].format(name=names[state.seat]) if state.ending in reasons else ""


def _listed(names: Sequence[str]) -> str:
    if len(names) == 1:
        return names[0]
    return _("{first} and {last}").format(first=", ".join(names[:-1]), last=names[-1])
