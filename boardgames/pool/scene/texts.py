"""The sentences on Pool's screens: the log, prompts, tooltips and the result."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from boardgames.core.i18n import _, ngettext
from boardgames.pool.moves import LayCard, LayTowel
from boardgames.pool.numbers import Scoring
from boardgames.pool.scene.snapshot import PoolMatch
from boardgames.pool.state import Ending, State, lay_towel, ranking_key, winners
from boardgames.ui.texts import LogLine, who_won


def log_lines(match: PoolMatch, move_count: int) -> list[LogLine]:
    """The log of the first `move_count` moves. A card is named only once it is turned over."""
    names = [player.name for player in match.players]
    lines: list[LogLine] = []
    for step, (before, after) in zip(match.history[:move_count], pairwise(match.states), strict=False):
        if isinstance(step.move, LayCard):
            lines += _reveal_lines(after, names) if after.turn else ()
        elif isinstance(step.move, LayTowel):
            lines.append((step.seat, _towel_line(before, step.move, names)))
            lines += ((None, event) for event in _luigi_events(before, after))
        else:
            text = _("{name} stores {points}.")
            lines.append((step.seat, text.format(name=names[step.seat], points=after.stores[step.seat])))
    return lines


def _reveal_lines(state: State, names: Sequence[str]) -> Iterator[LogLine]:
    yield None, _("Round {number}").format(number=state.round)
    for seat, card, points in state.revealed:
        if seat is None:
            yield None, _("The neutral card is the {card}.").format(card=card)
        else:
            text = _("{name} shows {card}, gets {points}.")
            yield seat, text.format(name=names[seat], card=card, points=points)


def _towel_line(before: State, move: LayTowel, names: Sequence[str]) -> str:
    assert before.turn
    name, lounger = names[before.turn.seat], move.lounger.name
    owner = before.lawn.owner(before.rules.place_of[move.lounger])
    if owner is None:
        return _("{name} reserves {lounger}.").format(name=name, lounger=lounger)
    return _("{name} takes {lounger} from {owner}.").format(name=name, lounger=lounger, owner=names[owner])


def _luigi_events(before: State, after: State) -> Iterator[str]:
    for line, was, step in zip(after.rules.lines, before.lawn.luigis, after.lawn.luigis, strict=True):
        if step and not was:
            text = _("Luigi comes to row {line}.") if line.is_row else _("Luigi comes to column {line}.")
            yield text.format(line=line.name)
        elif step != was and step == after.rules.locked_step:
            text = _("Luigi locks row {line}.") if line.is_row else _("Luigi locks column {line}.")
            yield text.format(line=line.name)


def players_prompt(state: State, names: Sequence[str]) -> str:
    if not state.turn:
        has_choice = len(state.hands[len(state.face_down)]) > 1
        text = _("{name}, choose a card to lay face down.") if has_choice else _("{name} lays the last card.")
    elif not state.playable_places():
        text = (
            _("That is your turn, {name}.")
            if state.turn.towels_laid
            else _("{name}, no lounger is within reach this time.")
        )
    elif state.turn.towels_laid:
        text = _("{name}, lay one more towel, or end your turn.")
    else:
        text = _("{name}, lay up to two towels on the lit loungers.")
    return text.format(name=names[state.seat or 0])


def onlookers_prompt(state: State, names: Sequence[str]) -> str:
    if state.seat is None:
        return headline(state, names)
    text = _("{name} is reserving loungers.") if state.turn else _("{name} is choosing a card.")
    return text.format(name=names[state.seat])


def reveal_explanation(state: State, names: Sequence[str]) -> str:
    """Explains who gets which card's number, with the cards just revealed as the example."""
    if len({entry.card for entry in state.revealed}) == 1:
        return _("All cards are equal, so everyone gets the same. The player with the little sun goes first.")
    acting = [(names[seat], card, points) for seat, card, points in state.revealed if seat is not None]
    first, card, points = next((entry for entry in acting if entry[1] != entry[2]), acting[0])
    last, _card, last_points = acting[-1]
    opening = _("{name} laid the {card}, but gets the next card’s {points}.")
    if state.revealed[-1].seat is None:
        closing = _("{name} goes last, and gets the neutral card’s {points}.")
    else:
        closing = _("{name} goes last, and so gets the highest number: {points}.")
    lines = [closing.format(name=last, points=last_points)]
    if card > points:
        lines.insert(0, opening.format(name=first, card=card, points=points))
    return "\n".join(lines)


