"""The X-ray: stored forces, drawn over a darkened scene."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from boardgames.core.i18n import _, ngettext
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.kit import Kit
from stacker.raft.outcome import Contact
from stacker.raft.pieces import FIGURES, PLANKS, RAFT, Pose, Poses, Vec2, Vec3
from stacker.replay.loads import Loads
from stacker.replay.screens.callouts import Callout, line_up, within
from stacker.replay.texts import decimal
from stacker.view.scene3d.camera import CameraPose
from stacker.view.scene3d.piece_batch import Appearance
from stacker.view.texts import figure_title

Project: TypeAlias = Callable[[Vec3], Vec2]

_VEIL, _LIGHT_VEIL = "#06203a90", "#06203a68"
LOAD = "#ffe27a"
GAVE_WAY = "#ff5a47"
_BONE = "#bfeaff"
_FIGURE_COLOURS = ("#7df09a", "#6fd0ff", "#ff9de2", "#c3b0ff", "#ffab5e")
# Lighter loads on the platform get no number.
_WORTH_A_NUMBER_GRAMS = 1.5
# Beyond these the lines are a tangle: only planks that matter are outlined, and the heaviest loads drawn.
_MOST_OUTLINES, _MOST_BOLD, _MOST_LOADS = 14, 6, 90


def colour_of(figure: int) -> theme.Colour:
    return _FIGURE_COLOURS[FIGURES.index(figure)]


@dataclass(frozen=True, eq=False)
class XRay:
    """`poses` is what is on the stage, and `first` the piece that gave way."""

    kit: Kit
    poses: Poses
    loads: Loads | None
    first: int | None = None
    # A figure about to be lifted, with the planks that then did go. It is shown alone.
    lifted: tuple[int, frozenset[int]] | None = None
    # Leaves out what the figures hold down, which can take longer than a frame to work out.
    hurried: bool = False

    @cached_property
    def _held(self) -> Mapping[int, frozenset[int]]:
        if self.lifted:
            return dict([self.lifted])
        return self.loads.held_down if self.loads and not self.hurried else {}

    def _holders(self, chosen: int | None = None) -> dict[int, int]:
        """A plank that needs several figures takes the colour of the one that holds fewest."""
        figures = sorted(self._held, key=lambda figure: -len(self._held[figure]))
        return {
            plank: figure for figure in figures if chosen in (None, figure) for plank in self._held[figure]
        }

    def appearances(self) -> dict[int, Appearance]:
        tints = {plank: (_BONE, 0.55) for plank in PLANKS if self._is_dry(plank)}
        tints |= {plank: (colour_of(figure), 0.9) for plank, figure in self._holders().items()}
        if self.first is not None:
            tints[self.first] = (GAVE_WAY, 0.9)
        return {
            piece: Appearance(theme.rgba(colour)[:3], amount, opacity=0.7 if piece in PLANKS else 1.0)
            for piece, (colour, amount) in tints.items()
        }

    def draw(self, c: Canvas, camera_pose: CameraPose, room: Rect, aiming: bool = False) -> None:
        """Labels stay within `room`. Pointing at one singles out its figure, unless `aiming`."""

        def project(point: Vec3) -> Vec2:
            return camera_pose.project(point, (c.rect.w, c.rect.h))

        tags = self._tags(c, project, room)
        chosen = self.lifted[0] if self.lifted else None
        for tag in tags:
            if not aiming and tag.figure is not None:
                spot = c.hotspot(tag.rect, figure_title(self.kit, tag.figure), id=(XRay, tag.figure))
                chosen = tag.figure if spot.hover else chosen

        def paint(c: Canvas) -> None:
            c.box(c.rect, _LIGHT_VEIL if aiming else _VEIL)
            self._paint_planks(c, project, self._holders(chosen))
            if self.loads:
                _paint_loads(c, project, self.loads, chosen)
            for tag in tags:
                c.line(*tag.anchor, tag.rect.cx, tag.rect.cy, theme.alpha(tag.colour, 0.8), 1.5)
            for tag in tags:
                tag.paint(c)

        c.cached((self, camera_pose, chosen, room), paint)

    def _is_dry(self, piece: int) -> bool:
        return piece in self.poses and self.poses[piece].z > 6 - self.kit.raft_height

    def _paint_planks(self, c: Canvas, project: Project, holders: Mapping[int, int]) -> None:
        x, y = (side / 2 for side in self.kit.raft_size)
        _outline(c, [project(p) for p in ((x, y, 0), (-x, y, 0), (-x, -y, 0), (x, -y, 0))], "#ffffff55", 1.5)
        planks = list(filter(self._is_dry, PLANKS))
        # Many bold outlines would hide the way of the weight, which has their colour.
        strength, width = (1.0, 2.0) if len(holders) <= _MOST_BOLD else (0.4, 1.2)
        for plank in planks:
            if plank in holders:
                colour = theme.alpha(colour_of(holders[plank]), strength)
                _outline(c, self._corners(self.poses[plank], project), colour, width)
            elif len(planks) <= _MOST_OUTLINES:
                _outline(c, self._corners(self.poses[plank], project), theme.alpha(_BONE, 0.4), 1.2)
        if self._first_pose and self.first in PLANKS:
            _outline(c, self._corners(self._first_pose, project), GAVE_WAY, 3.5)
        elif self._first_pose:
            c.ring(*project(self._first_pose.position), 22, GAVE_WAY, 3.5)

    @property
    def _first_pose(self) -> Pose | None:
        return None if self.first is None else self.poses.get(self.first)

    def _corners(self, pose: Pose, project: Project) -> list[Vec2]:
        u, v, _w = (side / 2 for side in self.kit.plank.size)
        return [project(pose.to_world(*corner, 0)) for corner in ((u, v), (-u, v), (-u, -v), (u, -v))]

    def _tags(self, c: Canvas, project: Project, room: Rect) -> list[Callout]:
        """The figures' labels stand in a row above everything, where they hide no force."""
        loads, tags = self.loads, []
        for figure in loads.figures if loads else ():
            assert loads is not None
            shape, count = self.kit.shape(figure), len(self._held.get(figure, ()))
            text = f"{decimal(round(shape.mass, 1))} g"
            if count:
                text = ngettext(
                    "{figure} holds down {count} plank", "{figure} holds down {count} planks", count
                )
                text = text.format(figure=figure_title(self.kit, figure), count=count)
            head = project(loads.poses[figure].to_world(0, 0, shape.size[2] - shape.centre_height))
            tags.append(Callout.at(c, head, text, colour_of(figure), theme.INK, figure))
        if loads:
            line_up(tags, min((project(pose.position)[1] for pose in loads.poses.values()), default=0), room)
        if first := self._first_pose:
            place = first.position
            if self.first in PLANKS:
                ends = (first.to_world(side * self.kit.plank.size[0] / 2, 0, 0) for side in (-1, 1))
                place = max(ends, key=lambda end: math.hypot(*end[:2]))
            tags.append(Callout.at(c, project(place), _("Gave way first"), GAVE_WAY, theme.WHITE))
            tags[-1].rect = within(tags[-1].rect.moved(0, 44), room)
        return tags


