"""What the Raft screen says."""

from __future__ import annotations

from collections.abc import Sequence

from boardgames.core.bot_characters import thinking_text
from boardgames.core.i18n import N_, _, ngettext
from boardgames.core.players import Player
from stacker.raft.kit import Kit
from stacker.raft.state import Phase, State
from stacker.turn.match_types import RaftMatch
from stacker.turn.snapshot import TurnSnapshot
from stacker.view.scene3d.figure_art import art_of

# As a label, and inside a sentence as its object.
_FIGURES = {
    "parrot": (N_("The Parrot"), N_("the Parrot")),
    "deckhand": (N_("The Deckhand"), N_("the Deckhand")),
    "captain": (N_("The Captain"), N_("the Captain")),
    "lookout": (N_("The Lookout"), N_("the Lookout")),
    "cook": (N_("The Cook"), N_("the Cook")),
}


def figure_title(kit: Kit, piece: int) -> str:
    return _(_FIGURES[art_of(kit.shape(piece).name, kit.figure_index(piece)).name][0])


def figure_name(kit: Kit, piece: int) -> str:
    """For the object of a sentence: German has it in the accusative."""
    return _(_FIGURES[art_of(kit.shape(piece).name, kit.figure_index(piece)).name][1])


def weight(kit: Kit, piece: int) -> str:
    mass = kit.shape(piece).mass
    grams = f"{round(mass, 1):g}".replace(".", _("{whole}.{tenths}").format(whole="", tenths=""))
    chests = round(mass / kit.chest.mass)
    text = ngettext("{grams} g, as heavy as {count} chest", "{grams} g, as heavy as {count} chests", chests)
    return text.format(grams=grams, count=chests)


def prompt(turn: TurnSnapshot, players: Sequence[Player]) -> str:
    """The text of the prompt bar."""
    state, aim, playback = turn.state, turn.aim, turn.playback
    name = players[state.seat].name
    if playback and playback.applied and turn.penalty_progress is not None:
        return _cost_of_fall(playback.before, playback.applied.after, name)
    if playback:
        return _("Splash!") if playback.splashes else _("Will it hold, {name}?").format(name=name)
    if turn.giving_up:
        return _("There is no legal place left.")
    if players[state.seat].bot:
        return (
            thinking_text(players[state.seat])
            if turn.bot_move is None and turn.thinking
            else _bot_prompt(state, name)
        )
    if aim and aim.finding_room:
        return _("Looking for room…")
    return _person_prompt(state, name, no_room=bool(aim and aim.no_room))


def _person_prompt(state: State, name: str, no_room: bool) -> str:
    if no_room:
        return _("{name}, there is no legal place left. Give up the turn.").format(name=name)
    if state.phase is Phase.FIGURE and len(state.figures_to_take) == 1 and not state.sea_figures:
        only = figure_name(state.kit, state.figures_to_take[0])
        return _("{name}, take {figure}. The others rest.").format(name=name, figure=only)
    if state.phase is Phase.FIGURE:
        text = (
            _("{name}, fish a figure out of the sea.") if state.sea_figures else _("{name}, take a figure.")
        )
        return text.format(name=name)
    assert state.figure is not None
    texts = {
        Phase.PLANK: _("{name}, take a plank from the sea."),
        Phase.LAY: _("{name}, click where the plank should lie."),
        Phase.STAND: _("{name}, stand {figure} on it to hold it down."),
        Phase.CHEST: _("{name}, put a chest on your plank."),
    }
    return texts[state.phase].format(name=name, figure=figure_name(state.kit, state.figure))


def _bot_prompt(state: State, name: str) -> str:
    texts = {
        Phase.FIGURE: _("{name} takes a figure."),
        Phase.PLANK: _("{name} takes a plank."),
        Phase.LAY: _("{name} lays the plank."),
        Phase.STAND: _("{name} stands the figure on it."),
        Phase.CHEST: _("{name} puts down a chest."),
    }
    return texts[state.phase].format(name=name)


def last_fall(match: RaftMatch) -> str:
    """What the last move of an unfinished game at a table has cost, or "" if it was no fall."""
    outcome = match.history[-1].outcome if match.history else None
    if match.state.ending or match.state.players == 1 or not (outcome and outcome.fallen):
        return ""
    before = match.states[-2]
    cost = _cost_of_fall(before, match.state, match.players[before.seat].name)
    return _("Where you left off: {cost}").format(cost=cost)


def _cost_of_fall(before: State, after: State, name: str) -> str:
    seat = before.seat
    if before.players == 1:
        return _("Splash! That ends the run.")
    count = len(after.penalties[seat]) - len(before.penalties[seat])
    if not count:
        return _("Splash! The turn is over, but it costs {name} nothing.").format(name=name)
    text = ngettext(
        "Splash! {name} gets {count} penalty chest.", "Splash! {name} gets {count} penalty chests.", count
    )
    return text.format(name=name, count=count)


def late_turn(before: State, after: State, name: str) -> str:
    """What running out of time has cost."""
    if after.closed_slots != before.closed_slots:
        text = _("Time is up again, {name}: one of your penalty slots closes. Finish your turn.")
    elif after.warned != before.warned:
        text = _("Time is up, {name}! Finish your turn. Next time, a penalty slot closes.")
    else:
        text = _("Time is up, {name}! Finish your turn.")
    return text.format(name=name)
