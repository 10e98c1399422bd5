"""The labels that follow pieces in the scene, such as a figure's weight or the reason for a refusal."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.kit import Kind, Kit
from stacker.raft.moves import Lay, Move, PutChest, Stand, TakeFigure, TakePlank
from stacker.raft.pose import Poses, Vec2, Vec3
from stacker.raft.state import Phase, State
from stacker.turn.aim import Aim
from stacker.turn.snapshot import TurnSnapshot
from stacker.view import piece_icons, texts
from stacker.view.ghost_guides import underside
from stacker.view.resting_figures import shown_resting, shown_waits

# The labels stay clear of the panels, the prompt and the buttons.
_LEFT, _TOP, _RIGHT, _BOTTOM = 236, 124, 156, 58
_SPINNER_AFTER_SECONDS = 0.05
_PORTRAIT, _TAG_HEIGHT = 38, 34


@dataclass(frozen=True)
class Anchors:
    """Finds the places on the canvas at which pieces are drawn."""

    kit: Kit
    poses: Poses
    project: Callable[[Vec3], Vec2]

    def middle(self, piece: int) -> Vec2:
        return self.project(self.poses[piece].position)

    def top(self, piece: int) -> Vec2:
        """Roughly the highest point of the piece's picture."""
        pose, shape = self.poses[piece], self.kit.shape(piece)
        ends = (pose.to_world(0, 0, height - shape.centre_height) for height in (0, shape.size[2]))
        return min(map(self.project, ends), key=lambda position: position[1])

    def shows_only_the_top(self, figure: int) -> bool:
        """Whether an upright figure is seen from so far above that its face is lost."""
        pose, middle = self.poses[figure], self.middle(figure)
        sides = (math.dist(self.project(pose.to_world(*step)), middle) for step in ((1, 0, 0), (0, 1, 0)))
        return math.dist(self.project(pose.to_world(0, 0, 1)), middle) < 0.42 * max(sides)


def draw(c: Canvas, turn: TurnSnapshot, anchors: Anchors, pieces_moving: bool) -> None:
    playback = turn.playback
    if not playback:
        _draw_portraits(c, turn, anchors)
    if turn.aim:
        _draw_aim(c, turn.aim, anchors, pieces_moving)
    elif turn.bot_move:
        _draw_bot_marker(c, turn.state, turn.bot_move.move, anchors)
    elif playback and turn.penalty_progress is None and playback.elapsed > _SPINNER_AFTER_SECONDS:
        _draw_spinner(c, c.rect.cx, c.rect.bottom - 52, playback.elapsed)


def _draw_aim(c: Canvas, aim: Aim, anchors: Anchors, pieces_moving: bool) -> None:
    state = aim.state
    if aim.ghost and aim.piece is not None:
        x, y = anchors.project(underside(state.kit, aim.piece, aim.ghost.poses[aim.piece]))
        if not pieces_moving:
            c.circle(x, y, 4.5, theme.INK, theme.WHITE, 2)
        if aim.refusal:
            draw_refusal(c, state, anchors, aim.refusal)
        elif aim.unaimed and state.phase is Phase.LAY and not pieces_moving:
            text = _("Just a starting spot. It may not hold!")
            _draw_tag(
                c, _clear_of_raft(c, state, anchors, text), text, "hand-grabbing-fill", theme.WHITE, theme.INK
            )
    elif aim.barred is not None and aim.refusal:
        # Below the raft, where it hides no figure's badge.
        _draw_tag(c, (c.rect.cx, c.rect.bottom), aim.refusal, "prohibit", theme.BAD, theme.WHITE)
    elif aim.selected is not None and state.kit.is_figure(aim.selected):
        draw_weight(c, aim.selected, anchors)
    if aim.hint and aim.hint in (aim.move, aim.spot):
        hinted = aim.selected if aim.piece is None else aim.piece
        assert hinted is not None
        x, y = anchors.middle(hinted)
        if aim.hint_is_room:
            _draw_tag(c, (x, y + 58), _("It fits here"), "check", theme.WHITE, theme.INK)
        else:
            _draw_tag(c, (x, y + 58), _("Try this"), "lightbulb", theme.SUN, theme.INK)


def draw_refusal(c: Canvas, state: State, anchors: Anchors, reason: str) -> None:
    _draw_tag(c, _clear_of_raft(c, state, anchors, reason), reason, "prohibit", theme.BAD, theme.WHITE)


def draw_figure_marks(c: Canvas, aim: Aim, anchors: Anchors) -> None:
    """An arrow over each figure that may be taken, and a badge over each that rests."""
    state = aim.state
    waits, resting = shown_waits(state), shown_resting(state)
    offered = state.figures_to_take if state.phase is Phase.FIGURE else ()
    for piece in (*(waits or resting), *offered):
        if piece == aim.selected:
            continue
        # A figure in the sea gets a larger arrow, since it may be behind the base.
        side = (34 if state.sea_figures else 20) if piece in offered else 26
        x, y = anchors.top(piece)
        y -= _PORTRAIT / 2 - 8 if anchors.shows_only_the_top(piece) else 0
        rect = Rect.around(x, y - 12 - side / 2, side, side)
        if piece in waits:
            c.circle(*rect.centre, side / 2, piece_icons.RESTING_FILL, theme.WHITE, 2)
            c.text(str(waits[piece]), rect, 16, theme.WHITE, "bold", "centre")
        else:
            c.art(piece_icons.MARKER if piece in offered else piece_icons.RESTING, rect)


