// The open sea, or with NEAR the rectangle on it in which foam and shadows are drawn.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat4 to_shadow;
uniform float time;
attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
varying vec4 water;  // colour, and how strongly the waves show
varying vec2 place;
varying vec3 shadow_at;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
#ifdef NEAR
    vec4 world = p3d_ModelMatrix * p3d_Vertex;
    place = world.xy;
    shadow_at = (to_shadow * world).xyz;
#else
    water = p3d_Color;
    place = (p3d_Vertex.xy + 2.5 * sin(p3d_Vertex.yx * 0.021 + time * vec2(0.9, 0.7)) + time * vec2(1.6, 0.7)) / 330.0;
#endif
}
