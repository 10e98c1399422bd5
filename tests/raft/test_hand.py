"""The rules and the physics of the live hand."""

import math
from dataclasses import replace
from random import Random

import pytest

from boardgames.core import scores
from boardgames.core.errors import BadData, Refusal
from boardgames.core.json_fields import Field
from boardgames.core.match import Match
from stacker.bots.reactions import watched
from stacker.game import GAME
from stacker.physics import Holding, HoldStart, prepare
from stacker.raft.moves import Hold, numbers_of
from stacker.raft.state import Phase
from tests.turn.session import COOK, KIT, cleared_deck, new_match

PLANK, CHEST = 3, KIT.chest_ids[-1]
LAID = ("figure 4", f"plank {PLANK}", "lay 45 -12 0")


def played(*texts, hand="live", names="Ann Ben", poses=None):
    match = new_match(names, {"hand": hand}, poses or cleared_deck())
    for text in texts:
        match.play(text)
    return match


def counterweighted():
    """The cook alone holds down a plank with another player's chest on its far end."""
    deck = KIT.plank.size[2]
    return cleared_deck() | {
        0: KIT.plank.standing(55, -12, 0),
        COOK: KIT.shape(COOK).standing(25, -12, deck),
        CHEST: KIT.chest.standing(95, -12, deck),
    }


@pytest.mark.parametrize("text", ["figure 3 hold 1", "stand 1.5 -2 90 hold 90", "chest 0 0 0 back 17"])
def test_a_held_move_keeps_its_text(text):
    assert GAME.format(GAME.parse(text)) == text


