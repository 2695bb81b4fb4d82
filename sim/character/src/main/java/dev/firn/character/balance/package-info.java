/** A ragdoll that stands by its own joint torques, steps to catch itself, and gets up. */
@NullMarked
package dev.firn.character.balance;

import org.jspecify.annotations.NullMarked;
