"""Draws several models in one draw call, and the five figures as a frame has them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from panda3d.core import NodePath, Shader

from stacker.raft.kit import Kit
from stacker.raft.pose import Pose, Poses, Vec3
from stacker.view.figures import crew
from stacker.view.figures.faces import Face
from stacker.view.figures.model import Model, Stance
from stacker.view.figures.skin import Skin
from stacker.view.figures.stances import stance_of, swimming_share
from stacker.view.scene3d import meshes
from stacker.view.scene3d.piece_batch import PLAIN, Appearance, PieceBatch
from stacker.view.scene3d.quality import Quality
from stacker.view.scene3d.scene_frame import SceneFrame

# The numbers of the parts begin above those of all pieces, so that see-through models are drawn last.
_FIRST_PART = 100


class ModelBatch(PieceBatch):
    """Each part of a model is one piece of the batch. `contact` must have a slot for each model."""

    def __init__(
        self,
        models: Sequence[Model],
        scene: NodePath,
        casters: NodePath,
        contact: meshes.PieceMesh | None = None,
    ) -> None:
        self._skin = skin = Skin(models)
        self._faces = [Face.CALM] * len(models)
        self._part_poses = [lru_cache(maxsize=1)(model.part_poses) for model in models]
        parts = range(_FIRST_PART, _FIRST_PART + len(skin.slots))
        super().__init__(parts, skin.mesh(self._faces), skin.texture(), scene, casters, contact=contact)
        # The shapes of a model overlap, and those inside it must not show through.
        self._passes["GHOST"].set_depth_write(True)

    def part_poses(self, number: int, pose: Pose, stance: Stance) -> list[Pose]:
        return [*self._part_poses[number](pose, stance)]

    def show_models(
        self,
        parts: Mapping[int, Sequence[Pose]],
        faces: Mapping[int, Face],
        appearances: Mapping[int, Appearance],
        warm_up: bool = False,
    ) -> bool:
        """As `show`, with the `part_poses`, the face and the appearance of each model by its number."""
        wanted = [faces.get(number, Face.CALM) for number in range(len(self._faces))]
        if wanted != self._faces:
            self._faces = wanted
            self.replace_vertices(self._skin.mesh(wanted))
        slots = list(enumerate(self._skin.slots, _FIRST_PART))
        poses: Poses = {slot: parts[number][part] for slot, (number, part) in slots if number in parts}
        looks = {slot: appearances[number] for slot, (number, _part) in slots if number in appearances}
        return self.show(poses, looks, warm_up)


class FigureBatch(ModelBatch):
    def __init__(self, kit: Kit, scene: NodePath, casters: NodePath) -> None:
        super().__init__(crew.models(kit), scene, casters, meshes.contact_shadows(kit.figures))
        self._kit = kit
        self._at_rest: object = None

    def set_quality(self, quality: Quality, shaders: Mapping[str, Shader]) -> None:
        super().set_quality(quality, shaders)
        self._at_rest = None

    def show_frame(
        self, frame: SceneFrame, appearances: Mapping[int, Appearance], warm_up: bool, eye: Vec3 | None
    ) -> bool:
        """Returns whether any shadow has changed. Figures that are as they were cost next to nothing."""
        shown = [(frame.poses.get(figure), appearances.get(figure)) for figure in self._kit.figure_ids]
        water = self._kit.base.water_level
        swims = any(pose and swimming_share(pose, water) for pose, _look in shown)
        at_rest = None if frame.gestures or warm_up else (shown, frame.clock if swims else None, eye)
        if at_rest and at_rest == self._at_rest:
            return False
        self._at_rest = at_rest
        parts, faces, looks = {}, {}, {}
        for number, figure in enumerate(self._kit.figure_ids):
            if pose := frame.poses.get(figure):
                afloat = swimming_share(pose, water)
                stance = stance_of(number, pose, frame.gestures.get(figure), afloat, frame.clock, eye)
                parts[number], faces[number] = self.part_poses(number, pose, stance), stance.face
                look = appearances.get(figure, PLAIN)
                # A swimmer never rests, so its shadow would have the whole map rendered in every frame.
                looks[number] = replace(look, aimed=True) if afloat else look
        return self.show_models(parts, faces, looks, warm_up)
