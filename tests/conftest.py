import os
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


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch) -> Path:
    """Every test has its own data folder, with an awkward name, and speaks English."""
    folder = tmp_path_factory.mktemp("home") / "Spiele für 家族"
    monkeypatch.setenv("STACKER_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    i18n.set_language("en")
    return folder