def _outline(c: Canvas, corners: Sequence[Vec2], colour: theme.Colour, width: float) -> None:
    for index, corner in enumerate(corners):
        c.line(*corners[index - 1], *corner, colour, width)


def _paint_loads(c: Canvas, project: Project, loads: Loads, chosen: int | None) -> None:
    """In each piece, every load runs from where it presses to where the piece is held up."""
    grams = {contact: contact.force[2] for contacts in loads.under.values() for contact in contacts}
    _paint_path(c, project, loads, grams, LOAD if chosen is None else "#ffe27a30")
    if chosen is not None:
        grams = loads.path(chosen)
        _paint_path(c, project, loads, grams, colour_of(chosen))
    for contact, load in grams.items():
        if contact.other == RAFT and contact.piece in PLANKS and load >= _WORTH_A_NUMBER_GRAMS:
            x, y = project(contact.point)
            length = 16 + 5 * math.sqrt(load)
            c.arrow(x, y + length + 8, x, y + 8, theme.WHITE, 3.5)
            text = f"{decimal(round(load, 1 if load < 10 else 0))} g"
            label = Rect.around(x, y + length + 19, c.text_width(text, 15, "bold") + 14, 20)
            c.box(label, "#06203ae0", 10)
            c.text(text, label, 15, theme.WHITE, "bold", "centre")


def _paint_path(
    c: Canvas, project: Project, loads: Loads, grams: dict[Contact, float], colour: theme.Colour
) -> None:
    lines: list[tuple[float, Vec3, Vec3]] = []
    for contact, load in grams.items():
        if contact.piece in FIGURES:
            lines.append((load, loads.poses[contact.piece].position, contact.point))
        share = contact.force[2] / loads.borne(contact.piece)
        for above in loads.over.get(contact.piece, ()):
            if (part := grams.get(above, 0.0) * share) > 0.05:
                lines.append((part, above.point, contact.point))
    for load, start, end in sorted(lines)[-_MOST_LOADS:]:
        c.line(*project(start), *project(end), colour, _width(load))
    for contact, load in grams.items():
        c.circle(*project(contact.point), 1.5 + _width(load) * 0.7, colour, "#06203a80", 1)


def _width(grams: float) -> float:
    return min(0.4 + 1.9 * math.sqrt(grams), 12)


def draw_legend(c: Canvas, rect: Rect, measured: bool) -> None:
    c.box(rect, "#06203acc", rect.h / 2)
    if not measured:
        c.text(_("Forces show while the raft is at rest."), rect.inset(14, 0), 15, _BONE, "bold", "centre")
        return
    mark, words = rect.inset(14, 0).cut_left(44, 8)
    c.line(mark.x, mark.cy, mark.cx, mark.cy, LOAD, 2)
    c.line(mark.cx, mark.cy, mark.right - 3, mark.cy, LOAD, 7)
    c.text(_("The way of the weight: the thicker, the heavier"), words, 15, _BONE, "bold", "centre")
