"""The ring that shows how much weight the hand bears, and the badge of a save. Replays draw them too."""

from __future__ import annotations

import math
from collections.abc import Callable

from boardgames.core.i18n import _
from boardgames.ui import prefs, theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.kit import Kit
from stacker.raft.outcome import Outcome
from stacker.raft.pose import Poses, Vec2, Vec3
from stacker.view.scene3d.scene_frame import ease

SAVE_SECONDS = 1.3
_RADIUS, _WIDTH = 33.0, 10.0
# The ring stays below the prompt.
_HIGHEST = 166.0
_RAYS = 10


def place_above(kit: Kit, poses: Poses, outcome: Outcome, project: Callable[[Vec3], Vec2]) -> Vec2:
    """The ring's middle: above the held figure or chest, where it hides none of the motion."""
    assert outcome.hand is not None
    piece = next(piece for piece in outcome.hand.pieces if not kit.is_plank(piece))
    # It is tied to where the hold began, so that the piece is seen to move against it.
    pose, shape = outcome.released.get(piece) or poses[piece], kit.shape(piece)
    x, y = project(pose.to_world(0, 0, shape.size[2] - shape.centre_height))
    if y - 2.3 * _RADIUS >= _HIGHEST:
        return x, y - 2.3 * _RADIUS
    return x + math.copysign(3.2 * _RADIUS, x - project((0.0, 0.0, 0.0))[0]), max(y, _HIGHEST)


def draw_ring(c: Canvas, centre: Vec2, share: float, seat: int, paused: bool = False) -> None:
    """Draws the ring filled to `share`, around a hand in the seat's colour."""
    (x, y), style = centre, c.style(seat)
    c.circle(x, y, _RADIUS + _WIDTH / 2 + 3, theme.alpha(theme.INK, 0.78), shadow=8)
    c.ring(x, y, _RADIUS, theme.alpha(theme.WHITE, 0.22), _WIDTH)
    c.ring(x, y, _RADIUS, theme.SUN, _WIDTH, share)
    c.circle(x, y, _RADIUS - _WIDTH / 2 - 4, style.colour, theme.WHITE, 2)
    if paused:
        c.icon("pause-fill", Rect.around(x, y, 24, 24), style.ink)
    else:
        c.icon("hand-grabbing-fill", Rect.around(x, y, 30, 30), style.ink)


def draw_time_left(c: Canvas, centre: Vec2, share: float) -> None:
    """Draws a thin arc around the ring."""
    c.ring(*centre, _RADIUS + _WIDTH / 2 + 6, theme.WHITE, 3.5, share)


def draw_save(c: Canvas, centre: Vec2, seconds: float) -> None:
    """Draws the badge as it looks `seconds` after the save."""
    if not 0 <= seconds < SAVE_SECONDS:
        return
    text, still = _("Saved!"), prefs.REDUCED_MOTION.get()
    width = c.text_width(text, 34, "title") + 56
    grown = 1.0 if still else min(seconds / 0.28, 1.0)
    scale = 0.4 + 0.6 * ease(grown) + 0.3 * math.sin(math.pi * grown)
    with c.at(*centre, opacity=1 - ease((seconds - SAVE_SECONDS + 0.25) / 0.25)):
        if not still:
            _draw_rays(c, width, seconds / 0.55)
        with c.at(scale=scale, angle=-5):
            badge = Rect.around(0, 0, width, 60)
            c.box(badge, theme.GOOD, 30, theme.WHITE, 4, shadow=10)
            c.text(text, badge, 34, theme.WHITE, "title", "centre")


def _draw_rays(c: Canvas, width: float, share: float) -> None:
    if share >= 1:
        return
    outer, inner = 8 + 52 * (1 - (1 - share) ** 3), 8 + 52 * share**2
    for ray in range(_RAYS):
        dx, dy = math.cos(math.tau * (ray + 0.5) / _RAYS), math.sin(math.tau * (ray + 0.5) / _RAYS)
        start, end = ((dx * (width / 2 + reach), dy * (34 + reach)) for reach in (inner, outer))
        c.line(*start, *end, theme.SUN, 7)
