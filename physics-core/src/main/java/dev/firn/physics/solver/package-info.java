/** The substepped soft-constraint solver. */
@NullMarked
package dev.firn.physics.solver;

import org.jspecify.annotations.NullMarked;
