uniform sampler2D p3d_Texture0;
uniform float time;
varying vec4 water;
varying vec2 place;
varying vec3 shadow_at;

void main() {
#ifdef NEAR
    float away = 10000.0;
    for (int i = 0; i < SOLID_COUNT; i++) {
        away = min(away, length(max(beyond_solid(place, i) + 3.0, 0.0)) - 3.0);
    }
    vec2 wave = abs(fract(vec2(place.x + place.y, place.x - place.y) * vec2(0.043, 0.031) + time * vec2(0.11, -0.08)) * 2.0 - 1.0);
    wave = wave * wave * (3.0 - 2.0 * wave);
    float ragged = away + 2.0 * (wave.x + wave.y);
    float foam = max(clamp(14.0 - ragged * 1.8, 0.0, 1.0), 0.7 * clamp((0.3 + 1.3 * wave.y - abs(ragged - 14.0)) * 1.8, 0.0, 1.0));
    foam = max(foam, clamp(0.36 - away * 0.014, 0.0, 1.0));
    float shade = 0.34 * (1.0 - sunlight(shadow_at));
    // Premultiplied: foam over the sea, and shade over both.
    gl_FragColor = vec4(vec3(0.94, 1.0, 1.0) * foam * (1.0 - shade) + vec3(0.0, 0.22, 0.42) * shade, foam + shade - foam * shade);
#else
    vec2 waves = texture2D(p3d_Texture0, place).rg;
#if ANIMATED_SEA
    waves.g = texture2D(p3d_Texture0, place.yx * 0.8 - time * 0.009).g;
#endif
    gl_FragColor = vec4(water.rgb + water.a * (waves.r * vec3(0.27, 0.12, 0.1) - (waves.g - 0.4) * vec3(0.07, 0.075, 0.04)), 1.0);
#endif
}
