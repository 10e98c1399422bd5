import json
from collections import deque
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from PIL import Image

from boardgames.core import record_file, record_store
from boardgames.core.autoplay import play_out
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.core.storage import locked
from boardgames.core.worker import Worker
from boardgames.pool import frontend as pool
from boardgames.ui import desktop, prefs
from boardgames.ui.record_presenter import RecordPresenter, Statistic
from stacker.app.library import thumbnails
from stacker.app.library.record_list import RecordList
from stacker.app.library.thumbnails import Thumbnails
from stacker.app.registry import find_game
from stacker.solo import daily, puzzles
from tests.replay.games import STORED, TRAP, played, stored_match, stored_timeline


def saved_game(game="pool", names=("Ann", "Ben"), year=2020, finished=True, **header):
    players = [Player(name, "random") for name in names]
    match = Match.new(find_game(game), players, seed=1, date=datetime(year, 6, 15, 12, tzinfo=UTC), **header)
    if finished:
        deque(play_out(match), 0)
    return record_store.save(match)


def rows_in_view(window):
    return window.idle()["facts"]["in_view"]


def listed_record(path):
    return next(record for record in record_store.entries() if record.path == path)


def test_a_row_shows_players_date_result_and_biggest_fall(library):
    match = stored_match()
    match.update_header(date=datetime(2024, 6, 15, 12, tzinfo=UTC))
    record_store.save(match)
    texts = "|".join(library().dump()["texts"])
    winners = ", ".join(match.players[seat].name for seat in match.status.winners)
    for fact in (match.players[0].name, "Raft · 2024-06-1", f": {winners}|"):
        assert fact in texts
    assert f"Biggest fall: {stored_timeline().biggest_fall.pieces} pieces" in texts


def test_a_row_says_what_its_numbers_count_and_which_challenge_it_was(library):
    record_store.save(played(*TRAP, "figure 4"))
    record_store.save(played(*TRAP, "figure 4", names="Ann"))
    record_store.save(daily.start(Player("Ann"), date(2024, 6, 15)))
    puzzle = puzzles.all_puzzles()[0]
    match = puzzle.start(Player("Ann"))
    for move in puzzle.solution:
        match.play(move)
    record_store.save(match)
    dump = library().dump()
    texts = "|".join(dump["texts"])
    for fact in ("Ben|−1|", "1 chest stacked", "Raft · Daily raft", f"Puzzle · {puzzle.title}", "|Solved|"):
        assert fact in texts + "|"
    assert not dump["overflows"]


def test_a_game_supplies_its_own_labels_and_sort_order(library, monkeypatch):
    class Presenter(RecordPresenter):
        statistics = (Statistic("Longest", "clock", lambda summary: summary.moves, "Took {} moves".format),)

        def mode_labels(self, header):
            return ["League"]

    monkeypatch.setattr(pool, "FRONTEND", replace(pool.FRONTEND, presenter=Presenter))
    long, short = saved_game(year=2001), saved_game(year=2002, finished=False)
    other_game = saved_game("cruise", year=2003)
    window = library()
    texts = "|".join(window.click("Longest")["texts"])
    assert rows_in_view(window) == [long.name, other_game.name, short.name]
    assert (texts.count("Pool · League · "), texts.count("Took ")) == (2, 1)
    assert f"Took {listed_record(long).summary.moves} moves" in texts


def test_sorting_and_choosing_a_game(library):
    old, starred = (
        saved_game(year=2001, title="aardvark").name,
        saved_game(year=2002, starred=True, title="Zoo").name,
    )
    match = stored_match()
    match.update_header(date=datetime(2003, 1, 1, tzinfo=UTC), title="Bang")
    raft, new = (
        record_store.save(match).name,
        saved_game("cruise", year=2004, finished=False, title="Cabin").name,
    )
    window = library()
    for button, order in {
        "Oldest": [old, starred, raft, new],
        "Starred": [starred, new, raft, old],
        "Biggest fall": [raft, new, starred, old],
        "Name": [old, raft, new, starred],
        "Newest": [new, raft, starred, old],
        "Pool": [starred, old],
    }.items():
        window.click(button)
        assert rows_in_view(window) == order


def test_a_star_and_a_name_are_kept_in_the_record(library):
    path = saved_game()
    window = library()
    window.click("Star")
    window.click("Rename")
    window.type("Überraschung {x} <b>")
    assert "Überraschung {x} <b>" in window.key("Return")["texts"]
    header = record_file.read(path).header
    assert (header.starred, header.title) == (True, "Überraschung {x} <b>")
    window.click("Take the star away")
    assert not record_file.read(path).header.starred


def test_every_deletion_can_be_undone(library):
    contents = {path: path.read_bytes() for path in (saved_game(), saved_game(year=2021))}
    window = library()
    window.click("Delete")
    window.click("Delete")
    assert rows_in_view(window) == [] and not any(path.exists() for path in contents)
    window.click("Undo")
    window.key("ctrl+z")
    assert len(rows_in_view(window)) == 2
    assert {path: path.read_bytes() for path in record_store.folder().iterdir()} == contents


def test_a_game_that_another_window_plays_is_not_deleted(library):
    path = saved_game()
    window = library()
    with locked(path):
        window.click("Delete")
    window.wait("open in another Stacker window")
    assert path.exists()


