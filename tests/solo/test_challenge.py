import pytest

from boardgames.core import i18n, record_store, scores
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.ui import prefs
from stacker.game import GAME
from stacker.raft.variants import BASES
from stacker.solo import daily, ladder
from stacker.solo.puzzles import all_puzzles
from tests.solo.playing import finished_run, play, splash, turn

SAFE_TURN = turn(0, "0 0 0", "-20 0 0", "-35 0 0")


def solo(**options):
    """As `stacker play raft --players Ann` starts it."""
    return Match.new(GAME, [Player("Ann")], options, seed=1)


def best_score():
    return scores.best(ladder.CLASSIC.runs(scores.load())).status.scores[0]


def test_the_record_to_beat_is_that_of_the_same_rules(brisk):
    finished_run(12, "Ben")
    finished_run(30, practice=True)
    finished_run(7, options={"nails": True})
    finished_run(20, mode="daily", tags={"day": "2026-03-20"})
    window = brisk(solo())
    assert {"To beat: 12", "by Ben"} <= set(window.idle()["texts"])
    window.app.navigator.play(solo(nails=True))
    assert "To beat: 7" in window.idle()["texts"]


def test_a_run_sets_a_record_that_undo_cannot_take_away(brisk):
    finished_run(0, "Ben")
    window = brisk(solo())
    assert "New record!" in play(window, *SAFE_TURN)["texts"]
    assert "A new record! The old one was 0." in splash(window)["texts"]
    window.click("See the table")
    assert window.click("Undo")["facts"]["practice"]
    assert "This run was practice, so it sets no record." in play(window, "stand 42 0 0")["texts"]
    assert best_score() == 1
    assert [run.header.counts_for_best for run in scores.load().runs] == [True, True, False]
    assert not window.click("Play again")["facts"]["practice"]
    assert "To beat: 1" in window.idle()["texts"]


@pytest.mark.parametrize("aid", ["Undo", "Hint"])
def test_an_aid_makes_the_run_practice_once_the_player_agrees(brisk, aid):
    match = solo()
    window = brisk(match)
    play(window, "figure 0")
    window.click(aid)
    assert not window.click("Keep playing")["facts"]["practice"]
    assert len(match.history) == 2
    window.click(aid)
    window.click("Go on as practice")
    assert "Practice" in window.idle()["texts"]
    assert len(match.history) == 2 * (aid == "Hint")
    assert not next(record_store.entries()).summary.header.counts_for_best


def test_an_imported_head_start_never_counts(brisk):
    position = {"pieces": all_puzzles()[2].position["pieces"]}
    window = brisk(Match.new(GAME, [Player("Ann")], position=position, imported=True))
    assert "Practice" in window.idle()["texts"]
    window.app.top.restart()
    assert window.idle()["facts"]["practice"]


def test_moving_a_held_plank_is_no_aid(brisk):
    window = brisk(solo())
    play(window, *SAFE_TURN[:3])
    facts = window.click("Undo")["facts"]
    assert (facts["phase"], facts["practice"]) == ("lay", False)


def test_the_page_starts_continues_and_replays_runs(brisk):
    window = brisk()
    window.click("Solo challenge")
    window.click("Who is playing?")
    window.type("Zoë")
    window.key("Return")
    window.click("Ladder")
    window.click("No swapping")
    window.click("Play")
    match = window.app.top.match
    assert (match.players[0].name, match.state.advanced.no_swap) == ("Zoë", True)
    play(window, *SAFE_TURN)
    window.click("Menu")
    window.click("Save and leave")
    window.click("Continue")
    splash(window)
    assert "Record, by Zoë" in window.click("Leave")["texts"]
    assert window.click("Watch this run")["screen"] == "Viewer"
    window.app.pop()
    record_store.discard(record_store.path_for(match.header))
    window.app.top.invalidate()
    assert window.thing("Replay")["disabled"]


def test_a_damaged_scores_file_is_told_of_and_the_record_survives(brisk, home):
    window = brisk(solo())
    play(window, *SAFE_TURN)
    splash(window)
    window.click("Leave")
    (home / "scores.json").write_text("{ torn")
    dump = window.click("Solo challenge")
    assert any("rebuilt from your records" in toast for toast in dump["toasts"])
    assert "Record, by Ann" in window.click("Ladder")["texts"]


def test_the_daily_raft_gives_a_streak_and_a_line(brisk, monkeypatch):
    import copykitten

    def no_clipboard(_text):
        raise copykitten.CopykittenError

    monkeypatch.setattr(copykitten, "copy", no_clipboard)
    monkeypatch.setattr(daily, "today", lambda: daily.date(2026, 3, 20))
    finished_run(4, mode="daily", tags={"day": "2026-03-19"})
    window = brisk()
    window.click("Solo challenge")
    window.click("Daily raft")
    window.click("Play")
    anchor = next(figure for figure in daily.start_poses(daily.today()) if figure > 0)
    texts = play(window, f"figure {anchor - 84}")["texts"]
    assert "0 points" in texts and not any("Streak" in text for text in texts)
    finished_run(31, options=daily.options_on(daily.today()), mode="daily", tags={"day": "2026-03-20"})
    line = "Stacker daily raft 2026-03-20, Twins: 31 points on try 1. Streak: 2 days."
    assert line in window.click("Leave")["texts"]
    assert "no clipboard" in window.click("Copy")["toasts"][-1]


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_text_fits(brisk, language):
    for score, name in enumerate(("Ann", "W" * 40, "Ben")):
        finished_run(20 * score, name, practice=score == 2)
        finished_run(score, name, mode="daily", tags={"day": daily.today().isoformat()})
    window = brisk(size=(1024, 600))
    prefs.LANGUAGE.set(language)
    assert i18n.language() == language
    window.click(_("Solo challenge"))
    for label in (
        "Reach",
        *(base.label for base in BASES.values()),
        "Ladder",
        *(rung.title for rung in ladder.LEVELS),
        "Daily raft",
        "Puzzles",
    ):
        assert window.click(_(label))["overflows"] == []
    window.app.navigator.play(max(all_puzzles(), key=lambda puzzle: len(_(puzzle.tip))).start(Player("Ann")))
    assert window.click(_("Hint"))["overflows"] == []
    assert window.click(_("Go on as practice"))["overflows"] == []
