/** Reads glTF 2.0 files with the extensions KHR_physics_rigid_bodies and KHR_implicit_shapes. */
@NullMarked
package dev.firn.formats.gltf;

import org.jspecify.annotations.NullMarked;
