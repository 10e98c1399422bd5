"""Tests of the 3D renderer, most of them on its pixels."""

import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from boardgames.ui import theme
from boardgames.ui.window import Window
from stacker.raft.base import Base, Block
from stacker.raft.pose import Pose
from stacker.raft.state import AdvancedRules
from stacker.view.chest_patterns import chest_pattern
from stacker.view.scene3d.camera import CameraPose
from stacker.view.scene3d.piece_batch import Appearance
from stacker.view.scene3d.quality import HIGH, LOW, MEDIUM, AutoQuality
from stacker.view.scene3d.renderer import SceneRenderer
from stacker.view.scene3d.scene_frame import Ripple, SceneFrame
from stacker.view.scene3d.shadow_map import SUN_DIRECTION
from tests.view.playing import KIT, new_match

SIZE = 480, 360
FROM_ABOVE = CameraPose((0, 0, 0), 0, 89.9, 300)


@pytest.fixture(scope="module")
def offscreen():
    window = Window.offscreen(*SIZE)
    state = replace(new_match().state, advanced=AdvancedRules(nails=True))
    renderer = SceneRenderer(window.output.make_display_region(), state)

    def colours(frame, *points, appearances=None, camera_pose=FROM_ABOVE):
        renderer.set_camera(camera_pose)
        renderer.show(frame, appearances)
        window.render(theme.SEA)
        picture = window.screenshot()
        return [
            np.array(picture.getpixel(tuple(map(int, camera_pose.project(point, SIZE)))), float)
            for point in points
        ]

    yield renderer, colours, state.kit
    renderer.close()
    window.close()


@pytest.mark.parametrize("quality", [HIGH, LOW], ids=lambda quality: quality.name)
def test_a_raised_piece_throws_its_shadow_where_the_sun_puts_it(offscreen, quality):
    renderer, colours, _kit = offscreen
    renderer.set_quality(quality)
    height = 22 + KIT.chest.centre_height
    shadow = (-SUN_DIRECTION[0] / SUN_DIRECTION[2] * height, -SUN_DIRECTION[1] / SUN_DIRECTION[2] * height, 0)
    (lit,) = colours(SceneFrame({}), shadow)
    (shaded,) = colours(SceneFrame({KIT.chest_ids[0]: KIT.chest.standing(0, 0, 22)}), shadow)
    assert shaded.sum() < 0.75 * lit.sum()


def test_nails_are_drawn_where_the_record_has_them_with_their_zones(offscreen):
    _renderer, colours, kit = offscreen
    pose = kit.plank.standing(0, 0, 0, 30)
    for u, v in kit.marks[7].nails:
        points = pose.to_world(u, v, 0.3), pose.to_world(u + kit.nail_radius + 0.15, v, 0.3)
        nail, zone = colours(
            SceneFrame({7: pose}), *points, camera_pose=replace(FROM_ABOVE, focus=points[0], distance=70)
        )
        assert nail[2] > nail[0]
        assert zone[0] > 1.8 * zone[1]


def test_a_ghost_lets_the_deck_show_through(offscreen):
    _renderer, colours, kit = offscreen
    frame, spot = SceneFrame({0: kit.plank.standing(0, 0, 0)}), (0, 0, 0.5)
    looks = [
        colours(frame, spot, appearances={0: Appearance((0, 0, 1), 1, opacity)})[0] for opacity in (1, 0.5, 0)
    ]
    assert looks[0][0] < looks[1][0] - 30 < looks[2][0] - 60


def test_a_splash_whitens_the_water(offscreen):
    _renderer, colours, kit = offscreen
    spot = (110, 0, kit.base.water_level)
    (calm,) = colours(SceneFrame({}), spot)
    (splashed,) = colours(SceneFrame({}, (Ripple(110, 0, 0.05, 25),)), spot)
    assert splashed[0] > calm[0] + 100


