"""The poses of the moving pieces, frame by frame. The game and the replay viewer draw from it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stacker.raft.pose import Pose, Poses

# The rate and the units are part of the stored format, so they never change.
# Frames a second, in time as the player sees it.
FRAME_RATE = 30
# What one step of a stored number is worth: 0.02 mm reaches 655 mm from the origin in 16 bits.
UNITS = np.array([0.02] * 3 + [1 / 32767] * 4)
# A piece that never strays further than this many steps (0.04 mm; 0.04 mm at a plank's end) is left out.
_STILL = np.array([2] * 3 + [13] * 4)


@dataclass(frozen=True)
class Track:
    """Frames `first` onwards for the pieces that move. A piece that has reached the water stays put."""

    pieces: tuple[int, ...] = ()
    frames: int = 0
    # Little-endian int16: frame, piece, the seven numbers of a pose.
    data: bytes = b""
    first: int = 0

    @property
    def seconds(self) -> float:
        """The time of the last frame, from the release."""
        return max(self.first + self.frames - 1, 0) / FRAME_RATE

    def grid(self) -> NDArray[np.int16]:
        """The stored numbers as [frame, piece, number of the pose], in steps of UNITS."""
        return np.frombuffer(self.data, "<i2").reshape(self.frames, len(self.pieces), 7)

    def sample(self, seconds: float) -> NDArray[np.float64]:
        """The interpolated pose of each of `pieces`, as rows. A time beyond either end gives that end."""
        if not self.pieces:
            return np.zeros((0, 7))
        place = min(max(seconds * FRAME_RATE - self.first, 0.0), self.frames - 1.0)
        frame = int(place)
        grid = self.grid()
        early, late = grid[frame] * UNITS, grid[min(frame + 1, self.frames - 1)] * UNITS
        late[(early[:, 3:] * late[:, 3:]).sum(axis=1) < 0, 3:] *= -1
        rows: NDArray[np.float64] = early + (late - early) * (place - frame)
        rows[:, 3:] /= np.linalg.norm(rows[:, 3:], axis=1, keepdims=True)
        return rows

    def poses_at(self, seconds: float) -> dict[int, Pose]:
        return dict(zip(self.pieces, map(Pose._make, self.sample(seconds).tolist()), strict=True))

    def shifts(self, start: float, end: float, reach: float) -> dict[int, float]:
        """Roughly how far any point of each moving piece goes between two times. `reach` is their length."""
        distances = _distances(self.sample(end) - self.sample(start), reach)
        return dict(zip(self.pieces, distances.tolist(), strict=True))

    def travel_after(self, seconds: float, reach: float) -> float:
        """The largest of the `shifts` from this time to any later frame."""
        later = self.grid()[max(int(seconds * FRAME_RATE) - self.first + 1, 0) :] * UNITS
        return float(_distances(later - self.sample(seconds), reach).max(initial=0.0))

    def extended(self, chunk: Track) -> Track:
        """This track followed by the recorder's next chunk."""
        if not self.frames or not chunk.frames:
            return self if self.frames else chunk
        pieces = tuple(sorted({*self.pieces, *chunk.pieces}))
        grid = np.empty((self.frames + chunk.frames, len(pieces), 7), "<i2")
        old, new = ([pieces.index(piece) for piece in part.pieces] for part in (self, chunk))
        grid[: self.frames, new] = chunk.grid()[0]
        grid[: self.frames, old] = self.grid()
        grid[self.frames :] = grid[self.frames - 1]
        grid[self.frames :, new] = chunk.grid()
        return Track(pieces, len(grid), grid.tobytes(), self.first)


def _distances(changes: NDArray[np.float64], reach: float) -> NDArray[np.float64]:
    moves, turns = (np.linalg.norm(part, axis=-1) for part in (changes[..., :3], changes[..., 3:]))
    distances: NDArray[np.float64] = moves + reach * turns
    return distances


class TrackRecorder:
    """Collects the frames of a track. `start` is frame 0."""

    def __init__(self, start: Poses) -> None:
        self.pieces = tuple(sorted(start))
        self._frames: list[NDArray[np.int16]] = []
        self._sent = 0
        self.add([start[piece] for piece in self.pieces])

    def add(self, rows: ArrayLike) -> None:
        """The next frame: a pose for each of `pieces`, in that order; a fallen piece repeats its last."""
        steps = np.rint(np.asarray(rows, float).reshape(len(self.pieces), 7) / UNITS)
        if self._frames:
            # q and -q are the same rotation: keep to the sign of the frame before.
            steps[(steps[:, 3:] * self._frames[-1][:, 3:]).sum(axis=1) < 0, 3:] *= -1
        self._frames.append(steps.clip(-32767, 32767).astype("<i2"))

    def chunk(self) -> Track:
        """The frames since the last chunk, for `progress`; the scene adds them up with `Track.extended`."""
        first, self._sent = self._sent, len(self._frames)
        return self._track_of(self._frames[first:], first)

    def track(self) -> Track:
        return self._track_of(self._frames, 0)

    def _track_of(self, frames: Sequence[NDArray[np.int16]], first: int) -> Track:
        if not frames:
            return Track(first=first)
        grid = np.stack(frames)
        moving = (np.abs(grid.astype(np.int32) - self._frames[0]) > _STILL).any(axis=(0, 2))
        pieces = tuple(piece for piece, moves in zip(self.pieces, moving, strict=True) if moves)
        return Track(pieces, len(frames), grid[:, moving].tobytes(), first)
