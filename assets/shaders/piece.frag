uniform sampler2D p3d_Texture0;
varying vec3 surface;
varying vec4 shadow_at;
varying vec4 tint;
varying vec2 ghost;
#ifdef PLANKS
varying vec3 over;
#endif

void main() {
#if defined(CASTER) || defined(OUTLINE)
    gl_FragColor = vec4(1.0);
#else
    vec3 paint = mix(texture2D(p3d_Texture0, surface.xy).rgb, tint.rgb, tint.a);
    vec3 light = vec3(0.6, 0.59, 0.66) * shadow_at.w + vec3(0.44, 0.43, 0.33) * surface.z * sunlight(shadow_at.xyz);
#ifdef PLANKS
    // Beyond the base's edge a plank is paler, and a line on it marks the edge itself.
    float away = 10000.0;
    for (int i = 0; i < SOLID_COUNT; i++) {
        vec2 beyond = beyond_solid(over.xy, i);
        away = min(away, max(beyond.x, beyond.y));
    }
    float outside = clamp(away * 3.0 + 0.5, 0.0, 1.0), line = clamp(2.6 - abs(away) * 3.0, 0.0, 0.85);
    paint = mix(paint, mix(paint * 0.94, paint * 0.8 + vec3(0.2, 0.21, 0.2), outside), over.z);
    paint = mix(paint, vec3(0.0, 0.56, 0.7), line * over.z);
#endif
#ifdef GHOST
    float stripe = ghost.y * smoothstep(0.55, 0.7, abs(fract((gl_FragCoord.x + gl_FragCoord.y) / 14.0) * 2.0 - 1.0));
    gl_FragColor = vec4(mix(paint * mix(light, vec3(1.0), 0.4), vec3(1.0), stripe * 0.8), ghost.x);
#else
    gl_FragColor = vec4(paint * light, 1.0);
#endif
#endif
}
