/**
 * Solves constraint rows to convergence, by Newton's method with a sparse Cholesky factor. It knows bodies only as masses and
 * velocities, and constraints only as rows.
 */
@NullMarked
package dev.firn.physics.direct;

import org.jspecify.annotations.NullMarked;
