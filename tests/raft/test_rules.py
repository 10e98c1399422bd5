"""The rules, sentence by sentence, on stated outcomes."""

from dataclasses import replace

import pytest

from boardgames.core.errors import BadData, IllegalMove, MalformedMove
from stacker.game import GAME
from stacker.raft.goals import Goal
from stacker.raft.kit import Kind
from stacker.raft.ranking import standings
from stacker.raft.room_search import must_drop
from stacker.raft.start import start_position
from stacker.raft.state import Ending, Phase
from tests.raft.without_physics import (
    COOK,
    KIT,
    PARROT,
    built,
    chest,
    holding,
    new,
    outcome_of,
    plank,
    play,
    turn,
    turns,
)

ANNS, BENS = KIT.chest_ids[:21], KIT.chest_ids[21:]


def refused(state, text):
    with pytest.raises(IllegalMove) as refusal:
        GAME.check(state, GAME.parse(text))
    return str(refusal.value)


def walled_in(players=2):
    """The only plank is so full of chests that no other can touch it."""
    spots = [(x, y) for x in range(-48, 49, 16) for y in (-9, 9)]
    return built({0: plank()} | {KIT.chest_ids[n]: chest(x, y, 1) for n, (x, y) in enumerate(spots)}, players)


def test_the_box_holds_its_pieces():
    assert (len(KIT.plank_ids), len(KIT.chest_ids), len(KIT.figure_ids)) == (42, 42, 5)
    assert [sum(KIT.colour(piece) == colour for piece in KIT.chest_ids) for colour in range(6)] == [7] * 6
    assert {len(marks.nails) for marks in KIT.marks} == {1, 2, 3}
    assert len(set(KIT.marks)) == 42
    masses = [figure.mass for figure in KIT.figures]
    assert masses == sorted(set(masses))
    assert len({figure.size[2] for figure in KIT.figures}) == len({f.parts for f in KIT.figures}) == 5


@pytest.mark.parametrize(("players", "colours"), [(1, 6), (2, 3), (3, 2), (4, 1), (5, 1), (6, 1)])
def test_colours_are_shared_out(players, colours):
    state = new(players)
    for seat, supply in enumerate(state.supply):
        assert len(supply) == 7 * colours
        assert len({KIT.colour(piece) for piece in supply}) == colours
        assert {state.owner(piece) for piece in supply} == {seat}


def test_the_seed_shuffles_the_planks_and_places_the_figures():
    one, other = new(seed=1), new(seed=2)
    assert one == new(seed=1)
    assert one.sea_planks == KIT.plank_ids
    assert one.kit.marks != other.kit.marks
    assert set(one.kit.marks) == set(other.kit.marks)
    assert one.poses != other.poses


@pytest.mark.parametrize("seed", range(25))
def test_the_figures_stand_on_the_raft_with_room_for_a_first_plank(seed):
    state = new(seed=seed)
    assert tuple(state.poses) == KIT.figure_ids
    for figure, pose in state.poses.items():
        assert abs(pose.x) < KIT.base.half_extent[0] - 4 and abs(pose.y) < KIT.base.half_extent[1] - 4
        assert pose.z == KIT.shape(figure).centre_height
    assert play(holding(state, seed % 5), "lay 0 0 0", "stand 0 0 0", "chest 30 0 0").turn == 2


def test_a_turn_is_figure_plank_chest_and_then_the_next_player():
    state = play(new(), "figure 2")
    assert (state.phase, state.in_hand) == (Phase.PLANK, (KIT.figure_ids[2],))
    assert KIT.figure_ids[2] not in state.poses
    state = play(state, "plank 17", "lay 0 0 0")
    assert 17 not in state.sea_planks
    assert state.in_hand == (KIT.figure_ids[2], 17), (
        "the plank stays in the hand until the figure stands on it"
    )
    state = play(state, "stand -20 0 0")
    assert state.in_hand == ()
    assert state.poses[17].axes()[2] == (0, 0, 1), "plank face up"
    state = play(state, "chest 20 0 0")
    assert state.on_raft(Kind.CHEST) == (ANNS[0],)
    assert (state.seat, state.turn, state.phase, len(state.supply[0])) == (1, 2, Phase.FIGURE, 20)


