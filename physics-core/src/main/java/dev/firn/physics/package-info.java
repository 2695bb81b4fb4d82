/** The engine's API: worlds, bodies, shapes and events. SI units, Y up, right-handed. */
@NullMarked
package dev.firn.physics;

import org.jspecify.annotations.NullMarked;
