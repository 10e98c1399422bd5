// Up to 42 pieces in one draw call. Each has three rows: place and opacity, quaternion, tint and its amount.
// The pass (SOLID, GHOST, OUTLINE or CASTER) folds away the pieces that are not its own.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 to_shadow;
uniform vec3 sun;
uniform vec4 rows[126];
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec2 p3d_MultiTexCoord0;
attribute vec4 swell;  // the way an outline grows, and the piece's number
varying vec3 surface;  // texture place, and how squarely the sun falls
varying vec4 shadow_at;  // and the light from the sky
varying vec4 tint;
varying vec2 ghost;  // opacity, hatching

vec3 turn(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

void main() {
    int row = 3 * int(swell.w + 0.5);
    vec4 place = rows[row], quaternion = rows[row + 1];
    tint = rows[row + 2];
    // Flags ride on the opacity: 2 is hatched, 4 outlined.
    float outlined = step(4.0, place.w), hatched = step(2.0, mod(place.w, 4.0)), opacity = mod(place.w, 2.0);
    vec3 corner = p3d_Vertex.xyz;
#if defined(OUTLINE)
    bool shown = outlined > 0.5;
    corner += swell.xyz;
#elif defined(GHOST)
    bool shown = opacity > 0.0 && opacity < 1.0;
#elif defined(CASTER)
    // A plank's thin edges (it swells by nothing in z) add no shadow, and are dear to rasterise.
    bool shown = opacity > 0.5 && (swell.z != 0.0 || p3d_Normal.z != 0.0);
#else
    bool shown = opacity >= 1.0;
#endif
    vec3 world = place.xyz + turn(quaternion, corner), normal = turn(quaternion, p3d_Normal);
    gl_Position = shown ? p3d_ModelViewProjectionMatrix * vec4(world, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
    surface = vec3(p3d_MultiTexCoord0, clamp(dot(normal, sun) * 1.24, 0.0, 1.0));
    shadow_at = vec4((to_shadow * vec4(world + normal * 0.45, 1.0)).xyz, 1.0 + 0.2 * (1.0 - abs(normal.z)) - 0.14 * normal.y - 0.05 * normal.x);
    ghost = vec2(opacity, hatched);
}
