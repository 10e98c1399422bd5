import pytest

from boardgames.ui import prefs


@pytest.fixture
def settle_on(home, monkeypatch):
    """Saves settings for the program that is about to start."""
    monkeypatch.setattr(prefs, "_store", None)

    def save(**values):
        for name, value in values.items():
            prefs.store().set(getattr(prefs, name).setting, value)

    return save


@pytest.fixture(autouse=True)
def _no_instant_replay(settle_on):
    settle_on(INSTANT_REPLAY=False)
