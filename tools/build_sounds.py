"""Synthesises every sound into assets/sounds. The same numbers give the same files."""

import wave
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from boardgames.core.assets import asset_path

RATE = 22050
Signal = NDArray[np.float64]
Rng = np.random.Generator


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """Noise in a band of hertz. It is shaped as a spectrum, so its end joins its start."""
    count = len(times(seconds))
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1e-9
    band = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    signal = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * band, count)
    return np.asarray(signal / signal.std())


def envelope(seconds: float, rise: float, decay: float) -> Signal:
    t = times(seconds)
    return (1 - np.exp(-t / rise)) * np.exp(-t / decay)


def resonance(seconds: float, modes: Sequence[tuple[float, float, float]]) -> Signal:
    """The sound of a struck body. Each mode is its frequency, its strength and its decay time."""
    t = times(seconds)
    partials = [
        strength * np.sin(2 * np.pi * hertz * t) * envelope(seconds, 2e-4, decay)
        for hertz, strength, decay in modes
    ]
    return np.asarray(np.sum(partials, axis=0))


def mix(seconds: float, parts: Sequence[tuple[float, Signal]]) -> Signal:
    """Adds up signals, each of which starts at its own time in seconds."""
    signal = np.zeros_like(times(seconds))
    for start, part in parts:
        tail = signal[round(start * RATE) :][: len(part)]
        tail += part[: len(tail)]
    return signal


def knock(rng: Rng, hertz: float, seconds: float = 0.16) -> Signal:
    # A free bar's modes stand as 1 : 2.76 : 5.40; the two between them are its twisting.
    shape = ((1, 1, 0.018), (1.58, 0.5, 0.012), (2.76, 0.7, 0.01), (3.9, 0.35, 0.006), (5.4, 0.3, 0.004))
    body = resonance(seconds, [(hertz * ratio, strength, decay) for ratio, strength, decay in shape])
    return body + 0.45 * noise(rng, seconds, 900, 6000) * envelope(seconds, 1e-4, 0.003)


def marimba(hertz: float, decay: float = 0.16) -> Signal:
    return resonance(
        decay * 6, [(hertz, 1, decay), (4 * hertz, 0.22, decay / 4), (2 * hertz, 0.08, decay / 2)]
    )


def bubble(hertz: float) -> Signal:
    """The sound of a bubble, whose pitch rises as it nears the surface."""
    t = times(0.12)
    return np.sin(2 * np.pi * hertz * (t + 5 * t * t)) * envelope(0.12, 0.002, 14 / hertz)


def flick(rng: Rng) -> Signal:
    slide = noise(rng, 0.14, 1500, 6500) * envelope(0.14, 0.03, 0.018)
    return mix(0.16, [(0, slide), (0.045, 0.5 * noise(rng, 0.05, 300, 3000) * envelope(0.05, 3e-4, 0.006))])


def creak(rng: Rng) -> Signal:
    """Wood that sticks and slips, faster and then slower."""
    slips, t = [], 0.0
    while t < 0.5:
        effort = np.sin(np.pi * t / 0.5)
        slips.append((t, (0.2 + effort) * rng.uniform(0.6, 1) * knock(rng, 380 + 160 * t, 0.04)))
        t += rng.uniform(0.9, 1.1) / (35 + 85 * effort)
    return mix(0.58, slips)


def splash(rng: Rng) -> Signal:
    slap = noise(rng, 0.9, 250, 3500) * envelope(0.9, 0.004, 0.05)
    spray = 0.4 * noise(rng, 0.9, 1800, 7500) * envelope(0.9, 0.04, 0.17)
    moments = 0.05 + rng.exponential(0.16, 26).clip(0, 0.7)
    drops = [(float(t), 0.7 * np.exp(-3 * t) * bubble(rng.uniform(500, 2200))) for t in moments]
    return mix(0.9, [(0, slap + spray), (0.03, 2.2 * bubble(230)), *drops])


def sea(rng: Rng) -> Signal:
    """The sound of the sea. It holds a whole number of waves, so that it loops without a seam."""
    turn = 2 * np.pi * times(12) / 12
    waves = (0.5 + 0.3 * np.sin(2 * turn) + 0.2 * np.sin(3 * turn + 1)) ** 2
    foam = np.roll(waves, RATE * 2 // 3) ** 2
    return noise(rng, 12, 70, 480) * (0.3 + waves) + 0.22 * noise(rng, 12, 700, 3600) * (0.08 + foam)


def win(_rng: Rng) -> Signal:
    run = [(0.11 * step, marimba(hertz)) for step, hertz in enumerate((392, 523.25, 659.25, 784))]
    return mix(1.9, [*run, *((0.52, 0.6 * marimba(hertz, 0.3)) for hertz in (523.25, 659.25, 784, 1046.5))])


def saved(rng: Rng) -> Signal:
    """A breath let out, under three quick rising notes."""
    breath = 0.12 * noise(rng, 0.9, 500, 2200) * envelope(0.9, 0.09, 0.2)
    notes = [(0.07 * step, marimba(hertz, 0.14)) for step, hertz in enumerate((659.25, 880, 1318.5))]
    return mix(1.0, [(0, breath), *notes])


# For each sound: its peak as a share of full scale, and the function that synthesises it.
SOUNDS: dict[str, tuple[float, Callable[[Rng], Signal]]] = {
    "click": (0.22, lambda rng: knock(rng, 1150, 0.07)),
    "refuse": (0.35, lambda _: mix(0.4, [(0, marimba(233, 0.045)), (0.1, marimba(196, 0.06))])),
    "turn": (0.3, lambda _: mix(0.7, [(0, marimba(587.3, 0.08)), (0.1, marimba(784, 0.11))])),
    "win": (0.6, win),
    "saved": (0.5, saved),
    "card": (0.35, flick),
    "place": (0.45, lambda rng: knock(rng, 310)),
    "coin": (0.3, lambda _: mix(0.6, [(0, marimba(1318.5, 0.04)), (0.07, marimba(1975.5, 0.09))])),
    "whoosh": (0.25, lambda rng: noise(rng, 0.35, 400, 1800) * np.sin(np.pi * times(0.35) / 0.35) ** 3),
    "wood": (0.85, lambda rng: knock(rng, 640)),
    "creak": (0.4, creak),
    "splash": (0.75, splash),
    "sea": (0.6, sea),
}


def samples(name: str) -> NDArray[np.int16]:
    peak, recipe = SOUNDS[name]
    signal = recipe(np.random.default_rng(list(name.encode())))
    if name != "sea":
        signal[-200:] *= np.linspace(1, 0, 200)
    return np.asarray(np.round(signal / np.abs(signal).max() * peak * 32767), dtype="<i2")


def main() -> None:
    asset_path("sounds").mkdir(exist_ok=True)
    for name in SOUNDS:
        with wave.open(str(asset_path("sounds", f"{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples(name).tobytes())


if __name__ == "__main__":
    main()
