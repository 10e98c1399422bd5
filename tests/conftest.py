import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from boardgames.core import i18n
from tests.window.fixtures import direct, drive  # noqa: F401

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if mark := item.get_closest_marker("linux_only"):
        [reason] = mark.args
        if sys.platform != "linux":
            pytest.skip(f"Linux only: {reason}")
    if item.get_closest_marker("window") and sys.platform != "linux":
        pytest.skip("Linux only: the real window is driven through Xvfb and xdotool")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch) -> Path:
    """Every test has its own data folder, with an awkward name, and speaks English."""
    folder = tmp_path_factory.mktemp("home") / "Spiele für 家族"
    monkeypatch.setenv("STACKER_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    i18n.set_language("en")
    return folder
