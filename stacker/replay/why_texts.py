"""The words of a fall's explanation: the pieces on the seesaw, and what would have stood."""

from __future__ import annotations

from collections.abc import Sequence

from boardgames.core.i18n import _, ngettext
from stacker.raft.kit import Kit
from stacker.replay.fall_cause import Cause, explain
from stacker.replay.seesaw import Weight
from stacker.replay.timeline import TimedMove
from stacker.trials.alternatives import Alternative, Change
from stacker.view.texts import figure_title


def side_names(kit: Kit, weights: Sequence[Weight]) -> list[str]:
    """For example "The Cook", "2 chests" and "1 plank", in the order of the piece that presses most."""
    pieces = [weight.piece for weight in weights]
    chests, planks = sum(map(kit.is_chest, pieces)), sum(map(kit.is_plank, pieces))

    def name(piece: int) -> str:
        if kit.is_figure(piece):
            return figure_title(kit, piece)
        if kit.is_chest(piece):
            return ngettext("{count} chest", "{count} chests", chests).format(count=chests)
        return ngettext("{count} plank", "{count} planks", planks).format(count=planks)

    return list(dict.fromkeys(map(name, pieces)))


def no_seesaw_sentence(timed_move: TimedMove) -> str:
    explanation, kit = explain(timed_move), timed_move.kit
    if kit.is_figure(explanation.first_piece):
        text = _("No plank tipped. {figure} fell off.")
        return text.format(figure=figure_title(kit, explanation.first_piece))
    if kit.is_chest(explanation.first_piece):
        return _("No plank tipped. A chest fell off.")
    if explanation.cause is Cause.PLANK_SLID:
        return _("The red plank slid away without tipping.")
    return _("This was no simple seesaw. The red plank gave way first.")


def alternative_sentence(timed_move: TimedMove, alternative: Alternative) -> str:
    """For example "The Parrot was safe to lift"."""
    state, change = timed_move.before, alternative.change
    if change is Change.OTHER_FIGURE:
        text = _("{figure} was safe to lift.")
    elif change is Change.NO_SAFE_FIGURE:
        text = _("No other figure was safe to lift either.")
    elif change is Change.OTHER_PLACE:
        text = _("The plank would have stood in another place.")
    elif alternative.is_further_in:
        text = {
            Change.PLANK_SHIFTED: _("The plank would have stood {length} mm further in."),
            Change.FIGURE_SHIFTED: _("{figure} would have stood {length} mm further in."),
            Change.CHEST_SHIFTED: _("The chest would have stood {length} mm further in."),
        }[change]
    else:
        text = {
            Change.PLANK_SHIFTED: _("The plank would have stood {length} mm from there."),
            Change.FIGURE_SHIFTED: _("{figure} would have stood {length} mm from there."),
            Change.CHEST_SHIFTED: _("The chest would have stood {length} mm from there."),
        }[change]
    figure = alternative.lifted_figure(state) if change is Change.OTHER_FIGURE else state.figure
    title = "" if figure is None else figure_title(state.kit, figure)
    return text.format(figure=title, length=round(alternative.shift_mm))
