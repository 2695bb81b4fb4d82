/** Seeded generators of ordinary worlds. */
@NullMarked
package dev.firn.scenes.laws.family;

import org.jspecify.annotations.NullMarked;
