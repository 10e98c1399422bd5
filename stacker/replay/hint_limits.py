"""What a replay may not tell, because it would help in an unassisted game that is still going on.

In such a game, the result of a trial is shown only once the pieces that it is about have left their places.
"""

from __future__ import annotations

from stacker.raft.kit import Kind
from stacker.replay.loads import Loads
from stacker.replay.timeline import TimedMove, Timeline
from stacker.trials.alternatives import Alternative, Change
from stacker.trials.held_down import HeldDown


def xray_is_a_hint(timeline: Timeline, seconds: float) -> bool:
    """After the last fall, the pile on show is the one that is still being built on."""
    if not timeline.withholds_hints:
        return False
    return not timeline.falls or seconds >= timeline.falls[-1].timed_move.rest_time


def without_hints(timeline: Timeline, seconds: float, held_down: HeldDown) -> HeldDown:
    """Leaves out the figures that have stood where they are ever since this time."""
    if not timeline.withholds_hints:
        return held_down
    gone = _gone_after(timeline, seconds)
    return {figure: held for figure, held in held_down.items() if figure in gone}


def any_alternative_is_a_hint(timeline: Timeline, timed_move: TimedMove) -> bool:
    """Whether no alternative to this move could be shown, so that none need be looked for."""
    state, figure = timed_move.before, timed_move.taken_figure
    kind, own = (Kind.PLANK, state.plank) if figure is None else (Kind.FIGURE, figure)
    others = set(state.on_raft(kind)) - {own}
    return timeline.withholds_hints and others.isdisjoint(_gone_after(timeline, timed_move.start))


def alternative_is_a_hint(timeline: Timeline, timed_move: TimedMove, alternative: Alternative) -> bool:
    """Whether the figure to lift still stands, or a plank that would have borne the new piece still lies."""
    if not timeline.withholds_hints:
        return False
    state, outcome = timed_move.before, alternative.outcome
    if alternative.change is Change.NO_SAFE_FIGURE:
        subjects = set(state.figures_to_take)
    elif (figure := alternative.lifted_figure(state)) is not None:
        subjects = {figure}
    else:
        assert outcome is not None and state.plank is not None
        subjects = Loads(state.kit, outcome.rest, outcome.rest_contacts).planks_bearing(state.plank)
    # What stands on the bare base can be built again in any turn.
    return not subjects or not subjects <= _gone_after(timeline, timed_move.start)


def _gone_after(timeline: Timeline, seconds: float) -> set[int]:
    """The pieces that fall or are lifted after this time."""
    gone: set[int] = set()
    for timed_move in timeline.timed_moves:
        if timed_move.release_time > seconds:
            gone.update(splash.piece for splash in timed_move.outcome.fallen)
            if timed_move.taken_figure is not None:
                gone.add(timed_move.taken_figure)
    return gone
