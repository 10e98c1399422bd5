"""Renders the base, the sea and the pieces into a display region."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from panda3d import core as p3d

from boardgames.ui import theme
from boardgames.ui.rect import Rect
from stacker.raft.kit import Kind
from stacker.raft.pose import Pose
from stacker.raft.state import State
from stacker.view.figures.batch import FigureBatch, ModelBatch
from stacker.view.figures.model import Model
from stacker.view.scene3d import malloc_tuning, meshes, shaders, textures
from stacker.view.scene3d.base_footprints import Footprints
from stacker.view.scene3d.camera import TAN_HALF_FOV, CameraPose, bounding_points
from stacker.view.scene3d.piece_batch import Appearance, PieceBatch, set_visible
from stacker.view.scene3d.quality import LOW, Quality
from stacker.view.scene3d.render_target import RenderTarget
from stacker.view.scene3d.scene_frame import SceneFrame, frame_at_rest
from stacker.view.scene3d.sea import FOAM_MM, HORIZON_MM, Sea
from stacker.view.scene3d.shadow_map import SUN_DIRECTION, ShadowMap

# The shadow map grows in steps, or its texels would crawl while a piece moves.
_REACH_STEP_MM = 40
_FURTHEST_REACH_MM = 320
_SHADOW_SLANT = np.array(SUN_DIRECTION[:2]) / SUN_DIRECTION[2]


class SceneRenderer:
    """Builds its meshes and textures for the kit, players and rules of `state`, and shows that state."""

    def __init__(
        self,
        region: p3d.DisplayRegion,
        state: State,
        quality: Quality = LOW,
        styles: theme.Styles = theme.PLAYERS,
    ) -> None:
        malloc_tuning.keep_large_blocks_off_heap()
        kit = self.kit = state.kit
        self._host = region.window
        self._scene = scene = p3d.NodePath("scene")
        scene.set_attrib(p3d.DepthTestAttrib.make(p3d.RenderAttrib.M_less_equal))
        scene.set_attrib(p3d.CullFaceAttrib.make_default())
        scene.set_antialias(p3d.AntialiasAttrib.M_multisample)
        self._time = p3d.PTA_float.empty_array(1)
        scene.set_shader_inputs(
            time=self._time, water_level=kit.base.water_level, solids=Footprints.of_decks(kit.base).rows()
        )
        # The parent node for other things in the scene, in millimetres. Call `redraw` after changing it.
        self.overlay = scene.attach_new_node("overlay")
        self._lens = p3d.PerspectiveLens()
        self._camera = scene.attach_new_node(p3d.Camera("eye", self._lens))
        self._target = RenderTarget(region, self._camera)
        self._shadow_map = ShadowMap(scene)
        self._sea = Sea(kit, scene)
        roots = scene, self._shadow_map.casters
        self._figures = FigureBatch(kit, *roots)
        self._batches = [
            PieceBatch(
                kit.ids(kind),
                mesh,
                atlas,
                *roots,
                contact=meshes.contact_shadows([kit.shape(piece) for piece in kit.ids(kind)]),
                planks=kind is Kind.PLANK,
            )
            for kind, mesh, atlas in (
                (Kind.CHEST, meshes.chests(kit), textures.chest_atlas(kit, state.players, styles)),
                (Kind.PLANK, meshes.planks(kit), textures.plank_atlas(kit, state.advanced)),
            )
        ]
        self._extras: list[ModelBatch] = []
        self._base = PieceBatch([0], meshes.base(kit.base), textures.base_atlas(kit.base), *roots)
        self._corners = np.array(bounding_points(kit, {}))
        # How far a shadow reaches beyond that of a piece's centre, or of a plank's centre line.
        self._shadow_margin = 0.55 * max(kit.plank.size[1], *(max(shape.size) for shape in kit.figures))
        self._foam_bounds = np.array([-1, 1])[:, None] * (
            np.array(kit.base.half_extent) + FOAM_MM - self._shadow_margin
        )
        self.shown_frame = frame_at_rest(state)
        self._appearances: Mapping[int, Appearance] | None = None
        self.camera_pose = CameraPose()
        # Whether the figures look into the camera, from the next `show` on.
        self.figures_face_camera = False
        # Set by `redraw`. The viewport clears it, and times only the frames in which it was set.
        self.needs_render = False
        self.quality = quality
        self._quality_set_in_frame = 0
        self._apply_quality()
        self.set_camera(self.camera_pose)

    @property
    def size(self) -> tuple[int, int]:
        """The region's size in pixels."""
        return self._target.size

    def show(self, frame: SceneFrame, appearances: Mapping[int, Appearance] | None = None) -> None:
        self.shown_frame, self._appearances = frame, appearances
        # Drivers finish a shader on first use. Doing that in the first frame keeps the first fall smooth.
        warm_up = _frame_number() == self._quality_set_in_frame
        moved = [batch.show(frame.poses, appearances or {}, warm_up) for batch in self._batches]
        eye = self.camera_pose.eye if self.figures_face_camera else None
        if self._figures.show_frame(frame, appearances or {}, warm_up, eye) or any(moved):
            self.update_shadows()
        self._sea.show(frame.ripples, warm_up)
        self.redraw()

    def add_models(self, models: Sequence[Model]) -> ModelBatch:
        """Adds things that are no pieces. Their owner shows them, and then calls `update_shadows`."""
        batch = ModelBatch(models, self._scene, self._shadow_map.casters)
        batch.set_quality(self.quality, shaders.accepted(self._host, self.quality, self.kit.base))
        self._extras.append(batch)
        return batch

    def remove_models(self) -> None:
        while self._extras:
            self._extras.pop().remove()
        self.update_shadows()

    def set_camera(self, camera_pose: CameraPose) -> None:
        """Sets the camera, kept above the water, and fits the lens to the region. Call it after a resize."""
        lowest = self.kit.base.water_level + 6
        if camera_pose.eye[2] < lowest:
            camera_pose = replace(
                camera_pose,
                focus=(*camera_pose.focus[:2], camera_pose.focus[2] + lowest - camera_pose.eye[2]),
            )
        self.camera_pose = camera_pose
        width, height = self.size
        self._lens.set_film_size(2 * TAN_HALF_FOV * width / height, 2 * TAN_HALF_FOV)
        self._lens.set_film_offset(0, 0)
        self._lens.set_focal_length(1)
        self._lens.set_near_far(max(camera_pose.distance / 8, 15), HORIZON_MM * 2)
        self._camera.set_pos_hpr(camera_pose.eye, (camera_pose.yaw, -camera_pose.pitch, 0))
        set_visible(self._sea.horizon, camera_pose.pitch < 25)
        self.redraw()

    def set_cutout(self, cutout: Rect, size: tuple[int, int]) -> None:
        """Makes the region show only these pixels of a picture of `size`, until the next `set_camera`."""
        pixel = 2 * TAN_HALF_FOV / size[1]
        self._lens.set_film_size(cutout.w * pixel, cutout.h * pixel)
        self._lens.set_film_offset((cutout.cx - size[0] / 2) * pixel, (size[1] / 2 - cutout.cy) * pixel)
        self._lens.set_focal_length(1)
        self.redraw()

    def set_time(self, seconds: float) -> None:
        """Sets the clock that animates the waves and the foam."""
        self._time[0] = seconds
        self.redraw()

    def set_quality(self, quality: Quality) -> None:
        if quality != self.quality:
            self.quality = quality
            self._apply_quality()

    def redraw(self) -> None:
        self.needs_render = True
        self._target.request_render(self.quality)

    def close(self) -> None:
        self._target.close()
        self._shadow_map.close()
        # Screens hold reference cycles, so Python may keep a closed renderer for a long time.
        for texture in self._scene.find_all_textures():
            texture.release_all()
            texture.clear()
        self._scene.node().remove_all_children()

    def _apply_quality(self) -> None:
        accepted = shaders.accepted(self._host, self.quality, self.kit.base)
        self._quality_set_in_frame = _frame_number()
        self._shadow_map.open(self._host, self.quality.shadow_texels)
        for part in (self._figures, *self._batches, *self._extras, self._base):
            part.set_quality(self.quality, accepted)
        self._sea.set_quality(self.quality, accepted)
        self._base.show({0: Pose(0.0, 0.0, 0.0)}, {})
        self.show(self.shown_frame, self._appearances)
        self.update_shadows()

    def update_shadows(self) -> None:
        """Fits the shadow map, and the shaded area of the water, to the pieces' shadows."""
        kit = self.kit
        water = kit.base.water_level
        chests, planks = (batch.shadow_poses for batch in self._batches)
        figures = np.concatenate([batch.shadow_poses for batch in (self._figures, *self._extras)])
        x, y, z, w = planks[:, 3:].T
        along = np.array([0.5 - y * y - z * z, x * y + z * w, x * z - y * w]).T * kit.plank.size[0]
        points = np.concatenate([planks[:, :3] + along, planks[:, :3] - along, figures[:, :3], chests[:, :3]])
        points = np.concatenate([self._corners, points[points[:, 2] > water + 3]])
        at_deck = points[:, :2] - points[:, 2:] * _SHADOW_SLANT
        on_water = np.concatenate([at_deck + water * _SHADOW_SLANT, self._foam_bounds])
        self._sea.set_shaded_area(
            on_water.min(axis=0) - self._shadow_margin, on_water.max(axis=0) + self._shadow_margin
        )
        reach = math.sqrt((at_deck**2).sum(axis=1).max()) + self._shadow_margin
        self._shadow_map.request_render(
            min(math.ceil(reach / _REACH_STEP_MM) * _REACH_STEP_MM, _FURTHEST_REACH_MM)
        )


def _frame_number() -> int:
    return p3d.ClockObject.get_global_clock().frame_count
