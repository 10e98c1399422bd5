"""The benchmarks' cache resumes a stopped run, and never outlives the code or data that filled it."""

import tomllib

import pytest

from tools.result_cache import ROOT, SOURCE_FOLDERS, ResultCache

SOURCES = ["stacker/physics/world.py", "boardgames/core/match.py", "assets/sizes.json", "tools/a/bench.py"]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@pytest.fixture
def root(tmp_path):
    for name in SOURCES:
        write(tmp_path / name, "1")
    assert computed(tmp_path, [0, 1]) == [0, 1]
    return tmp_path


def computed(root, seeds, name="doubles"):
    """The seeds that a new run does not find in the cache."""
    ran = []
    results = ResultCache(root).results(name, seeds, lambda seed: ran.append(seed) or seed * 2)
    assert results == [seed * 2 for seed in seeds]
    return ran


def test_a_run_gets_exactly_its_own_seeds_and_computes_only_the_new_ones(root):
    assert computed(root, [2, 1]) == [2]
    assert computed(root, [1], "another") == [1]


def test_a_line_that_was_cut_short_is_computed_again(root):
    [journal] = ResultCache(root).folder.iterdir()
    journal.write_text(journal.read_text()[:-1])
    assert computed(root, [0, 1]) == [1]
    assert computed(root, [0, 1]) == []


@pytest.mark.parametrize("name", [*SOURCES, "stacker/new/module.py"])
def test_any_changed_or_added_source_starts_afresh(root, name):
    write(root / name, "2")
    assert computed(root, [0]) == [0]


def test_a_renamed_source_starts_afresh(root):
    (root / "assets/sizes.json").rename(root / "assets/other.json")
    assert computed(root, [0]) == [0]


def test_docs_and_compiled_files_do_not_count(root):
    write(root / "docs/figures.md", "2")
    write(root / "stacker/__pycache__/game.pyc", "2")
    assert computed(root, [0]) == []


def test_entries_are_discarded_if_the_sources_change_during_a_run(root):
    cache = ResultCache(root)
    assert not cache.discard_if_stale()
    write(root / SOURCES[0], "2")
    assert cache.discard_if_stale()
    write(root / SOURCES[0], "1")
    assert computed(root, [0]) == [0]


def test_everything_that_ships_counts_as_a_source():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    assert {*wheel["packages"], *wheel["force-include"]} <= set(SOURCE_FOLDERS)
