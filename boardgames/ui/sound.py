"""Plays sound effects and the background loop. Silent until `switch_on`, or with no audio device."""

from __future__ import annotations

import os
import random
import time

from panda3d import core as p3d

from boardgames.core.assets import asset_path
from boardgames.core.stderr import stderr_muted
from boardgames.ui import prefs

NAMES = (
    *("click", "refuse", "turn", "win", "saved"),
    *("card", "place", "coin", "whoosh"),
    *("wood", "creak", "splash", "sea"),
)
# These differ a little each time, as real things do.
VARIED = {"wood": 0.22, "creak": 0.15, "splash": 0.15, "card": 0.1, "place": 0.06}
_VOICES = 4
_SHORTEST_GAP = 0.025


class _Mixer:
    def __init__(self) -> None:
        self.enabled = False
        self.manager: p3d.AudioManager | None = None
        self.voices: dict[str, list[p3d.AudioSound]] = {}
        self.last_played: dict[str, float] = {}
        self.looping: str | None = None
        self.in_front = True
        # The gain that the loop was last given.
        self.loop_gain: float | None = None

    def device(self) -> p3d.AudioManager:
        """Opens the audio device on first use, which keeps that out of start-up."""
        if self.manager is None:
            os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
            p3d.load_prc_file_data("sound", "audio-library-name p3openal_audio\nnotify-level-audio fatal")
            with stderr_muted():
                self.manager = p3d.AudioManager.create_AudioManager()
        return self.manager

    def voice(self, name: str) -> p3d.AudioSound | None:
        """Returns an idle copy of the sound, or None if all are playing or sound is off."""
        if not (self.enabled and self.device().is_valid()):
            return None
        voices = self.voices.setdefault(name, [])
        idle = next((voice for voice in voices if voice.status() != voice.PLAYING), None)
        if idle is None and len(voices) < _VOICES:
            idle = self.device().get_sound(
                p3d.Filename.from_os_specific(str(asset_path("sounds", f"{name}.wav")))
            )
            voices.append(idle)
        return idle


_mixer = _Mixer()


def has_device() -> bool:
    return _mixer.device().is_valid()


def switch_on() -> None:
    _mixer.enabled = True


def loudness(channel: prefs.NumberPref) -> float:
    """Returns a channel's gain. It is squared, so that a slider's middle sounds half as loud."""
    silent = prefs.MUTE.get() or (prefs.QUIET_IN_BACKGROUND.get() and not _mixer.in_front)
    return 0.0 if silent else (prefs.VOLUME.get() * channel.get()) ** 2


def play(name: str, volume: float = 1.0, pitch: float = 1.0) -> None:
    if name not in NAMES:
        raise ValueError(f"no sound is called {name!r}")
    gain, now = min(1.0, volume) * loudness(prefs.EFFECTS_VOLUME), time.monotonic()
    if gain > 0 and now - _mixer.last_played.get(name, 0) > _SHORTEST_GAP and (voice := _mixer.voice(name)):
        _mixer.last_played[name] = now
        voice.set_volume(gain)
        voice.set_play_rate(pitch * (1 + random.uniform(-1, 1) * VARIED.get(name, 0)))
        voice.play()


def loop(name: str | None) -> None:
    """Sets the sound that repeats in the background; None stops it."""
    if name != _mixer.looping:
        for voice in _mixer.voices.get(_mixer.looping or "", ()):
            voice.stop()
        _mixer.looping, _mixer.loop_gain = name, None


def update(in_front: bool = True) -> None:
    """Applies the settings to the loop. `in_front` is false while the window is in the background."""
    _mixer.in_front = in_front
    if _mixer.looping and _mixer.loop_gain != (gain := loudness(prefs.SEA_VOLUME)):
        _mixer.loop_gain, known = gain, _mixer.voices.get(_mixer.looping)
        if voice := (known[0] if known else _mixer.voice(_mixer.looping) if gain > 0 else None):
            voice.set_volume(gain)
            if voice.status() != voice.PLAYING:
                voice.set_loop(True)
                voice.play()
    if _mixer.manager is not None:
        _mixer.manager.update()


def close() -> None:
    manager = _mixer.manager
    vars(_mixer).update(vars(_Mixer()))
    if manager is not None:
        manager.stop_all_sounds()
        manager.shutdown()
