"""Whole games on stated outcomes."""

from pathlib import Path
from random import Random

import pytest

from boardgames.core.match import Match
from boardgames.core.players import Player
from stacker.game import GAME
from stacker.raft import rules
from stacker.raft.start import start_position
from tests.golden import assert_golden, transcript
from tests.raft.without_physics import ASHORE, new, outcome_of, play


def whereabouts(state):
    places = (
        state.poses,
        state.in_hand,
        state.sea_planks,
        state.sea_figures,
        *state.supply,
        *state.penalties,
    )
    return sorted(piece for place in places for piece in place)


@pytest.mark.parametrize("players", range(1, 7))
@pytest.mark.parametrize("advanced", [False, True])
def test_every_piece_is_in_one_place_after_every_move(players, advanced):
    chance = Random(players)
    state = new(players, seed=players, no_swap=advanced, nails=advanced, cracks=advanced)
    expected = sorted(state.kit.pieces_in_play(players))
    assert sum(map(state.kit.is_chest, expected)) == {4: 28, 5: 35}.get(players, 42)
    while not state.ending:
        for move in GAME.plan("random", state, chance):
            falls = []
            if rules.needs_physics(state, move) and chance.random() < 0.12:
                falls = [piece for piece in outcome_of(state, move).rest if chance.random() < 0.6]
            state = play(state, GAME.format(move), falls=falls)
            assert whereabouts(state) == expected
            for seat in range(players):
                assert all(state.owner(chest) == seat for chest in state.supply[seat])
                assert all(state.owner(chest) != seat for chest in state.penalties[seat])


# Each line is a turn; after "!" come the pieces that its last move sends into the sea.
STORY = """
figure 4, plank 0, lay 0 0 0, stand 0 0 0, chest 45 0 0
figure 4, plank 1, plank 2, lay 9 0 90, lay -12 0 0, stand 0 0 0, chest -45 0 0
figure 4, plank 1, lay 0 0 90, stand 45 0 90 ! 88 1
figure 4, plank 1, lay 0 0 90, stand 0 0 0, chest 45 0 0 ! 42 56
figure 4, plank 3, lay 5 0 0, stand 0 0 0, chest 45 0 0
figure 4, plank 4, lay -20 0 90, stand 0 0 0, chest 45 0 0
figure 4, plank 5, lay 20 0 90, stand 0 0 0, chest 45 0 0
figure 4, plank 6, lay 20 -11 90, stand 0 0 0, chest -45 0 0
figure 4, plank 7, lay -20 -11 90, stand 0 0 0, chest -45 0 0
figure 4 ! 71 7 58 43 70 57
"""


def test_the_golden_transcript():
    match = Match.new(
        GAME, [Player("Ann"), Player("Ben"), Player("Cas")], seed=1, position=start_position(ASHORE)
    )
    for line in STORY.strip().splitlines():
        moves, _bang, falls = line.partition("!")
        texts = moves.split(",")
        for text in texts:
            move = match.check(text)
            fallen = tuple(map(int, falls.split())) if text is texts[-1] else ()
            match.finish(move, outcome_of(match.state, move, fallen))
    assert match.status.winners == (1, 2)
    assert_golden(Path(__file__).with_name("golden.txt"), transcript(match))
