/** Continuous collision detection (CCD), which keeps fast bodies from tunnelling. */
@NullMarked
package dev.firn.physics.continuous;

import org.jspecify.annotations.NullMarked;
