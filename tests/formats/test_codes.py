"""Codes and shelf entries as releases wrote them. They are never rewritten, and must always open."""

import json
import shutil
from pathlib import Path

import pytest

from stacker.codes.packing import from_code
from stacker.solo.shelf import store

HERE = Path(__file__).parent


@pytest.mark.parametrize("path", sorted(HERE.glob("*/code-*.txt")), ids=lambda path: path.stem)
def test_a_stored_code_holds_the_same_scenario(path):
    scenario = from_code(path.read_text())
    expected = json.loads(path.with_suffix(".expected.json").read_text())
    # The scores know a solved puzzle by its fingerprint, so that must not change either.
    assert {key: getattr(scenario, key) for key in expected} == expected


def test_a_stored_shelf_opens():
    shutil.copytree(HERE / "1" / "shelf", store.folder())
    entries = map(store.read, store.paths())
    assert {(entry.name, entry.own) for entry in entries} == {("Zoë’s pier", True), ("Raft", False)}
