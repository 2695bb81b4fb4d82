/** The scenes that come with Firn. */
@NullMarked
package dev.firn.scenes.builtin;

import org.jspecify.annotations.NullMarked;
