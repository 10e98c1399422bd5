varying vec4 spot;

void main() {
    float r = length(spot.xy), age = spot.z;
    float width = 0.065 - 0.045 * age;
    float rings = clamp((width - abs(r - 0.92)) * 50.0, 0.0, 1.0) + 0.8 * clamp((width * 0.8 - abs(r - 0.64)) * 50.0, 0.0, 1.0);
    float churn = clamp((0.85 - 2.0 * age - r) * 30.0, 0.0, 1.0);
    float drop = clamp((1.0 - r) * 5.0, 0.0, 1.0);
    vec3 colour = mix(vec3(1.0), vec3(0.72, 0.94, 0.98), spot.w * clamp(0.2 - spot.y, 0.0, 1.0));
    gl_FragColor = vec4(colour, mix(max(rings * 0.85, churn) * (1.0 - age), drop, spot.w));
}
