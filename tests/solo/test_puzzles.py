import json
from dataclasses import replace

import pytest

from boardgames.core import record_store, scores
from boardgames.core.assets import asset_path
from boardgames.core.json_fields import Field
from boardgames.core.players import Player
from stacker.raft.goals import Goal, goal_json, read_goal
from stacker.raft.kit import standard_kit
from stacker.raft.moves import parse_move
from stacker.raft.pose import Pose
from stacker.raft.state import Ending
from stacker.solo import solution_hints
from stacker.solo.puzzles import all_puzzles, puzzle_of, stars_by_id
from tests.solo.playing import play, splash, turn
from tools.puzzles.attempts import Attempts
from tools.puzzles.designs import DESIGNS

PUZZLES = {puzzle.id: puzzle for puzzle in all_puzzles()}
FIRST = all_puzzles()[0]
each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)


def test_the_stored_puzzles_are_those_of_the_designs():
    stored = json.loads(asset_path("solo", "puzzles.json").read_bytes())
    assert [(p["id"], p["title"], p["text"], p["options"]) for p in stored] == [
        (d.id, d.title, d.tip, d.options) for d in DESIGNS
    ]
    assert len(PUZZLES) == len(stored) >= 60


@each_puzzle
def test_the_solution_earns_three_stars_in_the_real_physics(puzzle):
    match = puzzle.start(Player("Ann"))
    assert not match.state.goal.is_reached(match.state.kit, match.state.poses, None)
    for move in puzzle.solution:
        match.play(move)
    assert (match.state.ending, match.state.turn) == (Ending.GOAL, puzzle.par)
    assert puzzle.stars(match.summary()).earned == 3


@each_puzzle
def test_the_solution_works_with_every_piece_a_millimetre_off(puzzle):
    assert Attempts(puzzle).imprecise_solution_solves(seed=100)


def test_a_random_try_ends_unsolved():
    assert not any(Attempts(FIRST).random_solves(seed) for seed in range(3))


def test_random_tries_can_solve_a_wide_ring_and_the_screening_keeps_them():
    goal = {"buoy": [0, 0], "reach": 50, "turns": 1}
    attempts = Attempts(replace(FIRST, position={**FIRST.position, "goal": goal}))
    solved = [attempts.random_solves(seed) for seed in range(8)]
    assert 0 < sum(solved) < 8
    assert [attempts.screened_random_solves(seed) for seed in range(8)] == solved


def test_a_goal_with_two_buoys_needs_both():
    goal = Goal(buoy=(80.0, 0.0), second_buoy=(-80.0, 0.0))
    assert read_goal(Field(json.loads(json.dumps(goal_json(goal))))) == goal
    assert not goal.is_reached(standard_kit(), {42: Pose(80, 0, 4), 84: Pose(-80, 0, 9)}, None)
    assert goal.is_reached(standard_kit(), {42: Pose(80, 0, 4), 43: Pose(-75, 5, 4)}, None)


def test_a_record_of_a_rebuilt_puzzle_gets_no_hints():
    match = FIRST.start(Player("Ann"))
    assert puzzle_of(match) is FIRST
    match.position = {**match.position, "pieces": {}}
    assert puzzle_of(match) is None


@pytest.mark.parametrize(
    ("played", "any_plank", "expected"),
    [
        ([], True, "figure 4"),
        (["figure 3"], True, None),
        (["figure 4", "plank 9"], True, "lay 50 0 0"),
        (["figure 4", "plank 9"], False, "plank 1"),
        (["figure 4", "plank 9", "lay 0 0 0", "plank 1"], False, "lay 50 0 0"),
        (["figure 4", "plank 1", "lay 20 0 0"], True, "lay 50 0 0"),
        (["figure 4", "plank 1", "lay 20 0 0", "lay 50.5 0 0"], True, "stand -40 0 0"),
        (["figure 4", "plank 1", "lay 50 0 0", "stand -40 1 180"], True, "chest 40 0 0"),
        (["figure 4", "plank 1", "lay 20 0 0", "stand -40 0 0"], True, None),
    ],
)
def test_hints_follow_the_solution_while_the_player_does(played, any_plank, expected):
    move = solution_hints.next_move(
        turn(4, "50 0 0", "-40 0 0", "40 0 0"), list(map(parse_move, played)), any_plank
    )
    assert move == (expected and parse_move(expected))


def test_hints_alone_solve_a_puzzle_for_two_stars(brisk):
    window = brisk(FIRST.start(Player("Ann")))
    window.click("Hint")
    window.click("Go on as practice")
    window.wait(FIRST.tip)
    play(window, "figure 0")
    window.click("Hint")
    window.click("Start again")
    for _move in (move for move in FIRST.solution if not move.startswith("plank")):
        window.idle()
        window.click("Hint")
        window.key("Return")
    assert window.wait("Solved!")["facts"]["awards"] == ["Solved", "In 1 turn"]
    window.click("Play again")
    assert play(window, *FIRST.solution)["facts"]["awards"] == ["Solved", "No undo, no hint", "In 1 turn"]
    window.click("Next puzzle")
    window.wait(all_puzzles()[1].title)


def test_a_try_that_is_restarted_is_not_offered_to_continue(brisk):
    window = brisk(FIRST.start(Player("Ann")))
    play(window, "figure 0")
    assert list(record_store.unfinished())
    window.click("Menu")
    assert window.click("Restart")["facts"]["phase"] == "figure"
    assert not list(record_store.unfinished())


def test_a_hint_goes_on_from_the_plank_that_came_by_itself(brisk):
    puzzle = PUZZLES["the-pier"]
    moves = list(puzzle.solution)
    window = brisk(puzzle.start(Player("Ann")))
    play(window, *moves[:6])
    for label in ("Hint", "Go on as practice", "Hint"):
        window.click(label)
    assert parse_move(window.idle()["facts"]["aim"]) == parse_move(moves[7])


def test_a_spare_turn_costs_the_third_star_and_a_fall_costs_all_stars(brisk):
    window = brisk(FIRST.start(Player("Ann")))
    assert splash(window)["prompt"] == "Splash!"
    assert stars_by_id(scores.load())[FIRST.id] == 0
    window.click("Try again")
    assert play(window, *turn(0, "-20 0 0", "-10 0 0", "-40 0 0", plank=30), *FIRST.solution)["facts"]["good"]
    assert FIRST.stars(scores.load().runs[-1]) == (True, True, False)
    assert stars_by_id(scores.load())[FIRST.id] == 2
