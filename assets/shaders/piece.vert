// Up to 42 pieces in one draw call. Each has three rows: position and opacity, quaternion, tint and its amount.
// The pass (SOLID, GHOST, OUTLINE or CASTER) moves the pieces that it does not draw out of the clip volume.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 to_shadow;
uniform vec3 sun;
uniform vec4 rows[126];
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec2 p3d_MultiTexCoord0;
attribute vec4 outline_offset;  // xyz: how far the outline pass moves this vertex; w: the piece's index
varying vec3 surface;  // xy: texture coordinates; z: diffuse sunlight
varying vec4 shadow_at;  // xyz: position in the shadow map; w: light from the sky
varying vec4 tint;
varying vec2 ghost;  // opacity, hatching

vec3 rotate_by(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

void main() {
    int row = 3 * int(outline_offset.w + 0.5);
    vec4 place = rows[row], quaternion = rows[row + 1];
    tint = rows[row + 2];
    // The flags are added to the opacity: 2 for hatched, 4 for outlined.
    float outlined = step(4.0, place.w), hatched = step(2.0, mod(place.w, 4.0)), opacity = mod(place.w, 2.0);
    vec3 corner = p3d_Vertex.xyz;
#if defined(OUTLINE)
    bool shown = outlined > 0.5;
    corner += outline_offset.xyz;
#elif defined(GHOST)
    bool shown = opacity > 0.0 && opacity < 1.0;
#elif defined(CASTER)
    // A plank's thin edges (their outline offset is 0 in z) add no shadow, and are costly to rasterise.
    bool shown = opacity > 0.5 && (outline_offset.z != 0.0 || p3d_Normal.z != 0.0);
#else
    bool shown = opacity >= 1.0;
#endif
    vec3 world = place.xyz + rotate_by(quaternion, corner), normal = rotate_by(quaternion, p3d_Normal);
    gl_Position = shown ? p3d_ModelViewProjectionMatrix * vec4(world, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
    surface = vec3(p3d_MultiTexCoord0, clamp(dot(normal, sun) * 1.24, 0.0, 1.0));
    shadow_at = vec4((to_shadow * vec4(world + normal * 0.45, 1.0)).xyz, 1.0 + 0.2 * (1.0 - abs(normal.z)) - 0.14 * normal.y - 0.05 * normal.x);
    ghost = vec2(opacity, hatched);
}
