/**
 * The substepped soft-constraint solver. The equations here and in the joint package share this notation:
 *
 * <pre>
 * h        the substep, in seconds
 * x, v, ω  a body's centre of mass, velocity and angular velocity
 * r        from a body's centre of mass to the constraint's anchor
 * C        a constraint's position error; for a contact, the separation, which is negative in penetration
 * J        its Jacobian, so that Cdot = J v
 * K        J M⁻¹ Jᵀ, the inverse effective mass; m = 1 / K for one row
 * λ, λ'    the impulse accumulated in this substep, before and after a row is solved
 * </pre>
 */
@NullMarked
package dev.firn.physics.solver;

import org.jspecify.annotations.NullMarked;