def test_damaged_files_give_their_reason_and_hide_nothing(library):
    good = saved_game()
    (record_store.folder() / "cut.stacker").write_bytes(good.read_bytes()[:200])
    (record_store.folder() / "newer.json").write_text('{"format": 9, "game": "pool"}')
    match = stored_match()
    header = replace(match.header, game="chess")
    record_file.write(
        record_store.folder() / "other.stacker", match.record(), replace(match.summary(), header=header)
    )
    window = library()
    assert set(rows_in_view(window)) == {good.name, "cut.stacker", "newer.json", "other.stacker"}
    for reason in ("cut short or damaged", "from a newer Stacker", "which this Stacker does not have"):
        window.wait(reason)
    window.click("cut.stacker")
    window.wait("Cannot open")
    window.click("OK")
    assert window.click(good.name)["screen"] == "PoolReview"


def test_an_unfinished_game_can_be_continued(library):
    match = Match.new(find_game("pool"), [Player("Ann"), Player("Ben", "easy")])
    record_store.save(match)
    window = library()
    window.click("Continue")
    assert window.app.screens[1].match.header.id == match.header.id


def test_a_file_from_elsewhere_is_copied_and_left_alone(library, tmp_path, monkeypatch):
    (folder := tmp_path / "Post für mich").mkdir()
    (folder / "Sturz.STACKER").write_bytes(STORED.read_bytes())
    (folder / "letter.txt").write_text("hello")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setattr("stacker.app.library.file_picker.FilePicker._last_folder", None)
    window = library()
    window.click("Open a file…")
    window.click("Home folder")
    assert "letter.txt" not in window.click("Post für mich")["texts"]
    window.click("Sturz.STACKER")
    window.until(lambda dump: dump["screen"] == "Viewer")
    window.click("Close")
    (name,) = rows_in_view(window)
    assert record_file.read(record_store.folder() / name).header.imported
    assert (folder / "Sturz.STACKER").read_bytes() == STORED.read_bytes()


def test_a_typed_path_opens_a_typed_record(library, tmp_path):
    record = {"format": 1, "game": "pool", "players": [{"name": "Ann"}, {"name": "Ben"}], "moves": ["card 7"]}
    (path := tmp_path / "my game.json").write_text(json.dumps(record), "utf-8-sig")
    window = library()
    window.click("Open a file…")
    window.click("Folder or file")
    window.type(f'"{path}x"')
    assert "There is no file or folder" in window.key("Return")["toasts"][0]
    window.key("ctrl+a")
    window.type(f'"{path}"')
    window.key("Return")
    window.until(lambda dump: dump["screen"] == "PoolReview")


def test_the_folder_is_named_even_with_no_file_manager(library, monkeypatch):
    monkeypatch.setattr(desktop.sys, "platform", "linux")
    monkeypatch.setenv("PATH", "")
    assert str(record_store.folder()) in library().click("Show the folder")["toasts"][0]
    assert record_store.folder().is_dir()


def test_a_long_list_is_read_a_little_at_a_time_and_drawn_only_where_seen(library):
    content = saved_game().read_bytes()
    for number in range(99):
        (record_store.folder() / f"{number}.stacker").write_bytes(content)
    records = RecordList()
    records.read(0)
    assert (len(records.rows), records.reading) == (1, True)
    facts = library().dump()["facts"]
    assert facts["count"] == 100 and len(facts["in_view"]) < 10


@pytest.mark.parametrize("game", ["pool", "cruise"])
def test_an_unfinished_card_game_gets_no_picture(game):
    record = listed_record(saved_game(game, finished=False))
    pictures = Thumbnails(Worker())
    pictures.update([record])
    assert not pictures.busy and pictures.get(record) is None


@pytest.mark.parametrize("game", ["raft", "pool", "cruise"])
def test_a_thumbnail_is_kept_until_a_move_is_made(game):
    record = listed_record(record_store.save(stored_match()) if game == "raft" else saved_game(game))
    thumbnails.cache_path(record).parent.mkdir()
    thumbnails.cache_path(record).write_bytes(
        thumbnails.render(record.path, thumbnails.play_checksum(record))
    )
    assert Image.open(thumbnails.cache_path(record)).getcolors(2000) is None
    record_store.rename(record.path, "Renamed")
    renamed, further = listed_record(record.path), replace(record, summary=replace(record.summary, moves=999))
    pictures = Thumbnails(Worker(inline=True))
    pictures.update([renamed, further])
    assert pictures.get(renamed).size == thumbnails.SIZE and pictures.get(further) is None


@pytest.mark.parametrize("language", ["en", "de"])
def test_nothing_is_clipped(library, language):
    record_store.save(stored_match())
    long = [f"{'W' * 39}{seat}" for seat in range(4)]
    saved_game("cruise", long, finished=False, title="W" * 80, imported=True, practice=True)
    saved_game(names=long, year=2001)
    saved_game(year=2030)
    window = library(size=(1024, 600))
    window.click("Delete")
    prefs.LANGUAGE.set(language)
    assert window.dump()["overflows"] == []
    window.app.top.rename(window.app.top.records.rows[0])
    assert window.dump()["overflows"] == []
