varying vec2 band;

void main() {
    gl_FragColor = vec4(0.16, 0.08, 0.05, 0.62 * band.x * band.x * band.y);
}
