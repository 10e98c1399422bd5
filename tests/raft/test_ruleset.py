"""Retuning the rules or the sizes changes new games, and no stored one."""

import json
import shutil
from pathlib import Path

import pytest

from boardgames.core import record_file
from boardgames.core.assets import asset_path
from boardgames.core.errors import BadData
from boardgames.core.json_fields import Field
from boardgames.core.match import Match
from boardgames.core.players import Player
from stacker.game import GAME
from stacker.raft import kit_dealing, ruleset
from stacker.raft.ruleset import Ruleset, read_ruleset
from stacker.raft.state import Ending
from tests.raft.without_physics import KIT, built, turn, turns

RELEASED = sorted((Path(__file__).parents[1] / "formats" / "1").glob("raft*.stacker"))
RETUNED = Ruleset(penalty_limit=1, last_turn=3)


@pytest.fixture
def retune(tmp_path, monkeypatch):
    """Calling it edits a copy of the assets, as a later release might, and switches to that copy."""

    def retune(numbers=RETUNED):
        for folder in ("raft", "meshes"):
            shutil.copytree(asset_path(folder), tmp_path / folder, dirs_exist_ok=True)
        sizes = json.loads(asset_path("raft", "sizes.json").read_text())
        sizes["raft"] = {"size": [120, 80], "height": 50}
        sizes["plank"] = {"size": [90, 18, 0.5], "mass": 0.7}
        (tmp_path / "raft" / "sizes.json").write_text(json.dumps(sizes))
        (tmp_path / "raft" / "ruleset.json").write_text(json.dumps(numbers.to_json()))
        for module in (kit_dealing, ruleset):
            monkeypatch.setattr(module, "asset_path", tmp_path.joinpath)

    return retune


def story(stored):
    match = Match.load(GAME, record_file.decode(stored))
    return match.states, [step.outcome for step in match.history], match.status


def play_three_turns():
    match = Match.new(GAME, [Player("Ann"), Player("Ben")], seed=1)
    for plank in range(3):
        for text in ("figure 0", f"plank {plank}", f"lay {-17 * plank} 0 0", "stand 0 0 0", "chest 40 0 0"):
            match.play(text)
    return match


def stored(match):
    return record_file.encode(match.record(), match.summary())


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_a_record_from_before_rulesets_were_stored_tells_the_same_story(path, retune):
    before = story(path.read_bytes())
    retune()
    assert story(path.read_bytes()) == before
    assert before[0][0].ruleset == Ruleset(penalty_limit=5, last_turn=200)


def test_a_new_record_tells_the_same_story_while_a_fresh_game_follows_the_change(retune, monkeypatch):
    earlier = play_three_turns()
    before = story(stored(earlier))
    retune()
    assert story(stored(earlier)) == before
    assert (earlier.state.turn, earlier.state.ending) == (4, None)

    later = play_three_turns()
    assert (later.state.ruleset, later.state.ending) == (RETUNED, Ending.LAST_TURN)
    assert (later.state.kit.base.half_extent, later.state.kit.plank.size[0]) == ((60, 40), 90)
    monkeypatch.undo()
    assert story(stored(later))[0] == later.states, "and it keeps its numbers when they are changed back"


def test_a_fresh_game_ends_at_the_changed_penalty_limit(retune):
    others_chest = KIT.chests_of(1, 2)[0]
    assert turn(turns(built(), 2), falls=(others_chest,)).ending is None
    retune(Ruleset(penalty_limit=1, last_turn=200))
    assert turn(turns(built(), 2), falls=(others_chest,)).ending is Ending.PENALTIES


@pytest.mark.parametrize(
    ("stored", "cause"),
    [({"penalty_limit": 0}, "penalty_limit"), ({"last_turn": "never"}, "last_turn"), ([5, 200], "object")],
)
def test_a_damaged_ruleset_is_refused(stored, cause):
    with pytest.raises(BadData, match=cause):
        read_ruleset(Field(stored))
