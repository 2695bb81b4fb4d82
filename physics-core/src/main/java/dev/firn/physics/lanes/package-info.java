/** Arithmetic on arrays of lanes, written so that HotSpot turns it into SIMD. */
@NullMarked
package dev.firn.physics.lanes;

import org.jspecify.annotations.NullMarked;
