// Up to 42 pieces in one draw call. Each has three rows: position and flags, quaternion, tint and its amount.
// The flags are the sum of the opacity, 2 for hatched, 4 for outlined and 8 for casting a shadow.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 rows[126];
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec2 p3d_MultiTexCoord0;
attribute vec4 outline_offset;  // xyz: how far the outline pass moves this vertex; w: the piece's index

vec3 rotate_by(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

// A piece that is not shown is moved out of the clip volume.
vec4 on_screen(vec3 world, bool shown) {
    return shown ? p3d_ModelViewProjectionMatrix * vec4(world, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}

