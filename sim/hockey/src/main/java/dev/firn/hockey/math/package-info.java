/** Exact arithmetic in the plane of the ice. */
@NullMarked
package dev.firn.hockey.math;

import org.jspecify.annotations.NullMarked;