@pytest.mark.parametrize(
    ("hand", "before", "text", "rule"),
    [
        ("click", (), "figure 4 hold 10", "hand=live"),
        ("click", LAID, "stand 0 0 0 back 10", "hand=live"),
        ("live", (), "figure 4 back 10", "must be taken"),
        ("live", (), "figure 4 hold", "move is one of"),
        ("live", (), "figure 4 hold 3 hold 3", "move is one of"),
        ("live", LAID[:2], "lay 0 0 0 hold 10", "Only figure, stand and chest"),
        ("live", (*LAID, "stand 0 0 0 back 1"), "stand 0 0 0 back 1", "only once"),
        ("live", (*LAID, "stand 0 0 0 back 1", "stand -20 0 0"), "chest 0 0 0 back 1", "only once"),
        *(("live", (), f"figure 4 hold {n}", "from 1 to 90") for n in ("0", "91", "-1", "1.5", "9" * 5000)),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_hold_is_refused_with_the_rule(hand, before, text, rule):
    match = played(*before, hand=hand)
    with pytest.raises(Refusal, match=rule):
        match.play(text)
    assert len(match.history) == len(before)


def test_the_number_of_take_backs_is_the_stored_one():
    match = played()
    match = Match(GAME, match.header, match.setup | {"ruleset": {"take_backs": 2}}, match.position)
    for text in (*LAID, "stand 0 0 0 back 1", "stand 0 0 0 back 1"):
        match.play(text)
    with pytest.raises(Refusal, match="2 take-backs"):
        match.play("stand 0 0 0 back 1")


def test_plain_moves_mean_the_same_in_both_games():
    texts = (*LAID, "stand -20 0 0", "chest 40 0 0")
    assert played(*texts).record().outcomes == played(*texts, hand="click").record().outcomes


def test_a_live_game_keeps_its_own_bests_and_a_click_game_shares_the_old_ones():
    click, live = (played(*LAID, "stand 40 0 0", hand=hand, names="Ann") for hand in ("click", "live"))
    assert "hand" not in click.header.options
    runs = scores.Scores((click.summary(), live.summary()))
    assert runs.history("raft", options={}) == [click.summary()]
    assert runs.history("raft", options=live.header.options) == [live.summary()]


def test_the_pile_feels_the_weight_that_the_hand_gives_up():
    state = played(*LAID).state
    holding = Holding(HoldStart.of(state, GAME.parse("stand -20 0 0")))
    weight = KIT.plank.mass + KIT.shape(COOK).mass
    world = holding._simulation.world
    for share in (0.25, 0.5, 1.0):
        holding.hold_until(round(share * state.ruleset.hand_pace))
        contacts = world.contact_points(world.pieces.index(PLANK))
        borne = sum(contact.force[2] for contact in contacts if contact.other != COOK)
        assert borne == pytest.approx(share * weight, rel=0.03)
    holding.close()


def test_the_grip_holds_plank_and_figure_as_one_and_draws_them_up():
    outcome = played(*LAID, "stand 20 0 30 back 30").history[-1].outcome
    held, last = (outcome.track.poses_at(seconds) for seconds in (1, outcome.hand.clear / 30))
    assert math.hypot(*held[PLANK].axes()[2][:2]) > 0.03
    hats = [
        poses[PLANK].to_local(*poses[COOK].to_world(0, 0, 18)) for poses in (outcome.released, held, last)
    ]
    assert max(math.dist(hats[0], hat) for hat in hats) < 0.1
    assert last[PLANK].z > held[PLANK].z + 2
    assert outcome.withdrawn == (PLANK, COOK) and PLANK not in outcome.rest


def test_easing_a_counterweight_off_gives_warning_and_holds_nothing_up():
    match = played("figure 4 hold 90", poses=counterweighted())
    outcome = match.history[-1].outcome
    assert outcome.track.shifts(0, 0.3, 100)[0] < 0.5 < outcome.track.shifts(0, 1.4, 100)[0]
    assert (match.state.penalties[0], match.state.sea_figures) == ((CHEST,), (COOK,))


@pytest.mark.parametrize("ending", ["hold", "back"])
def test_what_is_still_held_at_a_splash_is_not_placed(ending):
    falling = cleared_deck() | {CHEST: KIT.chest.standing(-80, 0, 0)}
    laid = played(*LAID)
    laid.states[-1] = replace(laid.state, poses={**laid.state.poses, CHEST: falling[CHEST]})
    laid.play(f"stand -20 0 0 {ending} 60")
    assert laid.history[-1].outcome.hand.frames < 20
    assert (laid.state.sea_figures, PLANK in laid.state.sea_planks, laid.state.seat) == ((COOK,), True, 1)

    stood = played(*LAID, "stand -20 0 0")
    stood.states[-1] = replace(stood.state, poses={**stood.state.poses, CHEST: falling[CHEST]})
    stood.play(f"chest 0 0 0 {ending} 60")
    assert (stood.state.supply[0], stood.state.phase) == (KIT.chests_of(0, 2), Phase.FIGURE)


def test_a_held_chest_that_reaches_the_water_returns_to_the_supply_once():
    match = played("figure 0", "plank 3", "lay 48 -12 0", "stand -1 0 0", "chest 49 0 0 back 90")
    assert KIT.chest_ids[0] in [splash.piece for splash in match.history[-1].outcome.fallen]
    assert sorted(match.state.supply[0]) == sorted(KIT.chests_of(0, 2))


def test_work_done_ahead_changes_no_outcome():
    match = played(*LAID)
    move = GAME.parse("stand 20 0 0 back 25")
    alone = GAME.resolve(match.state, move, None)
    prepare(KIT, cleared_deck())
    assert GAME.resolve(match.state, move, None) == alone
    GAME.prepare(match.state)
    assert GAME.resolve(match.state, move, None) == alone
    for other, frames in (("stand 20 0 0", 10), ("stand 20 0 0", 26), ("stand 10 0 0", 10)):
        holding = Holding(HoldStart.of(match.state, GAME.parse(other)))
        holding.hold_until(frames)
        holding.set_aside()
        assert GAME.resolve(match.state, move, None) == alone


def test_a_bot_takes_back_its_reaction_time_after_it_saw_the_plank_dip():
    state = played(*LAID).state
    quick, slow = (watched(state, GAME.parse("stand 20 0 0"), frames).hold for frames in (0, 9))
    assert quick.back and slow == Hold(quick.frames + 9, back=True)
    assert not watched(state, GAME.parse("stand -20 0 0"), 9).hold.back


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("stand 20 0 0", {}),
        ("stand 20 0 0 hold 10", {}),
        ("stand 20 0 0 back 11", {}),
        ("stand 20 0 0 back 10", {"pieces": [PLANK]}),
        ("stand 20 0 0 back 10", {"clear": 500}),
        ("stand 20 0 0 back 10", {"clear": None}),
        ("stand 20 0 0 back 10", {"pace": 0}),
    ],
)
def test_a_stored_hand_must_match_its_move(text, change):
    match = played(*LAID, "stand 20 0 0 back 10")
    stored = GAME.store(match.history[-1].outcome)
    data = stored.data | {"hand": stored.data["hand"] | change}
    with pytest.raises(BadData):
        GAME.restore(match.states[-2], GAME.parse(text), Field(data), stored.blob)


@pytest.mark.parametrize("before", [LAID[:2], (*LAID, "stand -20 0 0")], ids=["plank", "chest"])
def test_a_bot_tries_another_place_after_a_take_back(before):
    match = played(*before)
    *lay, tried = GAME.hint("normal", match.state, Random(1))
    for move in (*lay, replace(tried, hold=Hold(1, back=True))):
        match.play(move)
    again = GAME.plan("normal", match.state, Random(1))
    assert math.dist(numbers_of(again[0]), numbers_of([*lay, tried][0])) > 5
