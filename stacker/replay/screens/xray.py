"""The X-ray: stored forces, drawn over a darkened scene."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from boardgames.core.i18n import _, ngettext
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.base import BASE_ID
from stacker.raft.kit import Kit
from stacker.raft.outcome import Contact
from stacker.raft.pose import Pose, Poses, Vec2, Vec3
from stacker.raft.prisms import decks_of
from stacker.replay.loads import Loads
from stacker.replay.screens.callouts import Callout, arrange_in_rows, clamp_to
from stacker.replay.texts import format_number
from stacker.trials.held_down import HeldDown
from stacker.view.scene3d.camera import CameraPose
from stacker.view.scene3d.piece_batch import Appearance
from stacker.view.texts import figure_title

Project: TypeAlias = Callable[[Vec3], Vec2]

_DIM, _LIGHT_DIM = "#06203a90", "#06203a68"
_LOAD_COLOUR = "#ffe27a"
_GAVE_WAY_COLOUR = "#ff5a47"
_PLANK_COLOUR = "#bfeaff"
_FIGURE_COLOURS = ("#7df09a", "#6fd0ff", "#ff9de2", "#c3b0ff", "#ffab5e")
# Lighter loads on the base get no number.
_MIN_LABELLED_GRAMS = 1.5
# More lines than these cannot be read, so only key planks are outlined and only the heaviest loads drawn.
_MAX_OUTLINES, _MAX_BOLD_OUTLINES, _MAX_LOAD_LINES = 14, 6, 90


def _figure_colour(kit: Kit, figure: int) -> theme.Colour:
    return _FIGURE_COLOURS[kit.figure_index(figure) % len(_FIGURE_COLOURS)]


@dataclass(frozen=True, eq=False)
class XRay:
    """The overlay for one time. `poses` are those on show, and `first_piece` is the one that gave way."""

    kit: Kit
    poses: Poses
    loads: Loads | None
    first_piece: int | None = None
    # A figure about to be lifted, and the planks that then moved. Only its weight is highlighted.
    lifted: tuple[int, frozenset[int]] | None = None
    # What the figures hold down, as far as it has been tried and may be shown.
    held_down: HeldDown = field(default_factory=dict)

    @cached_property
    def _held_planks(self) -> Mapping[int, frozenset[int]]:
        if self.lifted:
            return dict([self.lifted])
        return {figure: frozenset(filter(self.kit.is_plank, held)) for figure, held in self.held_down.items()}

    def _holders(self, selected: int | None = None) -> dict[int, int]:
        """Maps planks to the figure that holds them down: of several, the one that holds the fewest."""
        figures = sorted(self._held_planks, key=lambda figure: -len(self._held_planks[figure]))
        return {
            plank: figure
            for figure in figures
            if selected in (None, figure)
            for plank in self._held_planks[figure]
        }

    def appearances(self) -> dict[int, Appearance]:
        tints = {plank: (_PLANK_COLOUR, 0.55) for plank in self.kit.plank_ids if self._is_above_water(plank)}
        tints |= {plank: (_figure_colour(self.kit, figure), 0.9) for plank, figure in self._holders().items()}
        if self.first_piece is not None:
            tints[self.first_piece] = (_GAVE_WAY_COLOUR, 0.9)
        return {
            piece: Appearance(
                theme.rgba(colour)[:3], amount, opacity=0.7 if self.kit.is_plank(piece) else 1.0
            )
            for piece, (colour, amount) in tints.items()
        }

    def draw(self, c: Canvas, camera_pose: CameraPose, bounds: Rect, aiming: bool = False) -> None:
        """Draws the overlay with its labels within `bounds`.

        Pointing at a figure's label highlights its weight. With `aiming`, the labels ignore the pointer and
        the scene is dimmed less.
        """

        def project(point: Vec3) -> Vec2:
            return camera_pose.project(point, (c.rect.w, c.rect.h))

        callouts = self._callouts(c, project, bounds)
        selected = self.lifted[0] if self.lifted else None
        for callout in callouts:
            if not aiming and callout.figure is not None:
                spot = c.hotspot(
                    callout.rect, figure_title(self.kit, callout.figure), id=(XRay, callout.figure)
                )
                selected = callout.figure if spot.hover else selected

        def paint(c: Canvas) -> None:
            c.box(c.rect, _LIGHT_DIM if aiming else _DIM)
            self._paint_planks(c, project, self._holders(selected))
            if self.loads:
                _paint_loads(c, project, self.loads, selected)
            for callout in callouts:
                c.line(
                    *callout.anchor, callout.rect.cx, callout.rect.cy, theme.alpha(callout.colour, 0.8), 1.5
                )
            for callout in callouts:
                callout.paint(c)

        c.cached((self, camera_pose, selected, bounds), paint)

    def _is_above_water(self, piece: int) -> bool:
        return piece in self.poses and self.poses[piece].z > self.kit.base.water_level + 6

    def _paint_planks(self, c: Canvas, project: Project, holders: Mapping[int, int]) -> None:
        for deck in decks_of(self.kit.base):
            _outline(c, list(map(project, deck.top.corners)), "#ffffff55", 1.5)
        planks = list(filter(self._is_above_water, self.kit.plank_ids))
        # Many bold outlines would hide the path of a figure's weight, which has the same colour.
        strength, width = (1.0, 2.0) if len(holders) <= _MAX_BOLD_OUTLINES else (0.4, 1.2)
        for plank in planks:
            if plank in holders:
                colour = theme.alpha(_figure_colour(self.kit, holders[plank]), strength)
                _outline(c, self._corners(self.poses[plank], project), colour, width)
            elif len(planks) <= _MAX_OUTLINES:
                _outline(c, self._corners(self.poses[plank], project), theme.alpha(_PLANK_COLOUR, 0.4), 1.2)
        if self._first_pose and self.first_piece in self.kit.plank_ids:
            _outline(c, self._corners(self._first_pose, project), _GAVE_WAY_COLOUR, 3.5)
        elif self._first_pose:
            c.ring(*project(self._first_pose.position), 22, _GAVE_WAY_COLOUR, 3.5)

    @property
    def _first_pose(self) -> Pose | None:
        return None if self.first_piece is None else self.poses.get(self.first_piece)

    def _corners(self, pose: Pose, project: Project) -> list[Vec2]:
        u, v = (side / 2 for side in self.kit.plank.size[:2])
        return [project(pose.to_world(*corner, 0.0)) for corner in ((u, v), (-u, v), (-u, -v), (u, -v))]

    def _callouts(self, c: Canvas, project: Project, bounds: Rect) -> list[Callout]:
        """The labels. Those of the figures stand in a row above the pile, where they hide no force."""
        loads, callouts = self.loads, []
        for figure in loads.figures if loads else ():
            assert loads is not None
            shape, count = self.kit.shape(figure), len(self._held_planks.get(figure, ()))
            text = f"{format_number(round(shape.mass, 1))} g"
            if count:
                text = ngettext(
                    "{figure} holds down {count} plank", "{figure} holds down {count} planks", count
                )
                text = text.format(figure=figure_title(self.kit, figure), count=count)
            elif not self.lifted and self.held_down.get(figure):
                text = _("{figure} props up another piece").format(figure=figure_title(self.kit, figure))
            head = project(loads.poses[figure].to_world(0, 0, shape.size[2] - shape.centre_height))
            callouts.append(Callout.at(c, head, text, _figure_colour(self.kit, figure), theme.INK, figure))
        if loads:
            arrange_in_rows(
                callouts, min((project(pose.position)[1] for pose in loads.poses.values()), default=0), bounds
            )
        if pose := self._first_pose:
            place = pose.position
            if self.first_piece in self.kit.plank_ids:
                ends = (pose.to_world(side * self.kit.plank.size[0] / 2, 0, 0) for side in (-1, 1))
                place = max(ends, key=lambda end: math.hypot(*end[:2]))
            callouts.append(Callout.at(c, project(place), _("Gave way first"), _GAVE_WAY_COLOUR, theme.WHITE))
            callouts[-1].rect = clamp_to(callouts[-1].rect.moved(0, 44), bounds)
        return callouts


def _outline(c: Canvas, corners: Sequence[Vec2], colour: theme.Colour, width: float) -> None:
    for index, corner in enumerate(corners):
        c.line(*corners[index - 1], *corner, colour, width)


def _paint_loads(c: Canvas, project: Project, loads: Loads, selected: int | None) -> None:
    """Draws a line for each load, from where it presses on a piece to where that piece is held up."""
    grams = {contact: contact.force[2] for contacts in loads.under.values() for contact in contacts}
    _paint_path(c, project, loads, grams, _LOAD_COLOUR if selected is None else "#ffe27a30")
    if selected is not None:
        grams = loads.weight_path(selected)
        _paint_path(c, project, loads, grams, _figure_colour(loads.kit, selected))
    for contact, load in grams.items():
        if contact.other == BASE_ID and loads.kit.is_plank(contact.piece) and load >= _MIN_LABELLED_GRAMS:
            x, y = project(contact.point)
            length = 16 + 5 * math.sqrt(load)
            c.arrow(x, y + length + 8, x, y + 8, theme.WHITE, 3.5)
            text = f"{format_number(round(load, 1 if load < 10 else 0))} g"
            label = Rect.around(x, y + length + 19, c.text_width(text, 15, "bold") + 14, 20)
            c.box(label, "#06203ae0", 10)
            c.text(text, label, 15, theme.WHITE, "bold", "centre")


def _paint_path(
    c: Canvas, project: Project, loads: Loads, grams: dict[Contact, float], colour: theme.Colour
) -> None:
    lines: list[tuple[float, Vec3, Vec3]] = []
    for contact, load in grams.items():
        if loads.kit.is_figure(contact.piece):
            lines.append((load, loads.poses[contact.piece].position, contact.point))
        share = contact.force[2] / loads.total_weight(contact.piece)
        for above in loads.over.get(contact.piece, ()):
            if (part := grams.get(above, 0.0) * share) > 0.05:
                lines.append((part, above.point, contact.point))
    for load, start, end in sorted(lines)[-_MAX_LOAD_LINES:]:
        c.line(*project(start), *project(end), colour, _line_width(load))
    for contact, load in grams.items():
        c.circle(*project(contact.point), 1.5 + _line_width(load) * 0.7, colour, "#06203a80", 1)


def _line_width(grams: float) -> float:
    return min(0.4 + 1.9 * math.sqrt(grams), 12)


def draw_legend(c: Canvas, rect: Rect, measured: bool) -> None:
    c.box(rect, "#06203acc", rect.h / 2)
    if not measured:
        c.text(
            _("Forces show while the raft is at rest."),
            rect.inset(14, 0),
            15,
            _PLANK_COLOUR,
            "bold",
            "centre",
        )
        return
    mark, words = rect.inset(14, 0).cut_left(44, 8)
    c.line(mark.x, mark.cy, mark.cx, mark.cy, _LOAD_COLOUR, 2)
    c.line(mark.cx, mark.cy, mark.right - 3, mark.cy, _LOAD_COLOUR, 7)
    c.text(_("The way of the weight: the thicker, the heavier"), words, 15, _PLANK_COLOUR, "bold", "centre")
