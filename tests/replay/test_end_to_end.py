"""The real program, with real pointer events."""

from pathlib import Path

import pytest
from PIL import Image

from boardgames.core import record_file, record_store
from tests.replay.games import TRAP, played

SENTENCE = "Ben lifted the Cook, who was holding down a plank."


@pytest.mark.window
def test_a_fall_is_replayed_found_again_explained_taken_over_and_exported(drive):
    original = record_store.save(played(*TRAP))
    window = drive("open", original, size=(1024, 600))
    window.idle()
    window.click("figure 4")
    assert window.until(lambda dump: dump["screen"] == "InstantReplay")["prompt"] == SENTENCE
    window.until(lambda dump: dump["screen"] == "RaftScreen")
    window.click("Menu")
    window.click("Save and leave")
    content = original.read_bytes()

    window.click("Replays")
    window.wait("Biggest fall: 2 pieces")
    window.until(lambda dump: dump["facts"]["thumbnails"] == [original.name])
    window.click(original.name)
    x, y, w, h = window.thing("Timeline")["rect"]
    facts = window.drag((x + 20, y + h / 2), (x + w * 0.8, y + h / 2))["facts"]
    assert (facts["seconds"] / facts["length"], facts["turn"]) == (pytest.approx(0.8, abs=0.02), 2)
    window.click("Why did it fall?")
    assert {SENTENCE, "Lifted: The Cook", "This side won"} <= set(window.idle()["texts"])
    window.click("Show the forces")
    assert {SENTENCE, "The Cook holds down 1 plank", "Gave way first"} <= set(window.idle()["texts"])

    window.click("Take over from here")
    window.wait("Ben, take a figure")
    window.idle()
    window.click("figure 0")
    window.wait("where the plank should lie")
    window.click("Menu")
    window.click("Save and leave")
    (branch,) = (
        record_file.read(path) for path in record_store.folder().glob("*.stacker") if path != original
    )
    assert branch.moves[:-1] == (*record_file.read(original).moves[:-1], "figure 0")
    assert original.read_bytes() == content

    window.click("Replays")
    window.click(original.name)
    window.click("Export")
    window.click("Save")
    clip = Path(window.until(lambda dump: dump["facts"]["saved"], "the clip", 300)["facts"]["saved"])
    assert clip.stat().st_size < 8_000_000
    with Image.open(clip) as gif:
        assert (gif.format, gif.size) == ("GIF", (640, 360)) and gif.n_frames > 40
