"""Whole turns through the controller, on the real physics and with no window."""

import subprocess
import sys

import pytest

from stacker.raft.moves import Lay, TakeFigure
from stacker.raft.state import Phase
from stacker.turn import events, intents
from stacker.turn.snapshot import PENALTY_SECONDS
from tests.turn.session import COOK, KIT, Session, cleared_deck, from_above, new_match

# A plank whose middle is here sticks out too far to lie by itself.
OUT = KIT.base.half_extent[0] + 6


def start(names="Ann Ben", **header):
    return Session(new_match(names, poses=cleared_deck(), **header))


def take_cook_and_plank(game):
    game.confirm(intents.Select(COOK))
    if game.turn.state.phase is Phase.PLANK:
        game.confirm(intents.Cycle(1, game.turn.aim.candidates))


def set_a_trap(game):
    """Only the Cook holds the plank and its chest."""
    take_cook_and_plank(game)
    game.send(intents.Rotate(-game.turn.aim.spot.yaw))
    for x in (OUT, OUT - 30, OUT + 30):
        game.confirm(from_above(x, -12))


def test_the_controller_loads_nothing_that_draws():
    code = "import sys, stacker.turn.controller; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not [name for name in loaded if name.startswith(("panda3d", "boardgames.ui", "stacker.view"))]


def test_a_whole_turn():
    game = start()
    take_cook_and_plank(game)
    game.confirm(intents.Rotate(15 - game.turn.aim.spot.yaw), from_above(4, -20), intents.Nudge(1, 0, 0))
    lay = game.turn.state.lay
    for u in (-20, 20):
        plank = {**game.turn.state.poses, **game.turn.aim.ghost.poses}[game.turn.state.plank]
        game.confirm(from_above(*plank.to_world(u, 0, 0)[:2]))
    assert lay == Lay(5, -20, 15)
    assert [step.move.u for step in game.match.history[3:]] == pytest.approx([-20, 20], abs=0.1)
    steps = [event.state.phase for event in game.seen(events.StepBegan)]
    assert steps == [Phase.FIGURE, Phase.LAY, Phase.STAND, Phase.CHEST, Phase.FIGURE]
    assert [event.has_physics for event in game.seen(events.MoveSubmitted)] == [
        True,
        False,
        False,
        True,
        True,
    ]
    assert (game.turn.state.seat, game.turn.state.stacked, game.seen(events.Refused)) == (1, 1, [])


def test_an_illegal_or_vetoed_move_is_refused_and_costs_nothing():
    game = Session(
        new_match(poses=cleared_deck()), veto=lambda move: "No." if move == TakeFigure(0) else None
    )
    game.confirm(intents.Select(KIT.figure_ids[0]))
    take_cook_and_plank(game)
    game.confirm(from_above(300, 0))
    assert "only water" in game.turn.aim.refusal
    assert (game.seen(events.Refused), len(game.match.history)) == (
        [events.Refused("No."), events.Refused()],
        2,
    )


def test_a_fall_is_shown_before_it_is_charged():
    game = start()
    set_a_trap(game)
    game.send(intents.Select(COOK), intents.Confirm())
    game.until(lambda: game.turn.snapshot.penalty_progress is not None)
    assert any(event.falling for event in game.seen(events.PlaybackAdvanced))
    game.wait(PENALTY_SECONDS - 0.2)
    assert not game.seen(events.FallShown)
    game.until(lambda: game.seen(events.FallShown))
    # The next step waits for another `advance`, which leaves room for an instant replay.
    assert game.turn.state.penalties == ((), ())
    game.wait()
    assert [len(board) for board in game.turn.state.penalties] == [0, 1]
    assert (game.turn.state.seat, game.turn.aim.candidates) == (0, (COOK,))


def test_a_fall_can_be_skipped_only_after_its_first_splash():
    game = start()
    set_a_trap(game)
    game.send(intents.Select(COOK), intents.Confirm())
    game.wait()
    game.send(intents.Skip())
    assert not game.turn.playback.splashes
    game.until(lambda: game.turn.playback.splashes)
    for _pause in range(2):
        game.send(intents.Skip())
        game.wait()
    assert game.turn.aim and game.turn.state.falls == 1


def test_a_bot_announces_each_move_and_takes_no_intent_but_skip():
    game = start("Bot:easy Ann")
    game.until(lambda: game.turn.bot_move)
    game.send(intents.Select(COOK), intents.Play(TakeFigure(0)), intents.GiveUp(), intents.Swap())
    game.wait(0.2)
    assert not game.seen(events.MoveSubmitted)
    game.send(intents.Skip())
    assert game.seen(events.MoveSubmitted)
    game.settle()
    assert [event.move for event in game.seen(events.BotMoveAnnounced)] == [
        s.move for s in game.match.history
    ]
    assert (len(game.match.history), game.turn.aim.state.seat) == (5, 1)


def test_undo_steps_back_until_a_move_that_showed_something():
    game = start(options={"nails": True})
    take_cook_and_plank(game)
    game.confirm(from_above(0, -20))
    lay = game.turn.state.lay
    game.send(intents.Undo())
    game.settle()
    assert game.turn.aim.spot == lay
    game.send(intents.Undo(), intents.Undo())
    assert (game.turn.state.phase, len(game.seen(events.Undone))) == (Phase.PLANK, 2)
    assert "Only practice games" in game.events[-1].reason


def test_practice_takes_back_a_fall_while_it_is_shown():
    game = start(practice=True)
    set_a_trap(game)
    standing = game.turn.state
    game.send(intents.Select(COOK), intents.Confirm())
    game.until(lambda: game.turn.pause)
    game.send(intents.Undo())
    game.wait(2 * PENALTY_SECONDS)
    assert game.turn.aim.state is standing and not game.seen(events.FallShown)
    game.send(intents.Undo(to_start=True))
    assert not game.match.history


def test_a_swapped_plank_stays_where_it_was_held():
    game = start(options={"cracks": True})
    take_cook_and_plank(game)
    game.send(from_above(7, -20))
    spot, plank = game.turn.aim.spot, game.turn.state.plank
    game.send(intents.Swap())
    game.settle()
    assert game.turn.aim.spot == spot and plank in game.turn.state.sea_planks


def test_a_hint_aims_but_does_not_play():
    game = start(hints_allowed=True)
    game.send(intents.Hint())
    game.settle()
    assert game.seen(events.HintShown) and isinstance(game.turn.aim.move, TakeFigure)
    assert game.match.header.assisted and not game.match.history
