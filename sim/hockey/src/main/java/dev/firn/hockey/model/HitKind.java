package dev.firn.hockey.model;

/** What a hit was delivered with. */
public enum HitKind {
    SHOULDER,
    HIP,
    BODY,
    ARM,
    LEG
}
