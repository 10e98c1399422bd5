// How much sun reaches a point, from 0 to 1.
uniform sampler2DShadow shadow_map;

float sunlight(vec3 at) {
#if SOFT_SHADOWS
    const float a = 0.0007, b = 0.00025;
    return 0.25 * (shadow2D(shadow_map, at + vec3(a, b, 0.0)).r + shadow2D(shadow_map, at + vec3(-b, a, 0.0)).r
        + shadow2D(shadow_map, at + vec3(-a, -b, 0.0)).r + shadow2D(shadow_map, at + vec3(b, -a, 0.0)).r);
#else
    return shadow2D(shadow_map, at).r;
#endif
}

// Two rows for each solid of the base: its middle and half size, and the direction of its x axis.
// With ROUND there is one solid, and its half size is its radius.
uniform vec4 solids[2 * SOLID_COUNT];

// How far a place is beyond a solid's sides, along the solid's own x and y.
vec2 beyond_solid(vec2 place, int i) {
#ifdef ROUND
    return vec2(length(place - solids[0].xy) - solids[0].z, -1000.0);
#else
    vec2 offset = place - solids[2 * i].xy, axis = solids[2 * i + 1].xy;
    return abs(vec2(dot(offset, axis), dot(offset, vec2(-axis.y, axis.x)))) - solids[2 * i].zw;
#endif
}

