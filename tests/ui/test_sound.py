import wave

import numpy as np
import pytest

from boardgames.core.assets import asset_path
from boardgames.ui import prefs, sound
from tools import build_sounds


@pytest.mark.parametrize("name", sound.NAMES)
def test_each_sound_is_what_the_script_makes_and_ends_without_a_click(name):
    with wave.open(str(asset_path("sounds", f"{name}.wav"))) as file:
        stored = np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(int)
    assert np.abs(stored - build_sounds.samples(name)).max() <= 1
    assert np.abs(stored).max() > 5000
    assert abs(stored[-1] - stored[0]) <= np.abs(np.diff(stored)).max()


def test_volumes_and_mute_reach_the_device(monkeypatch):
    monkeypatch.setattr(prefs, "_store", None)
    sound.switch_on()
    try:
        assert sound.has_device()
        prefs.VOLUME.set(0.5)
        sound.play("splash", 0.4)
        sound.loop("sea")
        sound.update()
        (splash,), (sea,) = sound._mixer.voices["splash"], sound._mixer.voices["sea"]
        assert splash.length() > 0.5
        assert (splash.get_volume(), sea.get_volume()) == pytest.approx((0.1, 0.0625))
        prefs.MUTE.set(True)
        sound.update()
        sound.play("wood")
        assert sea.get_volume() == 0
        assert "wood" not in sound._mixer.voices
    finally:
        sound.close()
