// Lit, shadowed and marked solids. The renderer defines a constant for each Marking, PAINTED for those with paint, and TEXTURED for
// meshes with an image.
#ifdef VERTEX

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 originAndMarking;
layout(location = 3) in vec4 rotation;
layout(location = 4) in vec4 scaleAndGloss;
layout(location = 5) in vec4 colour;
#ifdef TEXTURED
layout(location = 6) in vec2 texturePlace;
out vec2 onImage;
#endif
uniform mat4 toClip;
out vec3 fromEye;
out vec3 worldNormal;
out vec3 local;
out vec3 localNormal;
flat out vec3 scale;
flat out vec4 tint;
flat out float gloss;
flat out int marking;

void main() {
    scale = scaleAndGloss.xyz;
    gloss = scaleAndGloss.w;
    marking = int(originAndMarking.w);
    tint = colour;
#ifdef TEXTURED
    onImage = texturePlace;
#endif
    local = position * scale;
    localNormal = normal == vec3(0.0) ? normal : normalize(normal / scale);
    worldNormal = rotate(rotation, localNormal);
    fromEye = originAndMarking.xyz + rotate(rotation, local);
    gl_Position = toClip * vec4(fromEye, 1.0);
}

#else

uniform vec3 toSun;
uniform float sun;
uniform float ambient;
uniform vec3 horizon;
uniform float focus; // metres from the eye to what it looks at
uniform sampler2DShadow shadowMap;
uniform mat4 toShadow;
uniform float shadowTexel; // metres
#ifdef PAINTED
uniform sampler2D paint;
uniform vec2 paintSize;
#endif
#ifdef TEXTURED
uniform sampler2D image;
uniform float cutOff;
in vec2 onImage;
#endif
in vec3 fromEye;
in vec3 worldNormal;
in vec3 local;
in vec3 localNormal;
flat in vec3 scale;
flat in vec4 tint;
flat in float gloss;
flat in int marking;
out vec4 result;

vec3 localFacing;

const float GAMMA = 2.2;
const float NET_MESH = 0.07; // metres

// The normal that was given or, where there is none, that of the triangle itself, on the side that is seen.
vec3 facing(vec3 given, vec3 at) {
    vec3 facet = cross(normalize(dFdx(at)), normalize(dFdy(at)));
    return given == vec3(0.0) ? facet : gl_FrontFacing ? given : -given;
}

// 1 on the axes that lie along the surface, 0 on the one that is most across it.
vec3 alongSurface() {
    vec3 n = abs(localFacing);
    return 1.0 - step(max(n.yzx, n.zxy), n);
}

// From -1 to 1 over unit squares, averaged over a pixel so that far squares fade instead of flickering.
float checker(vec3 at, vec3 pixel) {
    vec3 wave = 2.0 * (abs(fract(0.5 * (at - 0.5 * pixel)) - 0.5) - abs(fract(0.5 * (at + 0.5 * pixel)) - 0.5)) / pixel;
    wave = mix(vec3(1.0), clamp(wave, -1.0, 1.0), alongSurface());
    return wave.x * wave.y * wave.z;
}

// The share of a pixel that is covered by cords a unit apart.
float cords(vec3 at, vec3 pixel, float thickness) {
    vec3 high = at + 0.5 * pixel;
    vec3 low = at - 0.5 * pixel;
    vec3 cord = ((floor(high) - floor(low)) * thickness + min(fract(high), thickness) - min(fract(low), thickness)) / pixel;
    vec3 hole = 1.0 - clamp(cord, 0.0, 1.0) * alongSurface();
    return 1.0 - hole.x * hole.y * hole.z;
}

// The share of a pixel that is covered by the border of a box's face.
float border(vec3 pixel) {
    float width = 0.08 * min(scale.x, min(scale.y, scale.z));
    vec3 toEdge = max(scale - abs(local), 0.0);
    vec3 cover = (min(toEdge + 0.5 * pixel, width) - max(toEdge - 0.5 * pixel, -width)) / pixel;
    cover = clamp(cover, 0.0, 1.0) * alongSurface();
    return max(cover.x, max(cover.y, cover.z));
}

