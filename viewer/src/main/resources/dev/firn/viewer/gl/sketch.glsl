// Rounded rectangles, with edges smoothed by their distance from the pixel. See Sketch.

uniform float pixel; // a pixel's side, in the sketch's unit

#ifdef VERTEX

layout(location = 0) in vec2 corner;
layout(location = 2) in vec4 centreAndAxis;
layout(location = 3) in vec4 halfSizeRoundingAndOutline;
layout(location = 4) in vec4 colour;
uniform vec2 sheet;
out vec2 local;
flat out vec4 figure;
flat out vec4 ink;

void main() {
    figure = halfSizeRoundingAndOutline;
    ink = colour;
    local = corner * (figure.xy + pixel);
    vec2 axis = centreAndAxis.zw;
    vec2 at = (centreAndAxis.xy + local.x * axis + local.y * vec2(-axis.y, axis.x)) / sheet;
    gl_Position = vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, 0.0, 1.0);
}

#else

in vec2 local;
flat in vec4 figure;
flat in vec4 ink;
out vec4 result;

float inside(float outward) {
    return clamp(0.5 - outward / pixel, 0.0, 1.0);
}

void main() {
    vec2 beyond = abs(local) - figure.xy + figure.z;
    float outward = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - figure.z;
    float cover = inside(outward) - (figure.w > 0.0 ? inside(outward + figure.w) : 0.0);
    result = vec4(ink.rgb, 1.0) * ink.a * cover;
}

#endif
