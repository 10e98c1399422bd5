"""Synthesises every sound into assets/sounds. The same numbers give the same files."""

import wave
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from boardgames.core.assets import asset_path

RATE = 22050
Signal = NDArray[np.float64]
Chance = np.random.Generator


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def noise(chance: Chance, seconds: float, low: float, high: float) -> Signal:
    """Noise in a band of hertz. It is shaped as a spectrum, so its end joins its start."""
    count = len(times(seconds))
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1e-9
    band = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    signal = np.fft.irfft(np.fft.rfft(chance.standard_normal(count)) * band, count)
    return np.asarray(signal / signal.std())


def swell(seconds: float, rise: float, decay: float) -> Signal:
    t = times(seconds)
    return (1 - np.exp(-t / rise)) * np.exp(-t / decay)


def ring(seconds: float, modes: Sequence[tuple[float, float, float]]) -> Signal:
    """A struck body: for each of its modes the hertz, the strength and the seconds it takes to fade."""
    t = times(seconds)
    partials = [
        strength * np.sin(2 * np.pi * hertz * t) * swell(seconds, 2e-4, decay)
        for hertz, strength, decay in modes
    ]
    return np.asarray(np.sum(partials, axis=0))


def together(seconds: float, parts: Sequence[tuple[float, Signal]]) -> Signal:
    """Each part from its own moment."""
    signal = np.zeros_like(times(seconds))
    for start, part in parts:
        tail = signal[round(start * RATE) :][: len(part)]
        tail += part[: len(tail)]
    return signal


def knock(chance: Chance, hertz: float, seconds: float = 0.16) -> Signal:
    # A free bar's modes stand as 1 : 2.76 : 5.40; the two between them are its twisting.
    shape = ((1, 1, 0.018), (1.58, 0.5, 0.012), (2.76, 0.7, 0.01), (3.9, 0.35, 0.006), (5.4, 0.3, 0.004))
    body = ring(seconds, [(hertz * ratio, strength, decay) for ratio, strength, decay in shape])
    return body + 0.45 * noise(chance, seconds, 900, 6000) * swell(seconds, 1e-4, 0.003)


def marimba(hertz: float, decay: float = 0.16) -> Signal:
    return ring(decay * 6, [(hertz, 1, decay), (4 * hertz, 0.22, decay / 4), (2 * hertz, 0.08, decay / 2)])


def bubble(hertz: float) -> Signal:
    """Its pitch rises as it nears the surface."""
    t = times(0.12)
    return np.sin(2 * np.pi * hertz * (t + 5 * t * t)) * swell(0.12, 0.002, 14 / hertz)


def flick(chance: Chance) -> Signal:
    slide = noise(chance, 0.14, 1500, 6500) * swell(0.14, 0.03, 0.018)
    return together(
        0.16, [(0, slide), (0.045, 0.5 * noise(chance, 0.05, 300, 3000) * swell(0.05, 3e-4, 0.006))]
    )


def creak(chance: Chance) -> Signal:
    """Wood that sticks and slips, faster and then slower."""
    slips, t = [], 0.0
    while t < 0.5:
        effort = np.sin(np.pi * t / 0.5)
        slips.append((t, (0.2 + effort) * chance.uniform(0.6, 1) * knock(chance, 380 + 160 * t, 0.04)))
        t += chance.uniform(0.9, 1.1) / (35 + 85 * effort)
    return together(0.58, slips)


def splash(chance: Chance) -> Signal:
    slap = noise(chance, 0.9, 250, 3500) * swell(0.9, 0.004, 0.05)
    spray = 0.4 * noise(chance, 0.9, 1800, 7500) * swell(0.9, 0.04, 0.17)
    moments = 0.05 + chance.exponential(0.16, 26).clip(0, 0.7)
    drops = [(float(t), 0.7 * np.exp(-3 * t) * bubble(chance.uniform(500, 2200))) for t in moments]
    return together(0.9, [(0, slap + spray), (0.03, 2.2 * bubble(230)), *drops])


def sea(chance: Chance) -> Signal:
    """Whole numbers of waves, so that it loops with no seam."""
    turn = 2 * np.pi * times(12) / 12
    waves = (0.5 + 0.3 * np.sin(2 * turn) + 0.2 * np.sin(3 * turn + 1)) ** 2
    foam = np.roll(waves, RATE * 2 // 3) ** 2
    return noise(chance, 12, 70, 480) * (0.3 + waves) + 0.22 * noise(chance, 12, 700, 3600) * (0.08 + foam)


def win(_chance: Chance) -> Signal:
    run = [(0.11 * step, marimba(hertz)) for step, hertz in enumerate((392, 523.25, 659.25, 784))]
    return together(
        1.9, [*run, *((0.52, 0.6 * marimba(hertz, 0.3)) for hertz in (523.25, 659.25, 784, 1046.5))]
    )


# Name to its peak, of full scale, and its recipe.
SOUNDS: dict[str, tuple[float, Callable[[Chance], Signal]]] = {
    "click": (0.22, lambda chance: knock(chance, 1150, 0.07)),
    "refuse": (0.35, lambda _: together(0.4, [(0, marimba(233, 0.045)), (0.1, marimba(196, 0.06))])),
    "turn": (0.3, lambda _: together(0.7, [(0, marimba(587.3, 0.08)), (0.1, marimba(784, 0.11))])),
    "win": (0.6, win),
    "card": (0.35, flick),
    "place": (0.45, lambda chance: knock(chance, 310)),
    "coin": (0.3, lambda _: together(0.6, [(0, marimba(1318.5, 0.04)), (0.07, marimba(1975.5, 0.09))])),
    "whoosh": (0.25, lambda chance: noise(chance, 0.35, 400, 1800) * np.sin(np.pi * times(0.35) / 0.35) ** 3),
    "wood": (0.85, lambda chance: knock(chance, 640)),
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
