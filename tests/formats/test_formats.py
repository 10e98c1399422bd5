"""Files as releases wrote them, one folder a format. They are never rewritten, and must always open."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from boardgames.core import record_file, record_store, scores, series_store
from boardgames.core.record import FORMAT
from boardgames.ui import keys, prefs
from stacker.app import report
from stacker.app.game_setup import last_setup_pref
from stacker.app.registry import GAME_IDS, find_game

HERE = Path(__file__).parent
RECORDS = sorted(HERE.glob("*/*.stacker"))
every_record = pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parent.name}-{path.stem}")


def story(match):
    """What must read the same for ever; for Raft, every rest pose and every frame of every track."""
    told = report.match_json(match)
    told["scores_on_the_way"] = [sum(match.game.status(state).scores) for state in match.states]
    if match.header.game == "raft":
        outcomes = [step.outcome for step in match.history if step.outcome]
        told["rest_sums"] = [round(sum(map(sum, outcome.rest.values())), 6) for outcome in outcomes]
        told["track_sums"] = [int(outcome.track.grid().sum()) for outcome in outcomes]
        told["fallen"] = [splash.piece for outcome in outcomes for splash in outcome.fallen]
        hands = [outcome.hand for outcome in outcomes if outcome.hand]
        told["hands"] = [
            [list(hand.pieces), hand.lifts, hand.pace, hand.frames, hand.clear] for hand in hands
        ]
    return told


def holds(found, expected):
    """Later releases may add keys."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    return found == expected


def test_every_game_has_a_file_in_the_current_format():
    current = [record_file.read(path) for path in RECORDS if path.parent.name == str(FORMAT)]
    assert {record.header.game for record in current} == set(GAME_IDS)


@every_record
def test_a_stored_record_tells_the_same_story(path):
    match = record_store.load(path, find_game)
    assert holds(story(match), json.loads(path.with_suffix(".expected.json").read_text()))
    assert record_file.read_summary(path).status.scores == match.status.scores


@every_record
def test_a_stored_record_can_be_taken_over(path):
    match = record_store.load(path, find_game).branch(4)
    match.play(match.game.plan("random", match.view(match.status.seat), match.chance("bot"))[0])
    assert len(record_store.load(record_store.save(match), find_game).history) == 5


def test_stored_variants_keep_their_bases_and_their_resting_figures():
    wreck, twins = (
        record_store.load(HERE / "1" / f"{name}.stacker", find_game).state
        for name in ("raft-variants", "raft-twins-reach")
    )
    assert (wreck.kit.base.name, wreck.resting_figures) == ("wreck", (87, 86, 85, 88))
    assert wreck.kit.base.top_at(40, 0) == pytest.approx(5.62, abs=0.01)
    assert (twins.kit.base.name, twins.resting_figures, twins.last_turn) == ("twins", (87,), 10)
    assert twins.kit.base.distance_outside(0, 0) == 25


def test_a_typed_record_is_read():
    assert record_store.load(HERE / "1" / "typed.json", find_game).status.scores == (1, 0)


def test_stored_scores_open(home):
    home.mkdir()
    shutil.copy(HERE / "1" / "scores.json", home)
    kept = scores.load()
    assert not kept.notices
    assert {(run.header.game, run.header.mode): run.status.scores[0] for run in kept.runs} == {
        ("raft", "daily"): 1,
        ("raft", "puzzle"): 1,
        ("cruise", "solo"): 43,
    }


def test_a_stored_series_opens(home):
    home.mkdir()
    shutil.copy(HERE / "1" / "series.json", home)
    second = record_store.load(HERE / "1" / "raft-handicaps.stacker", find_game)
    series = series_store.load(
        replace(second.summary(), header=replace(second.header, imported=False)), pytest.fail
    )
    assert [player.name for player in series.members] == ["Mia", "Papa"]
    assert ([game.places for game in series.games], series.wins) == ([(1, 2)], (1, 0))
    assert (second.state.slots(0), second.state.slots(1)) == (4, 7)


def test_stored_settings_open(home, monkeypatch):
    home.mkdir()
    shutil.copy(HERE / "1" / "settings.json", home)
    monkeypatch.setattr(prefs, "_store", None)
    assert (prefs.LANGUAGE.get(), prefs.WINDOW_SIZE.get(), prefs.QUALITY.get()) == (
        "de",
        (1600, 900),
        "medium",
    )
    assert (prefs.VOLUME.get(), prefs.SCALE.get(), prefs.INSTANT_REPLAY.get()) == (0.5, 0.9, False)
    assert prefs.KEYS.get() == {keys.UNDO.id: "b"}
    table = last_setup_pref(find_game("pool")).get()
    assert [(seat.name, seat.is_bot, seat.level) for seat in table.seats] == [
        ("Zoë", False, "normal"),
        ("", True, "hard"),
    ]
    assert table.chosen == {"columns": True}
    assert not prefs.store().take_notices()
