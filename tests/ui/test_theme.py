from itertools import combinations

import numpy as np
import pytest

from boardgames.ui import theme
from boardgames.ui.svg import rasterise

# Machado, Oliveira and Fernandes (2009), at full severity, in linear RGB.
EYES = {
    "typical": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(colour):
    rgb = np.array(theme.rgba(colour)[:3])
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def lab(colour, eyes):
    xyz = TO_XYZ @ np.clip(np.array(EYES[eyes]) @ linear(colour), 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def distance(one, other, eyes):
    return np.linalg.norm(lab(one, eyes) - lab(other, eyes))


def contrast(one, other):
    dark, light = sorted(TO_XYZ[1] @ linear(colour) + 0.05 for colour in (one, other))
    return light / dark


@pytest.mark.parametrize("eyes", EYES)
def test_any_two_players_differ_clearly(eyes):
    assert min(distance(a.colour, b.colour, eyes) for a, b in combinations(theme.PLAYERS, 2)) > 25


def test_the_simulation_confuses_red_with_green():
    assert (
        distance("#c04030", "#608020", "deuteranopia") < 10 < 60 < distance("#c04030", "#608020", "typical")
    )


def test_each_player_has_an_emblem_and_a_pattern_of_their_own():
    assert len({style.emblem for style in theme.PLAYERS}) == len({style.tile for style in theme.PLAYERS}) == 6
    for style in theme.PLAYERS:
        assert contrast(style.colour, style.ink) >= 3
        cloth = rasterise(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">{style.pattern(40, 40)}</svg>', 40
        )
        darkest, lightest = cloth.convert("L").getextrema()
        assert lightest - darkest > 40


@pytest.mark.parametrize(
    ("ink", "ground"),
    [(theme.INK, theme.SUN), (theme.MUTED, theme.PAPER), (theme.WHITE, theme.DEEP), (theme.WHITE, theme.BAD)],
)
def test_text_colours_have_enough_contrast(ink, ground):
    assert contrast(ink, ground) >= 4.5