def test_the_shadow_map_is_drawn_only_when_something_moved(offscreen):
    renderer, colours, kit = offscreen
    still = SceneFrame({0: kit.plank.standing(0, 0, 0)})
    colours(still)
    sun = next(output for output in renderer._host.engine.windows if output.name == "sun")
    renderer.set_camera(CameraPose())
    renderer.show(still)
    assert not sun.is_active()
    renderer.show(SceneFrame({0: kit.plank.standing(1, 0, 0)}))
    assert sun.is_active()


def test_a_base_of_two_solids_is_drawn_with_water_between_them_and_foam_around_each():
    blocks = Block((30, 30, 40), Pose(-80, 0, -20)), Block((60, 20, 40), Pose.level(80, 0, -20, 90))
    outline = (((-95, -15), (-65, -15), (-65, 15), (-95, 15)), ((70, -30), (90, -30), (90, 30), (70, 30)))
    state = replace(new_match().state, kit=replace(KIT, base=Base(blocks, outline, -40)))
    window = Window.offscreen(*SIZE)
    renderer = SceneRenderer(window.output.make_display_region(), state)
    renderer.set_camera(camera := replace(FROM_ABOVE, distance=500))
    renderer.show(SceneFrame({}))
    window.render(theme.SEA)
    image = window.screenshot()
    renderer.close()
    window.close()

    def colour_at(*point):
        return image.getpixel(tuple(map(int, camera.project(point, SIZE))))

    for red, _green, blue in (colour_at(-80, 0, 0), colour_at(80, 25, 0)):
        assert red > blue + 50
    assert colour_at(0, 0, -40)[0] < 150
    assert min(colour_at(67.5, 20, -40)) > 220
    assert colour_at(-62.5, 0, -40)[0] > colour_at(-30, 0, -40)[0] + 50


@pytest.mark.linux_only("only Mesa can be told to offer an older OpenGL")
def test_every_shader_compiles_on_opengl_2_1():
    script = """
from boardgames.ui.window import Window
from stacker.view.scene3d import shaders
window = Window.offscreen(64, 64)
gsg = window.output.get_gsg()
assert gsg.driver_version.startswith("2.1"), gsg.driver_version
assert shaders.rejected(window.output) == []
"""
    env = {**os.environ, "MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
    subprocess.run([sys.executable, "-c", script], env=env, check=True)


def test_the_preset_steps_down_while_frames_are_slow_but_not_for_one_hitch():
    assert AutoQuality("llvmpipe (LLVM 15)").quality is LOW
    auto_quality = AutoQuality("A graphics card")
    for seconds in [0.1, *[1 / 60] * 47]:
        auto_quality.add_frame_time(seconds)
    assert auto_quality.quality is HIGH
    for expected in (MEDIUM, LOW, LOW):
        for _frame in range(24):
            auto_quality.add_frame_time(0.05)
        assert auto_quality.quality is expected


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_a_chest_shows_its_owners_colour_and_emblem_and_never_an_opponents(players):
    state = new_match(" ".join("ABCDEF"[:players])).state
    for seat, supply in enumerate(state.supply):
        patterns = {chest_pattern(KIT.colour(chest), players) for chest in supply}
        others = {style.colour for other, style in enumerate(theme.PLAYERS[:players]) if other != seat}
        assert len(patterns) == KIT.colour_count // players
        assert {(each.body, each.emblem) for each in patterns} == {
            (theme.PLAYERS[seat].colour, theme.PLAYERS[seat].emblem)
        }
        assert not others & {each.straps for each in patterns}


def test_a_closed_renderer_leaves_no_texture_or_buffer_behind():
    window = Window.offscreen(64, 64)
    prepared, buffers = window.output.gsg.prepared_objects, len(window.engine.windows)
    renderer = SceneRenderer(region := window.output.make_display_region(), new_match().state, MEDIUM)
    window.render(theme.SEA)
    assert prepared.get_num_prepared_textures() > 4
    renderer.close()
    window.output.remove_display_region(region)
    window.render(theme.SEA)
    assert (prepared.get_num_prepared_textures(), len(window.engine.windows)) == (0, buffers)
    window.close()
