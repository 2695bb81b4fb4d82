package dev.firn.physics.shape;

/**
 * What a triangle is made of.
 *
 * @param mixing its rules for combining, packed
 * @param handle the public object that stands for this
 */
public record TriangleMaterial(float friction, float restitution, float rolling, int mixing, Object handle) {}
