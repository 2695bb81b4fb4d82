// Rounded rectangles and glyphs, anti-aliased by their signed distance from the pixel. See Sketch. SPREAD is Font.SPREAD.

uniform float pixel; // a pixel's side, in the sketch's unit

#ifdef VERTEX

layout(location = 0) in vec2 corner;
layout(location = 2) in vec4 centreAndAxis;
layout(location = 3) in vec4 halfSizeRoundingAndOutline;
layout(location = 4) in vec4 colour;
layout(location = 5) in vec4 atlasCentreTexelAndWeight;
uniform vec2 sheet;
out vec2 local;
flat out vec4 figure;
flat out vec4 ink;
flat out vec4 glyph;

void main() {
    figure = halfSizeRoundingAndOutline;
    ink = colour;
    glyph = atlasCentreTexelAndWeight;
    local = corner * (figure.xy + (glyph.z > 0.0 ? 0.0 : pixel));
    vec2 axis = centreAndAxis.zw;
    vec2 at = (centreAndAxis.xy + local.x * axis + local.y * vec2(-axis.y, axis.x)) / sheet;
    gl_Position = vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, 0.0, 1.0);
}

#else

uniform sampler2D atlas;
in vec2 local;
flat in vec4 figure;
flat in vec4 ink;
flat in vec4 glyph; // its texel size is 0 for a rectangle
out vec4 result;

float inside(float outward) {
    return clamp(0.5 - outward / pixel, 0.0, 1.0);
}

float rectangleCover() {
    vec2 beyond = abs(local) - figure.xy + figure.z;
    float outward = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - figure.z;
    return inside(outward) - (figure.w > 0.0 ? inside(outward + figure.w) : 0.0);
}

float glyphCover() {
    float field = textureLod(atlas, (glyph.xy + local / glyph.z) / vec2(textureSize(atlas, 0)), 0.0).r;
    // In tiny text the field ends less than half a pixel from the outline, and must still fade to nothing.
    return inside((1.0 - 2.0 * field) * max(SPREAD * glyph.z, 0.5 * pixel) - glyph.w);
}

void main() {
    result = vec4(ink.rgb, 1.0) * ink.a * (glyph.z > 0.0 ? glyphCover() : rectangleCover());
}

#endif