def test_moves_out_of_order_are_refused_with_what_is_due():
    texts = ["figure 0", "plank 0", "lay 0 0 0", "stand 0 0 0", "chest 30 0 0"]
    allowed = [{0}, {1}, {1, 2}, {1, 2, 3}, {4}]
    state = new()
    for text, legal, due in zip(texts, allowed, ("figure", "plank", "Lay", "Stand", "chest"), strict=True):
        for index in set(range(5)) - legal:
            assert due in refused(state, texts[index])
        state = play(state, text)


def test_a_figure_once_touched_must_be_taken():
    before = new()
    after = play(before, "figure 1")
    assert refused(after, "figure 2")
    assert not GAME.can_undo(before, GAME.parse("figure 1"), after)


def test_the_previous_players_figure_may_be_taken():
    assert play(turn(built()), "figure 0").figure == PARROT


def test_a_figure_in_the_sea_must_be_taken():
    state = turn(built(), falls=(COOK, KIT.figure_ids[3]))
    assert state.sea_figures == (KIT.figure_ids[3], COOK)
    assert "sea" in refused(state, "figure 0")
    assert not GAME.is_slow_to_resolve(state, GAME.parse("figure 4"))
    assert play(state, "figure 4").sea_figures == (KIT.figure_ids[3],)
    assert turn(state).sea_figures == (COOK,), "the other stays in the sea until it is taken"


def test_the_plank_may_be_moved_or_swapped_until_the_figure_stands():
    state = play(new(), "figure 0", "plank 3", "lay 0 0 0", "lay 5 0 2")
    assert state.lay.x == 5
    state = play(state, "plank 4")
    assert (state.plank, state.lay, state.phase) == (4, None, Phase.LAY)
    assert 3 in state.sea_planks and 4 not in state.sea_planks
    assert refused(play(state, "lay 0 0 0", "stand 0 0 0"), "plank 5")


def test_no_swap():
    state = play(new(no_swap=True), "figure 0", "plank 3")
    assert "swapped" in refused(state, "plank 4")
    assert play(state, "lay 0 0 0", "lay 1 0 0").lay.x == 1


def test_a_fallen_plank_can_be_taken_again_but_not_one_on_the_raft():
    state = play(turn(turn(built()), falls=(40,)), "figure 0")
    assert play(state, "plank 40").plank == 40
    assert "not in the sea" in refused(state, "plank 41")


def test_a_fall_on_lifting_ends_the_turn_and_the_lifter_pays():
    state = play(turn(built()), "figure 0", falls=(41, ANNS[0]))
    assert state.penalties == ((), (ANNS[0],))
    assert state.sea_figures == (PARROT,), "the figure in hand falls too"
    assert state.sea_planks == KIT.plank_ids
    assert (state.seat, state.falls, state.biggest_fall, len(state.supply[1])) == (0, 1, 2, 21)


def test_a_chest_not_yet_put_down_stays_in_the_supply():
    state = play(holding(built()), "lay 0 0 0", "stand 0 0 0", falls=(PARROT,))
    assert (state.seat, state.supply[0], state.penalties) == (1, tuple(ANNS), ((), ()))
    assert state.on_raft(Kind.PLANK) == (41,), "what is still on the raft stays"


def test_own_chests_return_and_the_others_are_penalties_in_the_order_they_fell():
    before = turns(built(), 4)
    state = turn(before, falls=(BENS[1], ANNS[0], BENS[0]))
    assert state.penalties == ((BENS[1], BENS[0]), ())
    assert ANNS[0] in state.supply[0] and len(state.supply[0]) == 19
    assert len(state.supply[1]) == 19, "penalty chests are out of the game"
    assert state.poses[ANNS[1]] == before.poses[ANNS[1]]


def test_a_piece_that_tips_over_but_stays_on_the_raft_has_not_fallen():
    state = play(holding(built()), "lay 0 0 0")
    move = GAME.parse("stand 0 0 0")
    outcome = outcome_of(state, move)
    toppled = {**outcome.rest, PARROT: outcome.rest[PARROT].turned((1, 0, 0), 1.57)}
    state = GAME.apply(state, move, replace(outcome, rest=toppled))
    assert (state.phase, state.falls, state.poses) == (Phase.CHEST, 0, toppled)


