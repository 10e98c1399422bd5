"""The texts of a replay: who did what, why pieces fell, and what that cost."""

from __future__ import annotations

from boardgames.core.i18n import _, ngettext
from stacker.raft.kit import Kit
from stacker.raft.moves import Drop, PutChest, Stand, TakeFigure, is_taken_back
from stacker.replay.fall_cause import Cause, FallExplanation, explain
from stacker.replay.timeline import Fall, TimedMove, Timeline, Turn
from stacker.view.texts import figure_name


def move_sentence(timeline: Timeline, timed_move: TimedMove, seconds: float) -> str:
    """What the player is doing at this time of the timeline."""
    if is_taken_back(timed_move.move) and seconds > timed_move.hold_end_time:
        just_in_time = timed_move.is_save and seconds >= timed_move.still_time
        text = _("{name} took it back just in time.") if just_in_time else _("{name} takes it back…")
    elif timed_move.outcome.hand and timed_move.outcome.hand.lifts:
        text = _("{name} eases {figure} off.")
    elif isinstance(timed_move.move, TakeFigure):
        from_raft = timed_move.taken_figure in timed_move.before.poses
        text = _("{name} lifts {figure}.") if from_raft else _("{name} fishes {figure} out of the sea.")
    elif isinstance(timed_move.move, Stand):
        text = _("{name} lays a plank and stands {figure} on it.")
    elif isinstance(timed_move.move, PutChest):
        text = _("{name} puts down a chest.")
    else:
        text = _("{name} finds no legal place, and gives up the turn.")
    return text.format(name=timeline.names[timed_move.seat], figure=_figure_name(timed_move))


def turn_summary(turn: Turn) -> str:
    last = turn.timed_moves[-1]
    if turn.fall:
        return _pieces_fell(turn.fall)
    if isinstance(last.move, Drop):
        return _("Gave up the turn")
    is_complete = isinstance(last.move, PutChest) and not is_taken_back(last.move)
    text = _("Moved {figure}") if is_complete else _("Took {figure}")
    return text.format(figure=_figure_name(turn.timed_moves[0]))


def _pieces_fell(fall: Fall) -> str:
    return ngettext("{count} piece fell", "{count} pieces fell", fall.pieces).format(count=fall.pieces)


def cost_text(fall: Fall) -> str:
    """For example "2 pieces fell · 1 penalty chest"."""
    pieces = _pieces_fell(fall)
    if fall.timed_move.before.players == 1:
        return pieces
    penalties = ngettext("{count} penalty chest", "{count} penalty chests", fall.penalties)
    return f"{pieces} · {penalties.format(count=fall.penalties) if fall.penalties else _('no penalty')}"


def cause_sentence(timeline: Timeline, fall: Fall) -> str:
    """For example "Ben lifted the Cook, who was holding down a plank"."""
    timed_move, explanation = fall.timed_move, explain(fall.timed_move)
    laying_seat = timeline.seat_that_laid(explanation.first_piece, timed_move)
    owner = None if laying_seat in (None, timed_move.seat) else timeline.names[laying_seat or 0]
    if isinstance(timed_move.move, TakeFigure):
        text = _lift_template(explanation, timed_move.kit)
    elif is_taken_back(timed_move.move):
        text = _too_late_template(timed_move, explanation, owner)
    elif isinstance(timed_move.move, Stand):
        text = _stand_template(explanation, owner)
    else:
        text = _chest_template(explanation, owner)
    return text.format(
        name=timeline.names[timed_move.seat],
        figure=_figure_name(timed_move),
        owner=owner,
        count=len(explanation.held_planks),
    )


def _lift_template(explanation: FallExplanation, kit: Kit) -> str:
    if explanation.cause is Cause.HELD_DOWN:
        return ngettext(
            "{name} lifted {figure}, who was holding down a plank.",
            "{name} lifted {figure}, who was holding down {count} planks.",
            len(explanation.held_planks),
        )
    if kit.is_plank(explanation.first_piece):
        return _("{name} lifted {figure}, and a plank lost its balance.")
    if kit.is_chest(explanation.first_piece):
        return _("{name} lifted {figure}, and a chest lost its hold.")
    return _("{name} lifted {figure}, and another figure lost its footing.")


def _too_late_template(timed_move: TimedMove, explanation: FallExplanation, owner: str | None) -> str:
    if explanation.cause is Cause.OVERLOADED and owner:
        return _("{name} took it back too late: {owner}’s plank had given way.")
    if isinstance(timed_move.move, Stand):
        return _("{name} took the plank and {figure} back too late.")
    return _("{name} took the chest back too late.")


def _stand_template(explanation: FallExplanation, owner: str | None) -> str:
    if explanation.cause is Cause.OVERLOADED and owner:
        return _("{name} added a plank and {figure}, and {owner}’s plank gave way under them.")
    texts = {
        Cause.OVERLOADED: _("{name} added a plank and {figure}, and an older plank gave way under them."),
        Cause.TOO_FAR_OUT: _("{name} stood {figure} too far out, and the plank tipped."),
        Cause.TOO_LIGHT: _("{name}’s plank stuck out too far for {figure} to hold it down."),
        Cause.PLANK_SLID: _("{name} let go of the plank and {figure}, and the plank slid away."),
        Cause.NO_FOOTING: _("{name} let go of {figure}, who found no footing on the plank."),
    }
    return texts.get(explanation.cause, _("{name} added a plank and {figure}, and that upset the balance."))


def _chest_template(explanation: FallExplanation, owner: str | None) -> str:
    if explanation.cause is Cause.OVERLOADED and owner:
        return _("{name}’s chest was too much for {owner}’s plank underneath.")
    texts = {
        Cause.OVERLOADED: _("{name}’s chest was too much for an older plank underneath."),
        Cause.TOO_FAR_OUT: _("{name} put the chest too far out, and the plank tipped."),
        Cause.PLANK_SLID: _("{name} put down a chest, and the plank slid away under it."),
        Cause.NO_FOOTING: _("{name}’s chest found no hold on the plank."),
    }
    return texts.get(explanation.cause, _("{name} put down a chest, and that upset the balance."))


def _figure_name(timed_move: TimedMove) -> str:
    figure = timed_move.before.figure if timed_move.taken_figure is None else timed_move.taken_figure
    return "" if figure is None else figure_name(timed_move.kit, figure)


def format_number(number: float) -> str:
    """Writes a number with the decimal sign of the player's language."""
    whole, _point, rest = f"{number:g}".partition(".")
    return _("{whole}.{tenths}").format(whole=whole, tenths=rest) if rest else whole
