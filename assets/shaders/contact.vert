// The soft shadow around the underside of each piece that lies or stands on the raft.
uniform float water_level;
varying vec2 band;  // x: from 1 at the piece's edge to 0; y: how level the piece is

void main() {
    int row = 3 * int(outline_offset.w + 0.5);
    vec4 place = rows[row], quaternion = rows[row + 1];
    band = vec2(p3d_MultiTexCoord0.x, smoothstep(0.8, 0.93, abs(rotate_by(quaternion, p3d_Normal).z)));
    bool shown = place.w >= 8.0 && place.z > water_level + 6.0 && band.y > 0.0;
    gl_Position = on_screen(place.xyz + rotate_by(quaternion, p3d_Vertex.xyz), shown);
}
