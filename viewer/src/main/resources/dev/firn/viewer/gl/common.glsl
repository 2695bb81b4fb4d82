// Put before every shader. Positions are relative to the eye, and colours leave in sRGB with premultiplied alpha.

vec3 rotate(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

