from dataclasses import replace

import pytest

from boardgames.core.autoplay import play_out
from boardgames.core.errors import BadData, IllegalMove, MalformedMove, Refusal
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.core.record import MAX_MOVES, Branch
from tests.core.dice import ANN, BOT, DICE, Dice, played


def test_a_refused_move_leaves_the_match_unchanged():
    match = played(1)
    before = match.record()
    with pytest.raises(IllegalMove, match="Shake first"):
        match.play("roll")
    with pytest.raises(MalformedMove):
        match.play("juggle")
    assert match.record() == before


def test_a_move_may_be_typed_in_any_case_and_spacing():
    assert played(0).play("  SHAKE\t").text == "shake"


def test_nothing_is_played_after_the_end():
    with pytest.raises(IllegalMove, match="over"):
        played(99).play("shake")


def test_a_move_past_the_records_limit_is_refused():
    match = played(0)
    for _ in range(MAX_MOVES):
        match.play("shake")
    with pytest.raises(IllegalMove, match="20000"):
        match.play("shake")


def test_undo_stops_at_the_last_reveal():
    match = played(1)
    match.play("shake")
    match.undo()
    assert match.states == played(1).states
    assert match.header.counts_for_best
    with pytest.raises(IllegalMove, match="practice"):
        match.undo()


def test_practice_undoes_a_reveal_and_is_marked_assisted():
    match = played(1, practice=True)
    match.undo()
    assert match.status.seat == 0
    assert match.header.assisted


def test_resuming_does_not_change_random_outcomes():
    resumed = Match.load(DICE, played(2).record())
    resumed.play("shake")
    resumed.play("roll")
    assert resumed.states == played(3).states


def test_a_written_record_keeps_its_outcomes_and_a_script_is_played_anew():
    class Retuned(Dice):
        goal = 50

        def resolve(self, state, move, chance, progress=None):
            return 0

    match = played(99)
    assert Match.load(Retuned(), match.record()).states == match.states
    assert Match.load(Retuned(), replace(match.record(), outcomes=None)).state.scores == (0, 0)


@pytest.mark.parametrize("written", [True, False])
def test_an_illegal_move_is_refused_with_its_number_text_and_reason(written):
    record = replace(played(2).record(), moves=("shake", "roll", "roll", "roll"))
    with pytest.raises(BadData, match='move 3, "roll", is refused: Shake first'):
        Match.load(DICE, record if written else replace(record, outcomes=None))


def test_newer_rules_are_refused():
    match = played(1)
    match.update_header(rules=2)
    with pytest.raises(BadData, match="newer"):
        Match.load(DICE, match.record())


def test_a_branch_leaves_the_original_and_sets_no_best():
    match = played(3)
    before = match.record()
    branch = match.branch(2)
    branch.play("shake")
    assert match.record() == before
    assert branch.header.branched_from == Branch(match.header.id, 2)
    assert branch.header.id != match.header.id
    assert not branch.header.counts_for_best
    assert branch.rematch().header.counts_for_best


def test_bots_play_until_a_person_is_to_move():
    match = played(0, (BOT, BOT, ANN))
    assert [step.seat for step in play_out(match)] == [0, 0, 1, 1]


@pytest.mark.parametrize("name", ["Zoë", "李雷", 'O\'Neil "Red"', "../x", "{0}%s", "a" * 40, "می\u200cنا"])
def test_names_are_kept_as_typed(name):
    assert Player(name).name == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [(" ", "empty"), ("a" * 41, "40"), *((f"A{char}b", "control") for char in "\1\2\5\n\x1b\ud800\u202e")],
    ids=ascii,
)
def test_names_that_cannot_be_shown_are_refused(name, reason):
    with pytest.raises(Refusal, match=reason) as refusal:
        Player(name)
    assert str(refusal.value).isprintable()