def _draw_portraits(c: Canvas, turn: TurnSnapshot, anchors: Anchors) -> None:
    """From above, each figure on the raft wears a disc with its picture."""
    kit, aim = anchors.kit, turn.aim
    ghost = aim.ghost if aim else None
    for figure in turn.state.on_raft(Kind.FIGURE):
        if figure in anchors.poses and anchors.shows_only_the_top(figure):
            shape = kit.shape(figure)
            x, y = anchors.project(anchors.poses[figure].to_world(0, 0, shape.size[2] - shape.centre_height))
            rim = theme.SUN if aim and aim.selected == figure else theme.INK
            c.circle(
                x,
                y,
                _PORTRAIT / 2,
                theme.WHITE,
                theme.BAD if ghost and figure in ghost.obstacles else rim,
                2.5,
            )
            height = _PORTRAIT - 7
            width = height * (shape.size[0] + 2) / (shape.size[2] + 2)
            c.art(piece_icons.figure(kit.figure_index(figure)), Rect.around(x, y, width, height))


def _clear_of_raft(c: Canvas, state: State, anchors: Anchors, text: str) -> Vec2:
    """The middle of a tag that covers as little of the raft as can be. It does not move with the ghost."""
    kit, reach = state.kit, state.kit.plank.size[0] / 2
    pile = [anchors.top(piece) for piece in state.on_raft(Kind.FIGURE) if piece in anchors.poses]
    for plank in state.on_raft(Kind.PLANK):
        pile += [anchors.project(state.poses[plank].to_world(u, 0, 0)) for u in (-reach, reach)]
    bounds = [
        (min(xs) - 24, min(ys) - 24, max(xs) + 24, max(ys) + 24)
        for points in (pile, [anchors.project(corner) for corner in kit.base.corners])
        if points
        for xs, ys in [zip(*points, strict=True)]
    ]
    half_w, half_h = _tag_width(c, text) / 2, _TAG_HEIGHT / 2
    low, high, left = c.rect.bottom - _BOTTOM - half_h, _TOP + half_h, _LEFT + half_w

    def covered(centre: Vec2) -> float:
        x, y = centre
        return sum(
            max(0.0, min(x + half_w, x1) - max(x - half_w, x0))
            * max(0.0, min(y + half_h, y1) - max(y - half_h, y0))
            for x0, y0, x1, y1 in bounds
        )

    return min(((c.rect.cx, low), (c.rect.cx, high), (left, low), (left, high)), key=covered)


def _tag_width(c: Canvas, text: str) -> float:
    return c.text_width(text, 16, "bold") + 54


def draw_weight(c: Canvas, figure: int, anchors: Anchors) -> None:
    title, weight = texts.figure_title(anchors.kit, figure), texts.weight(anchors.kit, figure)
    x, y = anchors.top(figure)
    rect = Rect.around(x, y - 46, max(c.text_width(weight, 15), 130) + 28, 56)
    if rect.y < _TOP:
        rect = rect.moved(math.copysign(rect.w / 2 + 56, x - c.rect.cx), 60)
    rect = _clear_of_hud(c, rect)
    c.box(rect, theme.WHITE, 14, shadow=8)
    c.text(title, Rect(rect.x, rect.y + 5, rect.w, 26), 19, theme.INK, "title", "centre")
    c.text(weight, Rect(rect.x, rect.y + 30, rect.w, 20), 15, theme.MUTED, align="centre")


def _draw_tag(c: Canvas, centre: Vec2, text: str, icon: str, fill: str, ink: str) -> None:
    rect = _clear_of_hud(c, Rect.around(*centre, _tag_width(c, text), _TAG_HEIGHT))
    c.box(rect, fill, 17, shadow=6)
    c.icon(icon, Rect(rect.x + 10, rect.cy - 10, 20, 20), ink)
    c.text(text, Rect(rect.x + 37, rect.y, rect.w - 44, rect.h), 16, ink, "bold")


def _draw_bot_marker(c: Canvas, state: State, move: Move, anchors: Anchors) -> None:
    piece = None
    match move:
        case TakeFigure():
            piece = state.kit.figure_ids[move.index]
        case TakePlank():
            piece = move.plank
        case Lay():
            piece = state.plank
        case Stand():
            piece = state.figure
        case PutChest():
            piece = state.next_chest
    if piece is not None and piece in anchors.poses:
        x, y = anchors.top(piece)
        style = c.style(state.seat)
        c.circle(x, y - 24, 19, style.colour, theme.WHITE, 3, shadow=6)
        c.icon("hand-grabbing-fill", Rect.around(x, y - 24, 24, 24), style.ink, angle=180)


def _draw_spinner(c: Canvas, x: float, y: float, seconds: float) -> None:
    c.circle(x, y, 24, "#0b3f5699")
    c.ring(x, y, 14, "#ffffff55", 4)
    with c.at(x, y, angle=seconds * 400):
        c.ring(0, 0, 14, theme.WHITE, 4, 0.25)


def _clear_of_hud(c: Canvas, rect: Rect) -> Rect:
    x = min(max(rect.x, _LEFT), c.rect.right - _RIGHT - rect.w)
    return rect._replace(x=round(x), y=round(min(max(rect.y, _TOP), c.rect.bottom - _BOTTOM - rect.h)))
