import json
import math
from dataclasses import replace

import pytest

from boardgames.core import record_store
from boardgames.core.errors import IllegalMove, Refusal
from boardgames.core.handicaps import Handicap
from stacker.app import report
from stacker.app.registry import find_game
from stacker.game import GAME
from stacker.raft import rules
from stacker.raft.game_over import ending_after_turn
from stacker.raft.ranking import winners
from stacker.raft.state import Ending
from stacker.turn import intents
from stacker.turn.sway import SWAYS
from stacker.view import result_texts
from tests.raft import without_physics as raft
from tests.turn.session import Session, cleared_deck, from_above, new_match

NONE = Handicap()


def typed(tmp_path, **keys):
    script = {"format": 1, "game": "raft", "players": [{"name": "Mia"}, {"name": "Dad"}], "moves": [], **keys}
    (tmp_path / "typed.json").write_text(json.dumps(script))
    return record_store.load(tmp_path / "typed.json", find_game)


def with_boards(state, *counts):
    chests = iter(state.kit.chest_ids)
    return replace(state, penalties=tuple(tuple(next(chests) for _chest in range(n)) for n in counts))


def test_handicaps_are_stored_and_set_no_best(tmp_path):
    match = typed(tmp_path, handicaps=["Hints, slots+2", "sway2"])
    match = record_store.load(record_store.save(match), find_game)
    assert match.state.handicaps == (Handicap(slots=2, hints=True), Handicap(sway=2))
    assert report.match_json(match)["handicaps"] == ["slots+2 hints", "sway2"]
    own = replace(match.header, imported=False)
    assert not own.counts_for_best
    assert replace(own, handicaps=()).counts_for_best


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"handicaps": ["slots+9", None]}, "N from 1 to 4"),
        ({"handicaps": ["hints"]}, "handicaps"),
        ({"handicaps": ["hints", ""], "game": "pool"}, "only a game of Raft"),
        ({"handicaps": ["hints"], "players": [{"name": "Mia"}]}, "several players"),
    ],
)
def test_a_bad_handicap_is_refused_with_its_cause(tmp_path, keys, cause):
    with pytest.raises(Refusal, match=cause):
        typed(tmp_path, **keys)


def test_more_slots_put_off_the_end_and_the_fullest_board_loses():
    state = GAME.with_handicaps(raft.new(), (Handicap(slots=4), NONE))
    assert ending_after_turn(with_boards(state, 8, 4), fell=True, dropped=False) is None
    assert ending_after_turn(with_boards(state, 9, 4), fell=True, dropped=False) is Ending.PENALTIES
    assert winners(replace(with_boards(state, 8, 5), ending=Ending.PENALTIES)) == (0,)
    assert winners(replace(with_boards(state, 5, 3), ending=Ending.NO_PLANKS)) == (0,)
    shown = [result_texts.board(with_boards(state, 8, 7), seat) for seat in (0, 1)]
    assert shown == ["8 of 9 slots", "5 of 5 slots +2"]


def test_more_take_backs_are_for_that_seat_alone():
    state = GAME.with_handicaps(raft.new(hand="live"), (Handicap(take_backs=2), NONE))
    state, back = raft.play(raft.holding(state), "lay 0 0 0"), GAME.parse("stand 0 0 0 back 5")
    rules.check_order(replace(state, take_backs_used=2), back)
    for refused in (replace(state, take_backs_used=3), replace(state, take_backs_used=1, seat=1)):
        with pytest.raises(IllegalMove, match="take"):
            rules.check_order(refused, back)


def holding_a_plank(*handicaps):
    session = Session(new_match(poses=cleared_deck(), handicaps=handicaps))
    session.confirm(intents.Select(raft.PARROT))
    session.send(from_above(0, -10))
    return session


def watch(session, seconds):
    for _tick in range(round(seconds / 0.05)):
        session.wait()
        yield session.turn.aim.move


@pytest.mark.parametrize("strength", SWAYS)
def test_a_swaying_piece_swings_about_the_aim_and_lands_where_it_is_at_the_click(strength):
    reach, period = SWAYS[strength]
    session = holding_a_plank(Handicap(sway=strength), NONE)
    along = [move.x - session.turn.aim.spot.x for move in watch(session, period)]
    assert (min(along), max(along)) == pytest.approx((-reach, reach), abs=0.1)
    *_earlier, seen = watch(session, period / 4)
    ghost = session.turn.aim.ghost.poses[session.turn.state.plank]
    assert math.dist(ghost[:2], (seen.x, seen.y)) < 0.01
    session.confirm()
    assert session.match.state.lay == seen


def test_the_other_seat_has_a_steady_hand():
    assert len(set(watch(holding_a_plank(NONE, Handicap(sway=2)), 1))) == 1


def test_a_legal_aim_never_sways_into_a_refusal():
    session = holding_a_plank(Handicap(sway=2), NONE)
    session.confirm()
    edge = max(u for u in range(80) if session.match.allows(f"stand {u} 0 0"))
    session.send(intents.Suggest(GAME.parse(f"stand {edge - 2} 0 0")))
    assert session.turn.aim.refusal is None
    moves = list(watch(session, 2))
    assert all(map(session.match.allows, moves))
    assert edge - 2 < max(move.u for move in moves) < edge + 1


def test_only_the_helped_seat_is_offered_hints(direct):
    def labels(*handicaps):
        with direct(new_match(handicaps=handicaps)) as window:
            return {thing["label"] for thing in window.idle()["things"]} & {"Hint", "X-ray"}

    assert labels(Handicap(hints=True), NONE) == {"Hint", "X-ray"}
    assert not labels(NONE, Handicap(hints=True))
