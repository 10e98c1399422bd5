"""The card files, and the copy of them that a record keeps."""

import copy
import json
import shutil
from dataclasses import replace
from random import Random

import pytest

from boardgames.core.assets import asset_path
from boardgames.core.autoplay import play_out
from boardgames.core.errors import BadData
from boardgames.core.json_fields import Field
from boardgames.core.match import Match
from boardgames.cruise import setup
from boardgames.cruise.card_files import read_card_files
from boardgames.cruise.game import GAME
from tests.cruise.positions import finished_match, new_match


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(asset_path("cruise"), tmp_path / "Karten für alle")


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("families", '"guests": 3', '"guests": 7', r"starter_sets\[0\]\[0\].guests should be .* 2 to 6"),
        ("families", '"city"', '"golf"', "should be one of sport"),
        ("families", '"city"', '"sport"', "different wishes"),
        ("families", '"Okafor"', '""', "a name of 1 to 24"),
        ("families", '"standard": 17', '"standard": 40', "standard should be .* 1 to 18"),
        ("ship_cards", '"wish": "sport"', '"wish": "beach"', r"white\[0\].wish should be one of sport"),
        ("ship_cards", '"places": 1', '"places": NaN', "not a finite number"),
        ("ship_cards", '"purple"', '"violet"', "purple is missing"),
        ("destinations", "[0, 2, 4", "[5, 2, 4", "never fall"),
        ("destinations", '"sea_days": 18', '"sea_days": 300', "a deck of 16 to 300"),
        ("destinations", "]}", "]", "not valid JSON"),
    ],
)
def test_a_wrong_card_file_is_refused_with_its_name_and_the_cause(folder, file, old, new, cause):
    path = folder / f"{file}.json"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(BadData, match=f"{file}.json.*{cause}"):
        read_card_files(folder)


def test_a_missing_card_file_is_named(folder):
    (folder / "ship_cards.json").unlink()
    with pytest.raises(BadData, match=r"ship_cards\.json"):
        read_card_files(folder)


def test_a_file_saved_by_a_windows_editor_reads_the_same(folder):
    for path in folder.glob("*.json"):
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    assert read_card_files(folder) == read_card_files()


def test_retuning_the_deck_cannot_change_a_record(monkeypatch):
    match = finished_match(4)
    assert any(step.outcome for step in match.history)
    record = replace(match.record(), setup=json.loads(json.dumps(match.setup)))
    retuned = copy.deepcopy(read_card_files())
    retuned["destinations"]["route_points"] = [9] * 7
    for face in retuned["families"]["families"]:
        face["points"] = 1
    monkeypatch.setattr(setup, "todays_card_files", lambda _cards: retuned)
    monkeypatch.setattr(Random, "sample", lambda _self, cards, count: list(cards)[:count])
    assert Match.load(GAME, record).states == match.states
    assert new_match(4).state.board.route_points == (9,) * 7


def test_a_stored_shuffle_must_be_the_cards_that_were_shuffled():
    match = finished_match(4)
    state, step = next(pair for pair in zip(match.states, match.history, strict=False) if pair[1].outcome)
    order = list(step.outcome[0])
    for wrong in (None, [order[1:]], [[order[1], *order[1:]]], [order, order], "x"):
        with pytest.raises(BadData):
            GAME.restore(state, step.move, Field(wrong), b"")


@pytest.mark.parametrize(
    "position", [{"hands": [[1], [1]]}, {"hands": [[99], []]}, {"hands": [[]]}, {"round": 11}, []]
)
def test_a_wrong_start_position_is_refused(position):
    with pytest.raises(BadData, match="position"):
        new_match(position=position)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_bots_guess_from_the_records_cards_and_not_from_the_files(break_card_files, level):
    whole, resumed = finished_match(2, 5, level), new_match(2, 5, level).record()
    break_card_files()
    match = Match.load(GAME, resumed)
    list(play_out(match))
    assert match.states == whole.states
