"""Family portraits: a face for each guest, seeded by the surname so that a family keeps its looks."""

from __future__ import annotations

from functools import lru_cache
from random import Random

from boardgames.cruise.cards import Family, Wish

_INK = "#1d3149"
_SKINS = ("#ffdcc0", "#f3c29b", "#e0a876", "#c4875a", "#9c6540", "#7a4b2e")
_HAIR = ("#2b2230", "#3d2a20", "#5d3a22", "#9c5a26", "#d9702c", "#e8bb55")
_GREY = "#e3e6ea"
_SHIRTS = ("#f2674a", "#ffc83d", "#3f7fe0", "#5cb54a", "#f48fb1", "#7a4fc4", "#ffffff", "#0e6a85")
WISH_TINTS = ("#ffd9cf", "#f8d8ee", "#c8efeb", "#d6defa", "#d8f0c8", "#ffeeb5")
# Where each member stands, grown-ups first, so that they take turns with the children.
_COLUMNS = {2: (0, 1), 3: (0, 2, 1), 4: (1, 2, 0, 3), 5: (0, 2, 4, 1, 3), 6: (0, 2, 4, 1, 3, 5)}

# Drawn around a head of radius 14 at the origin: what lies behind it, and what lies on it.
_FRINGE = '<path d="M-15 1Q-17-16 0-16T15 1Q11-3 9-9 0-3-11-6z"/>'
_CROP = '<path d="M-14.5-2Q-15-16 0-16T14.5-2Q11-9 0-9T-14.5-2z"/>'
_CUTS = (
    ("", _FRINGE),
    ("", _CROP),
    ('<path d="M-17 0q0-17 17-17T17 0v17q-17 5-34 0z"/>', _FRINGE),
    ('<circle cy="-18" r="6.5"/>', _CROP),
    ('<circle cy="-5" r="19"/>', _CROP),
    ('<circle cx="-16" cy="-8" r="6"/><circle cx="16" cy="-8" r="6"/>', _FRINGE),
)
_GLASSES = f'<path d="M-1 0h2" stroke="{_INK}"/><g fill="#fff4" stroke="{_INK}" stroke-width="1.2"><circle cx="-5.5" cy=".5" r="4.2"/><circle cx="5.5" cy=".5" r="4.2"/></g>'  # noqa: E501
# Each wish has something to wear.
_GEAR = {
    Wish.SPORT: '<path d="M-14-6Q0-12 14-6" fill="none" stroke="#e2452f" stroke-width="4"/>',
    Wish.CULTURE: '<path d="M-15-8q-5-11 14-11t17 8q-16-3-31 3zM0-18v-4h2v4z" fill="#c23a97"/>',
    Wish.RELAXATION: '<circle cx="11" cy="-10" r="4" fill="#fff" stroke="#f48fb1" stroke-width="4"/>',
    Wish.CITY: '<path d="M-14.5-6q0-12 14.5-12t14 8.5h9v3.5z" fill="#3a55b8"/>',
    Wish.COUNTRYSIDE: '<path d="M-21-6q3-5 9-5 1-10 12-10t12 10q6 0 9 5z" fill="#d9b25f"/>'
    '<path d="M-12-12h24" stroke="#3f9430" stroke-width="3"/>',
    Wish.BEACH: f'<path d="M-12-3h24v3q-1 5-6 5T1 0h-2q0 5-5 5t-6-5z" fill="{_INK}"/>',
}


@lru_cache(maxsize=256)
def portrait(family: Family) -> str:
    """Returns the text of an SVG of 166 by 70 units."""
    chance = Random(family.surname)
    tone, hair = chance.randrange(len(_SKINS)), chance.randrange(len(_HAIR))
    grown_ups = 2 if family.guests < 5 else 3
    retired = family.guests == 2 and chance.random() < 0.5
    shirts = chance.sample(_SHIRTS, family.guests)
    back: list[str] = []
    front: list[str] = []
    for index in range(family.guests):
        child = index >= grown_ups
        skin = _SKINS[min(len(_SKINS) - 1, max(0, tone + chance.choice((-1, 0, 0, 1))))]
        colour = _GREY if retired or (index == 2 and not child) else _HAIR[hair if tone < 3 else hair % 2]
        extras = _GLASSES if not child and chance.random() < 0.25 else ""
        if index < len(family.wishes):
            extras = _GEAR[family.wishes[index]]
        person = _person(skin, colour, shirts[index], chance.choice(_CUTS), extras)
        column = _COLUMNS[family.guests][index]
        x = 83 + (column - (family.guests - 1) / 2) * min(44, 126 / (family.guests - 1))
        y, scale = (46, 0.84) if child else (29, 1.08)
        tilt = chance.randint(-6, 6)
        (front if child else back).append(
            f'<g transform="translate({x:.1f} {y}) scale({scale}) rotate({tilt})">{person}</g>'
        )
    frame = '<rect width="166" height="70" rx="9"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 166 70"><clipPath id="c">{frame}/></clipPath>'
        f'{frame} fill="{WISH_TINTS[family.wishes[0]]}"/>'
        f'<g clip-path="url(#c)">{"".join(back + front)}</g></svg>'
    )


def _person(skin: str, hair: str, shirt: str, cut: tuple[str, str], extras: str) -> str:
    return (
        f'<g fill="{hair}">{cut[0]}</g><path d="M-19 46V32q0-17 19-17t19 17v14z" fill="{shirt}"/>'
        f'<g fill="{skin}"><circle cy="15" r="5.5"/><circle r="14"/>'
        '<circle cx="-14" cy="2" r="2.8"/><circle cx="14" cy="2" r="2.8"/></g>'
        '<g fill="#f2674a" opacity=".3">'
        '<circle cx="-9" cy="5.5" r="2.8"/><circle cx="9" cy="5.5" r="2.8"/></g>'
        f'<g fill="{_INK}"><circle cx="-5.3" cy=".5" r="1.8"/><circle cx="5.3" cy=".5" r="1.8"/></g>'
        f'<path d="M-4.5 6h9q-1 4.5-4.5 4.5T-4.5 6z" fill="#fff" stroke="{_INK}" stroke-width=".9"/>'
        f'<g fill="{hair}">{cut[1]}</g>{extras}'
    )
