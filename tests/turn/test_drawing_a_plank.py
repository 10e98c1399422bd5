"""Where the choice of plank cannot matter, it comes to the hand by itself."""

import pytest

from stacker.raft.state import Phase
from stacker.turn import events, intents
from tests.turn.session import COOK, Session, cleared_deck, new_match


def with_the_cook(options=None, **header):
    game = Session(new_match(options=options, poses=cleared_deck(), **header))
    game.confirm(intents.Select(COOK))
    return game


@pytest.mark.parametrize("options", [{}, {"no_swap": True}])
def test_the_record_gets_its_plank_with_no_click_and_no_step(options):
    game = with_the_cook(options)
    assert [step.text for step in game.match.history] == ["figure 4", "plank 0"]
    assert [event.state.phase for event in game.seen(events.StepBegan)] == [Phase.FIGURE, Phase.LAY]
    assert not game.turn.state.may_swap and not game.turn.snapshot.can_step_back


@pytest.mark.parametrize("rule", ["nails", "cracks"])
def test_with_marks_the_player_chooses(rule):
    assert with_the_cook({rule: True}).turn.aim.state.phase is Phase.PLANK


def test_undo_in_practice_goes_back_to_the_figure():
    game = with_the_cook(practice=True)
    game.send(intents.Undo())
    game.settle()
    assert not game.match.history and COOK in game.turn.aim.candidates


def test_a_game_that_was_saved_before_its_plank_goes_on_with_one():
    match = new_match(poses=cleared_deck())
    match.play("figure 4")
    assert Session(match).turn.aim.state.phase is Phase.LAY