def test_a_player_with_no_chests_is_skipped():
    state = built(players=3)
    state = turn(replace(state, supply=(state.supply[0], (), state.supply[2])))
    assert (state.seat, state.turn) == (2, 2)


def test_no_free_pass():
    assert "figure" in refused(new(), "drop")
    state = holding(new())
    for text in ("lay 0 0 0", "stand 0 0 0", "chest 30 0 0"):
        assert "still a legal place" in refused(state, "drop")
        state = play(state, text)


def test_with_no_legal_place_figure_and_plank_are_dropped():
    before = holding(walled_in())
    state = play(before, "drop")
    assert (state.seat, state.sea_figures, state.supply, state.falls) == (1, (PARROT,), before.supply, 0)
    assert 41 in state.sea_planks and state.ending is None


def test_with_no_place_for_the_chest_it_stays_in_the_supply():
    state = play(holding(built()), "lay 0 0 0", "stand 0 0 0")
    covered = replace(
        state, poses={**state.poses, 0: plank(layer=2), 1: plank(y=19, layer=3), 2: plank(y=-19, layer=3)}
    )
    assert must_drop(covered)
    after = play(covered, "drop")
    assert (after.supply, after.poses, after.seat) == (state.supply, covered.poses, 1)


def test_a_whole_round_of_drops_ends_the_game_and_one_drop_ends_solo():
    assert play(holding(play(holding(walled_in()), "drop")), "drop").ending is Ending.DROPS
    assert play(holding(walled_in(1)), "drop").ending is Ending.DROPS
    assert turn(replace(built(), drops_in_a_row=1)).drops_in_a_row == 0


def test_five_penalties_end_the_game():
    state = turns(built(), 12)
    assert turn(state, falls=BENS[:4]).ending is None
    for count in (5, 6):
        over = turn(state, falls=BENS[:count])
        status = GAME.status(over)
        assert (over.ending, status.seat, status.scores, status.winners) == (
            Ending.PENALTIES,
            None,
            (count, 0),
            (1,),
        )


def test_an_empty_sea_ends_the_game_once_the_turn_is_settled():
    state = replace(built(), sea_planks=(7,))
    assert holding(state).ending is None
    assert turn(state).ending is Ending.NO_PLANKS
    assert turn(state, falls=(7,)).ending is None


def test_the_game_ends_when_nobody_has_a_chest_and_all_level_players_win():
    state = turns(built(players=4), 28)
    assert (state.ending, GAME.status(state).winners) == (Ending.NO_CHESTS, (0, 1, 2, 3))


def test_turn_200_is_the_last():
    state = turn(replace(built(), turn=199))
    assert state.ending is None
    assert (turn(state).ending, GAME.status(turn(state)).round) == (Ending.LAST_TURN, 200)


@pytest.mark.parametrize(
    ("penalties", "left", "places", "winners"),
    [
        (((56, 57), (70,), ()), (0, 9, 9), (3, 2, 1), (1, 2)),
        (((56,), (70,), ()), (9, 0, 0), (2, 3, 1), (0, 2)),
        (((), (), ()), (2, 3, 1), (2, 3, 1), (0, 2)),
        (((), (), ()), (3, 3, 1), (2, 2, 1), (2,)),
        (((), (), ()), (1, 1, 3), (1, 1, 3), (0, 1)),
        (((56,), (70,), (42,)), (2, 2, 2), (1, 1, 1), (0, 1, 2)),
    ],
    ids=["penalties", "chests lost", "chests left", "shared last", "shared first", "all level"],
)
def test_ranking(penalties, left, places, winners):
    state = new(3)
    supply = tuple(chests[:count] for chests, count in zip(state.supply, left, strict=True))
    state = replace(state, penalties=penalties, supply=supply)
    assert tuple(standing.place for standing in standings(state)) == places
    assert GAME.status(state).winners == ()
    assert GAME.status(replace(state, ending=Ending.LAST_TURN)).winners == winners


