/** The motion of colliders over one tick, and their time of impact. */
@NullMarked
package dev.firn.physics.sweep;

import org.jspecify.annotations.NullMarked;
