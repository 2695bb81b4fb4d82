// Solids as the sun sees them: depth alone.
#ifdef VERTEX

layout(location = 0) in vec3 position;
layout(location = 2) in vec3 origin;
layout(location = 3) in vec4 rotation;
layout(location = 4) in vec3 scale;
uniform mat4 toClip;

void main() {
    gl_Position = toClip * vec4(origin + rotate(rotation, position * scale), 1.0);
}

#else

void main() {}

#endif
