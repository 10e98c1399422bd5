// Every splash is one flat quad of rings and a handful of drops, all placed by the splash's age alone.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec4 splashes[32];  // x, y, age from 0 to 1, size
uniform float water_level;
attribute vec4 p3d_Vertex;  // corner of the quad, and the splash's number
attribute vec4 drop_path;  // xy: a drop's direction; z: its height; w: its radius; all 0 for the rings
varying vec4 spot;  // corner, age, whether it is a drop

void main() {
    vec4 splash = splashes[int(p3d_Vertex.z + 0.5)];
    vec2 corner = p3d_Vertex.xy;
    float age = splash.z, size = splash.w;
    vec4 seen;
    if (drop_path.w > 0.0) {
        float t = min(age * 2.6 / sqrt(drop_path.z), 1.0);
        vec2 turn = vec2(cos(splash.x), sin(splash.x));
        vec2 outwards = vec2(drop_path.x * turn.x - drop_path.y * turn.y, drop_path.x * turn.y + drop_path.y * turn.x);
        vec3 world = vec3(splash.xy + outwards * size * (0.22 + 0.8 * t), water_level + drop_path.z * size * 5.0 * t * (1.0 - t));
        seen = p3d_ModelViewMatrix * vec4(world, 1.0);
        seen.xy += corner * vec2(1.0, 1.0 + 0.9 * abs(1.0 - 2.0 * t)) * drop_path.w * sqrt(size) * (1.0 - t * t);
    } else {
        seen = p3d_ModelViewMatrix * vec4(splash.xy + corner * size * (0.35 + 1.5 * sqrt(age)), water_level + 0.25, 1.0);
    }
    gl_Position = size > 0.0 ? p3d_ProjectionMatrix * seen : vec4(2.0, 2.0, 2.0, 1.0);
    spot = vec4(corner, age, step(0.001, drop_path.w));
}
