/** Skeletons, poses, inverse kinematics and humanoids. A character faces +Z, with its left toward +X. */
@NullMarked
package dev.firn.character.rig;

import org.jspecify.annotations.NullMarked;
