// One pass (SOLID, GHOST, OUTLINE or CASTER) over the pieces. PLANKS also marks what is over water.
uniform mat4 to_shadow;
uniform vec3 sun;
varying vec3 surface;  // xy: texture coordinates; z: diffuse sunlight
varying vec4 shadow_at;  // xyz: position in the shadow map; w: light from the sky
varying vec4 tint;
varying vec2 ghost;  // opacity, hatching
#ifdef PLANKS
uniform float water_level;
varying vec3 over;  // xy: the place, seen from above; z: 0 for a plank that floats, and otherwise 1
#endif

void main() {
    int row = 3 * int(outline_offset.w + 0.5);
    vec4 place = rows[row], quaternion = rows[row + 1];
    tint = rows[row + 2];
    float hatched = step(2.0, mod(place.w, 4.0)), opacity = mod(place.w, 2.0);
    vec3 corner = p3d_Vertex.xyz;
#if defined(OUTLINE)
    bool shown = mod(place.w, 8.0) >= 4.0;
    corner += outline_offset.xyz;
#elif defined(GHOST)
    bool shown = opacity > 0.0 && opacity < 1.0;
#elif defined(CASTER)
    // A plank's thin edges (their outline offset is 0 in z) add no shadow, and are costly to rasterise.
    bool shown = place.w >= 8.0 && (outline_offset.z != 0.0 || p3d_Normal.z != 0.0);
#else
    bool shown = opacity >= 1.0;
#endif
    vec3 world = place.xyz + rotate_by(quaternion, corner), normal = rotate_by(quaternion, p3d_Normal);
    gl_Position = on_screen(world, shown);
    surface = vec3(p3d_MultiTexCoord0, clamp(dot(normal, sun) * 1.24, 0.0, 1.0));
    shadow_at = vec4((to_shadow * vec4(world + normal * 0.45, 1.0)).xyz, 1.0 + 0.2 * (1.0 - abs(normal.z)) - 0.14 * normal.y - 0.05 * normal.x);
    ghost = vec2(opacity, hatched);
#ifdef PLANKS
    over = vec3(world.xy, clamp((place.z - water_level - 6.0) * 0.1, 0.0, 1.0));
#endif
}
