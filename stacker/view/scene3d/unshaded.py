"""Poses and lights pieces on the processor, for a driver that rejects their shader."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from panda3d.core import GeomNode

from stacker.view.scene3d import gpu
from stacker.view.scene3d.meshes import PieceMesh
from stacker.view.scene3d.shadow_map import SUN_DIRECTION


def posed(mesh: PieceMesh, rows: NDArray[np.float32], shown: NDArray[np.bool_], outline: bool) -> GeomNode:
    """A mesh of the pieces that are `shown`, with the `rows` that pieces.glsl reads.

    With `outline` they are white and a little larger.
    """
    corners, normals, texcoords, offsets, slots = np.split(mesh.vertices, (3, 6, 8, 11), axis=1)
    slot = slots[:, 0].astype(int)
    position, flags, quaternion, tint, amount = np.split(rows[slot], (3, 4, 8, 11), axis=1)

    def rotated(vectors: NDArray[np.float32]) -> NDArray[np.floating]:
        axis = quaternion[:, :3]
        turned = vectors + 2 * np.cross(axis, np.cross(axis, vectors) + quaternion[:, 3:] * vectors)
        return np.asarray(turned)

    light = 0.68 + 0.4 * np.clip(rotated(normals) @ SUN_DIRECTION, 0, 0.8)[:, None]
    colours = np.column_stack((light * (1 + (tint - 1) * amount), flags % 2))
    if outline:
        corners, colours = corners + offsets, np.ones_like(colours)
    vertices = np.column_stack((position + rotated(corners), colours, texcoords))
    triangles = mesh.triangles[shown[slot[mesh.triangles[:, 0]]]]
    return gpu.mesh("unshaded", {"vertex": 3, "color": 4, "texcoord": 2}, vertices, triangles)
