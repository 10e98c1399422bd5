import pytest

from boardgames.ui import prefs
from stacker.solo.tutorial_offer import OFFERED


@pytest.fixture
def brisk(direct):
    """`direct`, past the tutorial's offer and with nothing to sit through."""

    def start(match=None, **options):
        window = direct(**options)
        OFFERED.set(True)
        prefs.INSTANT_REPLAY.set(False)
        prefs.REDUCED_MOTION.set(True)
        prefs.ANIMATION_SPEED.set(3)
        if match:
            window.app.navigator.play(match)
        return window

    return start
