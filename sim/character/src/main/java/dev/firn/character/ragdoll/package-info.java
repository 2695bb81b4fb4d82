/** Bodies and joints for a humanoid, which follow a pose, pull toward it, or hang limp. */
@NullMarked
package dev.firn.character.ragdoll;

import org.jspecify.annotations.NullMarked;
