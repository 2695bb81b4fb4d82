/** The safety net that keeps fast bodies from passing through things. */
@NullMarked
package dev.firn.physics.continuous;

import org.jspecify.annotations.NullMarked;
