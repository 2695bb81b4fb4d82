// One triangle over the whole picture, behind everything.
#ifdef VERTEX

uniform mat4 fromClip;
out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    gl_Position = vec4(corner, 1.0, 1.0);
    ray = (fromClip * gl_Position).xyz;
}

#else

uniform vec3 zenith;
uniform vec3 horizon;
in vec3 ray;
out vec4 result;

void main() {
    float up = max(normalize(ray).y, 0.0);
    result = vec4(mix(zenith, horizon, exp(-3.5 * up)), 1.0);
}

#endif
