"""Where the camera stands for a shot. It stays there, which keeps a GIF small and a fall easy to follow."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from boardgames.ui.rect import Rect
from stacker.raft.kit import Kit
from stacker.raft.pose import Poses, Vec3
from stacker.raft.track import UNITS
from stacker.replay.auto_camera import angle_between, is_behind_base
from stacker.replay.clip.shots import Shot
from stacker.replay.poses_at_time import LIFT_HEIGHT_MM, scene_frame_at
from stacker.replay.timeline import TimedMove, Timeline
from stacker.view.scene3d.camera import CameraPose, fit_camera, home_yaw

Points: TypeAlias = NDArray[np.float64]

# The length of a clip's short side in design units, whatever its shape.
_SHORT_SIDE = 720
# A piece that moves less than this does not act.
_ACTS_MM = 3.0
# A figure's raised arms and its flying hat reach this far beyond its box.
_ARM_MM, _HAT_MM = 8.0, 6.0
_CORNERS = np.array([*product((-0.5, 0.5), (-0.5, 0.5), (0.0, 1.0))])
_MOVE_PITCH, _GAME_PITCH = 20.0, 27.0
# An upright picture has height to spare, which a view from further above uses.
_UPRIGHT_PITCH = 9.0
# Degrees from the direction of a fall: 90 shows the lever best, and 0 the splash.
_IDEAL_FALL_ANGLE = 55.0
_SAMPLES, _COMPARED_POINTS = 6, 3000
# A figure is hidden by another that is nearer and less than this far to its side.
_COVERS_MM = 11.0


class Layout(NamedTuple):
    """The picture in design units, the place of its caption, and the part that is left for the scene."""

    picture: Rect
    caption: Rect
    stage: Rect

    @classmethod
    def of(cls, width: int, height: int, has_caption: bool) -> Layout:
        scale = _SHORT_SIDE / min(width, height)
        picture = Rect(0, 0, width * scale, height * scale)
        if width > height:
            caption, stage = picture.inset(20, 14).cut_bottom(92, 2)
        elif width == height:
            caption, stage = picture.inset(14).cut_bottom(108, 2)
        else:
            # Phones lay their own buttons over the top and the bottom of an upright video.
            caption, stage = picture.inset(14, 130).cut_top(124, 10)
        return cls(picture, caption, stage if has_caption else picture.inset(14))

    def fit(self, points: Points, yaw: float, pitch: float) -> CameraPose:
        picture, stage = self.picture, self.stage
        fill = stage.w / picture.w, stage.h / picture.h
        centre = 2 * stage.cx / picture.w - 1, 1 - 2 * stage.cy / picture.h
        pitch += _UPRIGHT_PITCH * (picture.h > picture.w)
        return fit_camera(points, picture.w / picture.h, yaw, pitch, fill, centre)  # type: ignore[arg-type]


def camera_for(shot: Shot, layout: Layout) -> CameraPose:
    timeline, move = shot.timeline, shot.subject
    kit = timeline.first_state.kit
    if move is None:
        return layout.fit(_game_points(timeline), home_yaw(kit), _GAME_PITCH)
    points = _move_points(timeline, move, shot.cut.segments[0].start, shot.cut.segments[-1].end)
    # A few of the points are enough to compare the sides.
    few = points[:: len(points) // _COMPARED_POINTS * 2 + 1]
    cameras = [layout.fit(few, home_yaw(kit) + 15 * step, _MOVE_PITCH) for step in range(-12, 12)]
    nearest, sights = min(camera.distance for camera in cameras), _Sights.of(move)
    best = min(cameras, key=lambda camera: sights.badness(camera) + 80 * (camera.distance / nearest - 1))
    return layout.fit(points, best.yaw, _MOVE_PITCH)


def acting_pieces(move: TimedMove) -> set[int]:
    """The pieces that the player moves, those that fall, and those that shift by more than 3 mm."""
    outcome = move.outcome
    shifts = outcome.track.shifts(0.0, outcome.track.seconds, move.kit.plank.size[0])
    moved = {piece for piece, shift in shifts.items() if shift > _ACTS_MM}
    lifted = {piece for piece in move.before.poses if piece == move.taken_figure}
    return moved | {*outcome.released} | {splash.piece for splash in outcome.fallen} | lifted


def box_corners(kit: Kit, pieces: Iterable[int], rows: Points) -> Points:
    """The corners of each piece's box, with room for a figure's limbs, as [..., piece, corner, axis].

    `rows` has their poses as [..., piece, number of the pose].
    """
    shapes = ((kit.shape(piece), piece in kit.figure_ids) for piece in pieces)
    boxes = [_box(shape.size, shape.centre_height, has_limbs) for shape, has_limbs in shapes]
    local = np.reshape(boxes, (-1, len(_CORNERS), 3))
    place, axis, w = (part[..., None, :] for part in np.split(rows, [3, 6], axis=-1))
    twice = 2 * np.cross(axis, local)
    return np.asarray(place + local + w * twice + np.cross(axis, twice))


@lru_cache(maxsize=64)
def _box(size: Vec3, centre_height: float, has_limbs: bool) -> Points:
    limbs = (2 * _ARM_MM, 2 * _ARM_MM, _HAT_MM) if has_limbs else 0.0
    return np.asarray(_CORNERS * np.add(size, limbs) - (0, 0, centre_height))


def corners_of(kit: Kit, poses: Poses) -> Points:
    return box_corners(kit, poses, np.reshape([*poses.values()], (-1, 7))).reshape(-1, 3)


def _track_points(move: TimedMove) -> Points:
    """Every place that a corner of an acting piece passes through in the recorded motion."""
    track, acting = move.outcome.track, acting_pieces(move)
    columns = [index for index, piece in enumerate(track.pieces) if piece in acting]
    pieces = [track.pieces[index] for index in columns]
    points = box_corners(move.kit, pieces, track.grid()[:, columns] * UNITS).reshape(-1, 3)
    return np.concatenate([points, corners_of(move.kit, move.outcome.released)])


def _move_points(timeline: Timeline, move: TimedMove, start: float, end: float) -> Points:
    """The acting pieces, and the figures who look on. Planks and chests that lie still may be cut off."""
    kit, acting = move.kit, acting_pieces(move)
    shown = acting | {*kit.figure_ids} & {*move.before.poses}
    # What is only animated is not in the track: the way to the release, lifting, hovering and swimming.
    times = (*np.linspace(start, max(start, move.release_time), _SAMPLES), max(start, move.still_time), end)
    afloat = {splash.piece for splash in move.outcome.fallen} - {*kit.figure_ids}
    points = [_track_points(move)]
    for seconds in times:
        poses = scene_frame_at(timeline, min(seconds, end)).poses
        pieces = shown if seconds <= move.release_time else shown - afloat
        points.append(corners_of(kit, {piece: poses[piece] for piece in pieces if piece in poses}))
    return np.concatenate([*points, kit.base.corners])


def _game_points(timeline: Timeline) -> Points:
    kit = timeline.first_state.kit
    points = [np.array(kit.base.corners), corners_of(kit, timeline.first_state.poses)]
    for move in timeline.timed_moves:
        points.append(_track_points(move))
        if (figure := move.taken_figure) is not None and figure in move.before.poses:
            standing = corners_of(kit, {figure: move.before.poses[figure]})
            points.append(np.add(standing, (0, 0, LIFT_HEIGHT_MM)))
    return np.concatenate(points)


class _Sights(NamedTuple):
    """What should not be hidden in a move."""

    kit: Kit
    splashes: Points
    # The places of the acting figures as [time, figure, axis], and of all figures as the move begins.
    actors: Points
    figures: Points

    @classmethod
    def of(cls, move: TimedMove) -> _Sights:
        kit, outcome, acting = move.kit, move.outcome, acting_pieces(move)
        start = {**move.before.poses, **outcome.released}
        figures = [figure for figure in kit.figure_ids if figure in start]
        actors = [figure for figure in figures if figure in acting]
        times = (0.0, *np.linspace(outcome.fall_began, outcome.track.seconds, _SAMPLES))
        frames = [start | outcome.track.poses_at(seconds) for seconds in times]
        splashes = [(splash.pose.x, splash.pose.y, kit.base.water_level) for splash in outcome.fallen]
        return cls(
            kit,
            np.reshape(splashes or [start[piece].position for piece in outcome.released], (-1, 3)),
            np.reshape([[poses[each].position for each in actors] for poses in frames], (len(times), -1, 3)),
            np.reshape([start[figure].position for figure in figures], (-1, 3)),
        )

    def badness(self, camera: CameraPose) -> float:
        """Roughly in degrees from the ideal view."""
        x, y, _z = self.splashes.sum(axis=0)
        off_fall = angle_between(camera.yaw, math.degrees(math.atan2(x, -y)))
        return (
            150 * self._hidden_share(self.splashes, camera)
            + 200 * self._hidden_share(self.actors.reshape(-1, 3), camera)
            + 100 * self._covered_share(camera)
            + abs(off_fall - _IDEAL_FALL_ANGLE) * 0.6
            + angle_between(camera.yaw, home_yaw(self.kit)) / 8
        )

    def _hidden_share(self, points: Points, camera: CameraPose) -> float:
        hidden = sum(is_behind_base(self.kit, point, camera.axes[2]) for point in points.tolist())
        return hidden / max(len(points), 1)

    def _covered_share(self, camera: CameraPose) -> float:
        """The share of the figures that begin behind another one. Those who act count three times."""
        counted = np.concatenate([self.figures, self.actors[0], self.actors[0]])
        offsets = (counted[:, None] - self.figures) @ np.array(camera.axes).T
        covered = ((abs(offsets[..., 0]) < _COVERS_MM) & (offsets[..., 2] > 1)).any(axis=1)
        return float(covered.sum() / max(len(covered), 1))