@pytest.mark.parametrize(
    ("options", "plank_is_chosen"),
    [({}, False), ({"nails": True}, True), ({"nails": True, "no_swap": True}, False)],
)
def test_undo_takes_back_only_the_choice_of_plank_and_where_it_is_held(options, plank_is_chosen):
    state, free = new(**options), []
    for text in ("figure 0", "plank 0", "lay 0 0 0", "stand 0 0 0", "chest 30 0 0"):
        before, state = state, play(state, text)
        free.append(GAME.can_undo(before, GAME.parse(text), state))
    assert free == [False, plank_is_chosen, True, False, False]


def test_the_advanced_rules_are_off_by_default():
    defaults = {option.name: option.default for option in GAME.info.options}
    classic = {"hand": "click", "base": "box", "figures": "any", "challenge": "stack"}
    assert defaults == {"no_swap": False, "nails": False, "cracks": False, **classic}


def test_solo_ends_at_the_first_fall_and_scores_the_last_clean_turn():
    state = turn(turns(built(players=1), 3), falls=(42, 43))
    status = GAME.status(state)
    assert (state.ending, status.scores, status.winners, state.penalties) == (Ending.FALL, (3,), (), ((),))


def test_42_is_a_perfect_game():
    state = turns(built(players=1), 42)
    assert (state.ending, GAME.status(state).scores) == (Ending.NO_CHESTS, (42,))


def test_goals():
    assert turn(built(players=1, goal=Goal(chests=2))).ending is None
    assert turns(built(players=1, goal=Goal(chests=2, turns=2)), 2).ending is Ending.GOAL
    assert turns(built(players=1, goal=Goal(chests=3, turns=2)), 2).ending is Ending.OUT_OF_TURNS
    assert turn(built(players=1, goal=Goal(chests=1)), falls=(COOK,)).ending is Ending.FALL
    assert turn(built(players=1, goal=Goal(buoy=(45, 0)))).ending is Ending.GOAL
    assert turn(built(players=1, goal=Goal(buoy=(55, 0)))).ending is None
    assert turn(built(players=1, goal=Goal(free=0))).ending is Ending.GOAL
    assert turn(built(players=1, goal=Goal(free=4))).ending is None


def test_a_start_position_keeps_every_bit_and_leaves_the_rest_in_sea_and_supply():
    poses = {3: plank(1 / 3, yaw=17), 42: chest(layer=1)}
    state = new(1, position=start_position(poses))
    assert (state.poses, state.sea_figures, state.stacked) == (poses, KIT.figure_ids, 1)
    assert (len(state.sea_planks), len(state.supply[0])) == (41, 41)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"pieces": {"89": list(plank())}}, "number of a piece"),
        ({"pieces": {"83": list(chest())}}, "number of a piece"),
        ({"pieces": {"0": [0] * 7}}, "quaternion"),
        ({"pieces": {"0": [0] * 6}}, "list of 7"),
        (
            {"pieces": {str(piece): list(plank(layer=piece)) for piece in KIT.plank_ids}},
            "a plank and a chest",
        ),
        ({"goal": {"chests": 3}}, "solo"),
    ],
)
def test_a_bad_position_is_refused(position, cause):
    with pytest.raises(BadData, match=cause):
        new(4, position=position)


def test_numbers_are_rounded_to_a_hundredth():
    assert GAME.format(GAME.parse("lay 1.234 -0.001 1e2")) == "lay 1.23 0 100"
    assert GAME.parse("chest +.5 10.0 -90") == GAME.parse("chest 0.504 10 -90")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "hop",
        "figure 5",
        "figure -1",
        "figure ١",
        "plank 42",
        "plank 1.0",
        "lay 0 0",
        "lay nan 0 0",
        "stand inf 0 0",
        "chest 1e999 0 0",
        "lay 1_0 0 0",
        "drop 1",
        "plank " + "9" * 5000,
    ],
    ids=lambda text: text[:20],
)
def test_malformed_moves(text):
    with pytest.raises(MalformedMove):
        GAME.parse(text)
