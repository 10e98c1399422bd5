"""The X-ray: stored forces, drawn over a darkened scene."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from boardgames.core.i18n import _, ngettext
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.kit import Kit
from stacker.raft.outcome import Contact
from stacker.raft.pieces import CHESTS, FIGURES, PLANKS, RAFT, Pose, Poses, Vec2, Vec3
from stacker.replay.loads import Loads
from stacker.replay.words import decimal
from stacker.view.stage.batch import Finish
from stacker.view.stage.camera import Shot
from stacker.view.words import figure_title

Project: TypeAlias = Callable[[Vec3], Vec2]

_VEIL, _LIGHT_VEIL = "#06203a90", "#06203a68"
LOAD = "#ffe27a"
GAVE_WAY = "#ff5a47"
_BONE = "#bfeaff"
_FIGURE_COLOURS = ("#7df09a", "#6fd0ff", "#ff9de2", "#c3b0ff", "#ffab5e")
_TAG_HEIGHT = 24
# Lighter loads on the platform get no number.
_WORTH_A_NUMBER_GRAMS = 1.5


def colour_of(figure: int) -> theme.Colour:
    return _FIGURE_COLOURS[FIGURES.index(figure)]


@dataclass(frozen=True, eq=False)
class XRay:
    """`poses` is what is on the stage, and `first` the piece that gave way."""

    kit: Kit
    poses: Poses
    loads: Loads | None
    first: int | None = None

    def finishes(self) -> dict[int, Finish]:
        tints = {plank: (_BONE, 0.55) for plank in PLANKS if self._is_dry(plank)}
        for figure, planks in (self.loads.held_down if self.loads else {}).items():
            tints |= dict.fromkeys(planks, (colour_of(figure), 0.9))
        if self.first is not None:
            tints[self.first] = (GAVE_WAY, 0.9)
        return {
            piece: Finish(theme.rgba(colour)[:3], amount, opacity=0.7 if piece in PLANKS else 1.0)
            for piece, (colour, amount) in tints.items()
        }

    def draw(self, c: Canvas, shot: Shot, room: Rect, aiming: bool = False) -> None:
        """Labels stay within `room`. Pointing at one singles out its figure, unless `aiming`."""

        def project(point: Vec3) -> Vec2:
            return shot.project(point, (c.rect.w, c.rect.h))

        tags = _untangled(self._tags(c, project), room)
        chosen = None
        for tag in tags:
            if not aiming and tag.figure is not None:
                spot = c.hotspot(tag.rect, figure_title(self.kit, tag.figure), id=(XRay, tag.figure))
                chosen = tag.figure if spot.hover else chosen

        def paint(c: Canvas) -> None:
            c.box(c.rect, _LIGHT_VEIL if aiming else _VEIL)
            self._paint_planks(c, project)
            if self.loads:
                _paint_loads(c, project, self.loads, chosen)
            for tag in tags:
                c.line(*tag.anchor, tag.rect.cx, tag.rect.cy, theme.alpha(tag.colour, 0.8), 1.5)
            for tag in tags:
                tag.paint(c)

        c.cached((self, shot, chosen, room), paint)

    def _is_dry(self, piece: int) -> bool:
        return piece in self.poses and self.poses[piece].z > 6 - self.kit.raft_height

    def _paint_planks(self, c: Canvas, project: Project) -> None:
        x, y = (side / 2 for side in self.kit.raft_size)
        _outline(c, [project(p) for p in ((x, y, 0), (-x, y, 0), (-x, -y, 0), (x, -y, 0))], "#ffffff55", 1.5)
        held = self.loads.held_down if self.loads else {}
        holders = {plank: figure for figure, planks in held.items() for plank in planks}
        for plank in filter(self._is_dry, PLANKS):
            style = (colour_of(holders[plank]), 2.0) if plank in holders else (theme.alpha(_BONE, 0.4), 1.2)
            _outline(c, self._corners(self.poses[plank], project), *style)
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

    def _tags(self, c: Canvas, project: Project) -> list[_Tag]:
        tags = []
        if first := self._first_pose:
            place = first.position
            if self.first in PLANKS:
                reach = self.kit.plank.size[0] / 2
                ends = (first.to_world(u, 0, 0) for u in (-reach, reach))
                place = max(ends, key=lambda end: math.hypot(*end[:2]))
            tags.append(_Tag.at(c, project(place), 44, _("Gave way first"), GAVE_WAY, theme.WHITE))
        loads = self.loads
        for figure in loads.figures if loads else ():
            assert loads is not None
            shape, count = self.kit.shape(figure), len(loads.held_down.get(figure, ()))
            text = f"{decimal(round(shape.mass, 1))} g"
            if count:
                text = ngettext(
                    "{figure} holds down {count} plank", "{figure} holds down {count} planks", count
                )
                text = text.format(figure=figure_title(self.kit, figure), count=count)
            head = project(loads.poses[figure].to_world(0, 0, shape.size[2] - shape.centre_height))
            tags.append(_Tag.at(c, head, -24, text, colour_of(figure), theme.INK, figure))
        return tags


@dataclass
class _Tag:
    rect: Rect
    anchor: Vec2
    text: str
    colour: theme.Colour
    ink: theme.Colour
    figure: int | None

    @classmethod
    def at(
        cls,
        c: Canvas,
        anchor: Vec2,
        down: float,
        text: str,
        colour: theme.Colour,
        ink: theme.Colour,
        figure: int | None = None,
    ) -> _Tag:
        rect = Rect.around(anchor[0], anchor[1] + down, c.text_width(text, 15, "bold") + 20, _TAG_HEIGHT)
        return cls(rect, anchor, text, colour, ink, figure)

    def paint(self, c: Canvas) -> None:
        c.box(self.rect, self.colour, _TAG_HEIGHT / 2)
        c.text(self.text, self.rect, 15, self.ink, "bold", "centre")


def _untangled(tags: list[_Tag], room: Rect) -> list[_Tag]:
    """From the lowest up, each rises until it is clear of the others."""
    placed: list[_Tag] = []
    for tag in sorted(tags, key=lambda tag: -tag.rect.y):
        x, y, w, h = tag.rect
        x, y = min(max(x, room.x), room.right - w), min(max(y, room.y), room.bottom - h)
        rivals = [other.rect for other in placed if other.rect.x < x + w + 3 and x < other.rect.right + 3]
        rows = [y, *sorted((r.y - h - 3 for r in rivals if r.y <= y + h + 3), reverse=True)]
        rows = [row for row in rows if row >= room.y] + sorted(rival.bottom + 3 for rival in rivals)
        tag.rect = Rect(x, next(row for row in rows if all(abs(row - r.y) > h + 2 for r in rivals)), w, h)
        placed.append(tag)
    return placed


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
            c.text(text, Rect(x - 40, y + length + 10, 80, 20), 15, theme.WHITE, "bold", "centre")


def _paint_path(
    c: Canvas, project: Project, loads: Loads, grams: dict[Contact, float], colour: theme.Colour
) -> None:
    for contact, load in grams.items():
        foot = project(contact.point)
        if contact.piece not in PLANKS:
            middle = project(loads.poses[contact.piece].position)
            if contact.piece not in CHESTS:
                c.line(*middle, *foot, colour, _width(load))
        share = contact.force[2] / loads.borne(contact.piece)
        for above in loads.over.get(contact.piece, ()):
            if (part := grams.get(above, 0.0) * share) > 0.05:
                c.line(*project(above.point), *foot, colour, _width(part))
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
