"""Renders the scene straight into a display region, or through a multisampled or smaller buffer."""

from __future__ import annotations

import math

from panda3d import core as p3d

from stacker.view.scene3d.quality import Quality


class RenderTarget:
    def __init__(self, region: p3d.DisplayRegion, camera: p3d.NodePath[p3d.Camera]) -> None:
        self._region, self._camera = region, camera
        self._buffer: p3d.GraphicsOutput | None = None
        self._made_for: tuple[int, int, Quality] | None = None
        self._quad_scene = p3d.NodePath("screen quad")
        self._quad_scene.set_depth_test(False)
        cards = p3d.CardMaker("picture")
        cards.set_frame(-1, 1, -1, 1)
        self._quad = self._quad_scene.attach_new_node(cards.generate())
        lens = p3d.OrthographicLens()
        lens.set_film_size(2, 2)
        lens.set_near_far(-1, 1)
        self._quad_camera = self._quad_scene.attach_new_node(p3d.Camera("screen quad", lens))
        region.set_clear_depth_active(True)

    @property
    def size(self) -> tuple[int, int]:
        return max(self._region.get_pixel_width(), 1), max(self._region.get_pixel_height(), 1)

    def request_render(self, quality: Quality) -> None:
        """Renders the scene in the next frame. A buffer keeps that picture until the next request."""
        if self._made_for != (*self.size, quality):
            self._create_buffer(quality)
        if self._buffer is not None:
            self._buffer.set_one_shot(True)

    def close(self) -> None:
        if self._buffer is not None:
            self._quad.clear_texture()
            self._buffer.get_texture().release_all()
            self._buffer.engine.remove_window(self._buffer)
        self._buffer = self._made_for = None

    def _create_buffer(self, quality: Quality) -> None:
        self.close()
        self._made_for = (*self.size, quality)
        scale = min(quality.oversampling, math.sqrt(quality.max_pixels / math.prod(self.size)))
        self._region.camera = self._camera
        if scale == 1 and not quality.samples:
            return
        # Otherwise the picture is padded to a power of two.
        p3d.Texture.set_textures_power_2(p3d.ATS_none)
        host = self._region.window
        wanted = p3d.FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 0)
        wanted.depth_bits, wanted.multisamples = 24, quality.samples
        size = p3d.WindowProperties(size=(round(self.size[0] * scale), round(self.size[1] * scale)))
        flags = p3d.GraphicsPipe.BF_refuse_window
        buffer = self._buffer = host.engine.make_output(
            host.pipe, "scene", -10, wanted, size, flags, host.gsg, host
        )
        if buffer is None:
            return
        texture = p3d.Texture("scene")
        texture.wrap_u = texture.wrap_v = p3d.SamplerState.WM_clamp
        buffer.add_render_texture(texture, buffer.RTM_bind_or_copy)
        buffer.set_clear_depth_active(True)
        buffer.make_display_region().camera = self._camera
        self._quad.set_texture(texture)
        self._region.camera = self._quad_camera
