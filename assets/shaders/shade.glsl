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