vec4 surface() {
    vec3 pixel = max(fwidth(local), 1e-6);
    vec3 side = clamp(2.0 * local / pixel, -1.0, 1.0);
    vec4 colour = tint;
    if (marking == EDGES) {
        float edge = border(pixel);
        colour = vec4(colour.rgb * (1.0 - 0.3 * edge), mix(colour.a, 1.0, 0.5 * edge));
    } else if (marking == BALL || marking == WHEEL) {
        float pale = 0.5 + 0.5 * side.x * side.z * (marking == BALL ? side.y : 1.0);
        colour.rgb = mix(colour.rgb, 0.62 + 0.38 * colour.rgb, pale);
    } else if (marking == GRID) {
        vec3 wide = max(pixel, 1e-3);
        colour.rgb *= 1.0 + 0.025 * checker(local, wide) + 0.012 * checker(0.1 * local, 0.1 * wide);
    } else if (marking == CELLS) {
        colour.rgb *= 1.0 - 0.16 * cords(local / scale + 0.04, max(pixel / scale, 1e-3), 0.08);
    } else if (marking == NET) {
        colour.a *= cords(local / NET_MESH, max(pixel / NET_MESH, 1e-3), 0.22);
    } else if (marking == BACKS && gl_FrontFacing) {
        colour.a = 0.0;
    }
#ifdef PAINTED
    vec4 ink = texture(paint, 0.5 + vec2(local.x, -local.z) / paintSize);
    ink *= marking == DECAL && !gl_FrontFacing ? 0.0 : 1.0;
    colour = vec4(colour.rgb * (1.0 - ink.a) + ink.rgb, mix(colour.a, 1.0, ink.a));
#endif
#ifdef TEXTURED
    vec4 texel = texture(image, onImage);
    if (texel.a < cutOff) {
        discard;
    }
    colour.rgb *= texel.rgb;
#endif
    return colour;
}

float sunlight(vec3 normal) {
    vec3 at = (toShadow * vec4(fromEye + 1.5 * shadowTexel * normal, 1.0)).xyz;
    vec2 texel = 1.0 / vec2(textureSize(shadowMap, 0));
    float lit = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 offset = 1.3 * (vec2(i & 1, i >> 1) - 0.5) * texel;
        lit += 0.25 * texture(shadowMap, 0.5 + 0.5 * at + vec3(offset, 0.0));
    }
    float fromMiddle = max(abs(at.x), max(abs(at.y), at.z));
    return mix(lit, 1.0, smoothstep(0.9, 1.0, fromMiddle));
}

vec3 shade(vec3 albedo) {
    vec3 normal = normalize(facing(worldNormal, fromEye));
    vec3 toEye = -normalize(fromEye);
    float direct = sun * max(dot(normal, toSun), 0.0) * sunlight(normal);
    // Cool from above and warm from below, with a little from the camera so that faces in shade still differ.
    vec3 around = mix(vec3(0.62, 0.58, 0.54), vec3(0.84, 0.92, 1.04), 0.5 + 0.5 * normal.y) + 0.25 * max(dot(normal, toEye), 0.0);
    float highlight = 0.5 * gloss * pow(max(dot(normal, normalize(toSun + toEye)), 0.0), 8.0 + 120.0 * gloss);
    vec3 light = pow(albedo, vec3(GAMMA)) * (ambient * around + direct * vec3(1.0, 0.96, 0.89)) + highlight * direct;
    return pow(light, vec3(1.0 / GAMMA));
}

void main() {
    localFacing = facing(localNormal, local);
    vec4 colour = surface();
    vec3 lit = marking == LAMP ? colour.rgb : shade(colour.rgb);
    float haze = 1.0 - exp(-0.12 * max(length(fromEye) / max(focus, 15.0) - 1.5, 0.0));
    result = vec4(mix(min(lit, 1.0), horizon, haze), 1.0) * colour.a;
}

#endif
