"""The raft, the sea and the pieces in a display region."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from panda3d import core as p3d

from stacker.raft.pieces import CHESTS, FIGURES, PLANKS, Pose
from stacker.raft.state import State
from stacker.view.scene3d import heap, meshes, textures
from stacker.view.scene3d.camera import SLOPE, CameraPose, extent
from stacker.view.scene3d.piece_batch import Appearance, PieceBatch, set_shown
from stacker.view.scene3d.quality import LOW, Quality
from stacker.view.scene3d.render_target import RenderTarget
from stacker.view.scene3d.scene_frame import SceneFrame, at_rest
from stacker.view.scene3d.sea import FOAM_MM, HORIZON_MM, Sea
from stacker.view.scene3d.sun import SUN, Sun

# The shadow map grows in steps, or its texels would crawl while a piece moves.
_REACH_STEP_MM = 40
_FURTHEST_REACH_MM = 320
_SLANT = np.array(SUN[:2]) / SUN[2]


class SceneRenderer:
    """Built for the kit, the players and the advanced rules of `state`, which it shows at first."""

    def __init__(self, region: p3d.DisplayRegion, state: State, quality: Quality = LOW) -> None:
        heap.map_large_blocks()
        kit = self.kit = state.kit
        self._host = region.window
        self._scene = scene = p3d.NodePath("stage")
        scene.set_attrib(p3d.DepthTestAttrib.make(p3d.RenderAttrib.M_less_equal))
        scene.set_attrib(p3d.CullFaceAttrib.make_default())
        scene.set_antialias(p3d.AntialiasAttrib.M_multisample)
        self._time = p3d.PTA_float.empty_array(1)
        scene.set_shader_input("time", self._time)
        # For whatever else belongs in the scene, in millimetres. Call `redraw` after changing it.
        self.overlay = scene.attach_new_node("overlay")
        self._lens = p3d.PerspectiveLens()
        self._camera = scene.attach_new_node(p3d.Camera("eye", self._lens))
        self._film = RenderTarget(region, self._camera)
        self._sun = Sun(scene)
        self._sea = Sea(kit, scene)
        roots = scene, self._sun.casters
        self._batches = [
            PieceBatch(FIGURES, meshes.figures(kit), textures.figure_sheet(kit), *roots),
            PieceBatch(CHESTS, meshes.chests(kit), textures.chest_sheet(state.players), *roots),
            PieceBatch(PLANKS, meshes.planks(kit), textures.plank_sheet(kit, state.advanced), *roots),
        ]
        self._platform = PieceBatch(range(1), meshes.platform(kit), textures.picture("platform.jpg"), *roots)
        self._platform.show({0: Pose(0, 0, -kit.raft_height / 2)}, {})
        self._corners = np.array(extent(kit, {}))
        # How far a shadow reaches beyond that of a piece's middle, or of a plank's spine.
        self._girth = 0.55 * max(kit.plank.size[1], *(max(shape.size) for shape in kit.figures))
        self._foam = np.array([-1, 1])[:, None] * (np.array(kit.raft_size) / 2 + FOAM_MM - self._girth)
        self.tableau = at_rest(state)
        self._finishes: Mapping[int, Appearance] | None = None
        self.camera_pose = CameraPose()
        # Set whenever the scene is to be drawn anew; whoever times frames clears it.
        self.is_fresh = False
        self.quality = quality
        self._dressed_in = 0
        self._dress()
        self.set_camera(self.camera_pose)

    @property
    def size(self) -> tuple[int, int]:
        """In pixels."""
        return self._film.size

    def show(self, tableau: SceneFrame, appearances: Mapping[int, Appearance] | None = None) -> None:
        self.tableau, self._finishes = tableau, appearances
        # A driver compiles a shader when it is first used: better in the first frame than in the first fall.
        first = _frame() == self._dressed_in
        moved = [batch.show(tableau.poses, appearances or {}, first) for batch in self._batches]
        if any(moved):
            self._cast_shadows()
        self._sea.show(tableau.ripples, first)
        self.redraw()

    def set_camera(self, camera_pose: CameraPose) -> None:
        """Also fits the picture to the region: call it after a resize."""
        lowest = 6 - self.kit.raft_height
        if camera_pose.eye[2] < lowest:
            camera_pose = replace(
                camera_pose,
                focus=(*camera_pose.focus[:2], camera_pose.focus[2] + lowest - camera_pose.eye[2]),
            )
        self.camera_pose = camera_pose
        width, height = self.size
        self._lens.set_film_size(2 * SLOPE * width / height, 2 * SLOPE)
        self._lens.set_focal_length(1)
        self._lens.set_near_far(max(camera_pose.distance / 8, 15), HORIZON_MM * 2)
        self._camera.set_pos_hpr(camera_pose.eye, (camera_pose.yaw, -camera_pose.pitch, 0))
        set_shown(self._sea.horizon, camera_pose.pitch < 25)
        self.redraw()

    aim = set_camera

    def set_time(self, seconds: float) -> None:
        """The clock of the waves and the foam."""
        self._time[0] = seconds
        self.redraw()

    def set_quality(self, quality: Quality) -> None:
        if quality != self.quality:
            self.quality = quality
            self._dress()

    def redraw(self) -> None:
        self.is_fresh = True
        self._film.expose(self.quality)

    def close(self) -> None:
        self._film.close()
        self._sun.close()
        # Screens refer to themselves, so Python may hold on to a closed stage for long.
        for texture in self._scene.find_all_textures():
            texture.release_all()
            texture.clear()
        self._scene.node().remove_all_children()

    def _dress(self) -> None:
        self._dressed_in = _frame()
        self._sun.open(self._host, self.quality.shadow_texels)
        for part in (*self._batches, self._platform):
            part.set_quality(self.quality)
        self._sea.set_quality(self.quality)
        self.show(self.tableau, self._finishes)
        self._cast_shadows()

    def _cast_shadows(self) -> None:
        """Fits the shadow map, and the sheet on the water, to where the sun puts the pieces' shadows."""
        kit = self.kit
        water = -kit.raft_height
        figures, chests, planks = (batch.poses for batch in self._batches)
        x, y, z, w = planks[:, 3:].T
        along = np.array([0.5 - y * y - z * z, x * y + z * w, x * z - y * w]).T * kit.plank.size[0]
        points = np.concatenate([planks[:, :3] + along, planks[:, :3] - along, figures[:, :3], chests[:, :3]])
        points = np.concatenate([self._corners, points[points[:, 2] > water + 3]])
        at_deck = points[:, :2] - points[:, 2:] * _SLANT
        on_water = np.concatenate([at_deck + water * _SLANT, self._foam])
        self._sea.shade_within(on_water.min(axis=0) - self._girth, on_water.max(axis=0) + self._girth)
        reach = math.sqrt((at_deck**2).sum(axis=1).max()) + self._girth
        self._sun.shine(min(math.ceil(reach / _REACH_STEP_MM) * _REACH_STEP_MM, _FURTHEST_REACH_MM))


def _frame() -> int:
    return p3d.ClockObject.get_global_clock().frame_count
