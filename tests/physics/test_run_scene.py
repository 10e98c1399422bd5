import json

import pytest

from stacker.raft.kit import standard_kit
from tools.run_scene import main

KIT = standard_kit()


@pytest.fixture
def run(tmp_path, capsys):
    def run(scenes):
        path = tmp_path / "Szene für 家.json"
        path.write_text(scenes if isinstance(scenes, str) else json.dumps(scenes), encoding="utf-8-sig")
        return main([str(path)]), *capsys.readouterr()

    return run


def test_it_prints_the_games_own_pieces(capsys):
    assert main(["--pieces"]) == 0
    pieces = json.loads(capsys.readouterr().out)
    assert pieces["raft"]["size"] == list(KIT.base.solids[0].size[:2])
    assert pieces["plank"] == {"size": list(KIT.plank.size), "mass": KIT.plank.mass}
    assert [figure["mass"] for figure in pieces["figures"]] == [figure.mass for figure in KIT.figures]
    assert pieces["friction"] == KIT.friction


def test_it_tells_what_fell_and_how_far_each_body_moved(run):
    edge = KIT.base.half_extent[0]
    plank = {"kind": "plank", "at": [edge + 10, 0, 0], "yaw": 0}
    cooks = [
        {"kind": "figure", "index": 4, "at": [edge - 25, 0, KIT.plank.size[2]]},
        {"kind": "Figure", "index": 4, "at": [-20, 20, 0]},
    ]
    status, out, _err = run(
        [{"seconds": 2, "bodies": bodies} for bodies in ([cooks[1], plank], [plank, *cooks], [])]
    )
    loose, held, empty = json.loads(out)
    assert status == 0
    assert loose["fell"] == [1]
    assert loose["moved_mm"][0] < 0.02 < -KIT.base.water_level / 2 < loose["moved_mm"][1]
    assert held["fell"] == empty["fell"] == empty["moved_mm"] == []
    assert max(held["moved_mm"]) < 0.1


@pytest.mark.parametrize(
    ("scenes", "cause"),
    [
        ("", "empty"),
        ({}, "a list"),
        ([{"bodies": []}], "[0].seconds is missing"),
        ([{"seconds": -1, "bodies": []}], "seconds"),
        ([{"seconds": 1, "bodies": [{"kind": "boat", "at": [0, 0, 0]}]}], "one of plank, chest, figure"),
        ([{"seconds": 1, "bodies": [{"kind": "figure", "index": 5, "at": [0, 0, 0]}]}], "from 0 to 4"),
        ([{"seconds": 1, "bodies": [{"kind": "chest", "at": [0, float("nan"), 0]}]}], "finite"),
    ],
)
def test_a_bad_scene_is_refused_with_its_cause(run, scenes, cause):
    status, out, err = run(scenes)
    assert (status, out) == (2, "")
    assert cause in err