def goal(state: State) -> tuple[str, str]:
    """What wins, and what breaks a tie."""
    if state.rules.scoring is Scoring.TOWELS:
        return _("Most towels wins"), _("Tie: the dearer loungers")
    return _("Highest sum of row values wins"), _("Tie: more towels")


def ends_game(state: State, place: int) -> bool:
    """Whether a towel on `place` would make this round the last."""
    return not state.is_last_round and lay_towel(state, place).is_last_round


def towel_tooltip(state: State, place: int, names: Sequence[str]) -> str:
    after = lay_towel(state, place)
    assert after.turn
    owner, price, left = state.lawn.owner(place), state.rules.prices[place], after.turn.budget
    if owner is None:
        lines = [_("Reserve it for {price}, which leaves {left}.").format(price=price, left=left)]
    else:
        lines = [
            _("Swap it for {price}, which leaves {left}.").format(price=price, left=left),
            _("{name} loses that towel to the pool.").format(name=names[owner]),
        ]
    lines += _luigi_events(state, after)
    if ends_game(state, place):
        lines.append(_("This ends the game after this round!"))
    return "\n".join(lines)


def end_turn_note(state: State) -> str:
    assert state.turn
    stored = min(state.turn.budget, state.rules.numbers.store_cap)
    if lost := state.turn.budget - stored:
        return _("You store {stored} and lose {lost}.").format(stored=stored, lost=lost)
    return _("You store {stored}.").format(stored=stored) if stored else _("Nothing is left to store.")


def track_tooltip(state: State, index: int) -> str:
    step, is_row = state.lawn.luigis[index], state.rules.lines[index].is_row
    if not step:
        if is_row:
            return _("Luigi comes when this row is full. Then towels in it can be swapped.")
        return _("Luigi comes when this column is full. Then towels in it can be swapped.")
    if left := state.rules.locked_step - step:
        text = ngettext(
            "One more swap here, and Luigi locks it.", "{count} more swaps here, and Luigi locks it.", left
        )
        return text.format(count=left)
    if is_row:
        return _("Locked: nothing in this row changes again.")
    return _("Locked: nothing in this column changes again.")


def luigi_speech(state: State) -> str:
    if state.ending:
        return _("Basta! The loungers are all settled for today.")
    if state.is_last_round:
        return _("This is the last round. Make it count!")
    if state.lawn.with_luigi & ~state.lawn.locked:
        return _("Quick! While I am on my way, you can swap other players’ towels.")
    if state.lawn.locked:
        return _("Nobody touches a towel that I stand beside.")
    return _("I am Luigi. Fill a row, and I will come to have a look.")


def headline(state: State, names: Sequence[str]) -> str:
    return who_won([names[seat] for seat in winners(state)])


def result_detail(state: State, seat: int) -> str:
    held, value = state.lawn.towel_count(seat), state.lawn.value_sum(state.rules, seat)
    text = ngettext(
        "{held} towel worth {value}, {store} stored", "{held} towels worth {value}, {store} stored", held
    )
    return text.format(held=held, value=value, store=state.stores[seat])


def result_note(state: State) -> str:
    """Why the game ended, and what settled a tie."""
    if state.ending is Ending.LOCKS:
        text = (
            _("Luigi has locked {count} rows and columns.")
            if state.rules.columns
            else _("Luigi has locked {count} rows.")
        )
        reason = text.format(count=state.lawn.locks(state.rules))
    elif state.ending is Ending.TOWELS:
        reason = _("A player has no towel left.")
    else:
        reason = _("Round {number} was the last.").format(number=state.round)
    first, second = sorted((ranking_key(state, seat) for seat in range(state.rules.players)), reverse=True)[
        :2
    ]
    if first[0] != second[0] or first == second:
        return reason
    if first[1] == second[1]:
        return f"{reason} {_('The fuller store breaks the tie.')}"
    if state.rules.scoring is Scoring.TOWELS:
        return f"{reason} {_('The higher sum of row values breaks the tie.')}"
    return f"{reason} {_('The number of towels breaks the tie.')}"
