"""The sun's direction and its shadow map, which is rendered again only when something has moved."""

from __future__ import annotations

from panda3d import core as p3d

from stacker.raft.pose import Vec3

# High, so that a shadow tells where a piece is; from the left, so that the shadows show from the home view.
SUN_DIRECTION: Vec3 = (-0.57, -0.16, 0.806)
_DEPTH_MM = 900.0
_BIAS = 0.0002


class ShadowMap:
    def __init__(self, scene: p3d.NodePath) -> None:
        self.casters = p3d.NodePath("shadow casters")
        self._scene = scene
        self._lens = p3d.OrthographicLens()
        self._lens.set_near_far(1, _DEPTH_MM)
        self._camera = self.casters.attach_new_node(p3d.Camera("sun", self._lens))
        self._camera.set_pos(p3d.LVector3(*SUN_DIRECTION) * (_DEPTH_MM * 0.4))
        self._camera.look_at(0, 0, 0)
        self._buffer: p3d.GraphicsOutput | None = None
        self._reach = 0.0
        self._drawn_share = 1.0
        self.casters.set_shader_inputs(sun=SUN_DIRECTION, to_shadow=p3d.LMatrix4.ident_mat())
        scene.set_shader_input("sun", SUN_DIRECTION)

    def open(self, host: p3d.GraphicsOutput, texels: int) -> None:
        self.close()
        depth = p3d.Texture("shadow map")
        wanted = p3d.FrameBufferProperties()
        wanted.depth_bits = 24
        size, refuse_window = p3d.WindowProperties(size=(texels, texels)), p3d.GraphicsPipe.BF_refuse_window
        buffer = self._buffer = host.engine.make_output(
            host.pipe, "sun", -20, wanted, size, refuse_window, host.gsg, host
        )
        if buffer is None:
            # The driver has no buffer to give, so the game goes on without shadows.
            depth.setup_2d_texture(1, 1, p3d.Texture.T_float, p3d.Texture.F_depth_component)
            depth.set_clear_color((1, 1, 1, 1))
        else:
            buffer.add_render_texture(depth, buffer.RTM_bind_or_copy, buffer.RTP_depth)
            buffer.set_clear_color_active(False)
            buffer.set_clear_depth_active(True)
            region = buffer.make_display_region()
            # The map's border stays empty, so that everything outside the map is lit.
            region.dimensions = p3d.LVecBase4(4, texels - 4, 4, texels - 4) / texels
            region.camera = self._camera
        depth.minfilter = depth.magfilter = p3d.SamplerState.FT_shadow
        depth.wrap_u = depth.wrap_v = p3d.SamplerState.WM_clamp
        self._scene.set_shader_input("shadow_map", depth)
        self._drawn_share = (texels - 8) / texels
        self._reach = 0.0

    def request_render(self, reach: float) -> None:
        """Renders the map in the next frame, for everything within `reach` mm of the origin."""
        if reach != self._reach:
            self._reach = reach
            self._lens.set_film_size(2 * reach, 2 * reach)
            half = self._drawn_share / 2
            to_texture = p3d.LMatrix4.scale_mat(half, half, 0.5) * p3d.LMatrix4.translate_mat(
                0.5, 0.5, 0.5 - _BIAS
            )
            matrix = self.casters.get_mat(self._camera) * self._lens.get_projection_mat() * to_texture
            self._scene.set_shader_input("to_shadow", matrix)
        if self._buffer is not None:
            self._buffer.set_one_shot(True)

    def close(self) -> None:
        if self._buffer is not None:
            self._buffer.get_texture().release_all()
            self._buffer.engine.remove_window(self._buffer)
            self._buffer = None
