/** Firn's own releases: the list of them, and building and running their jars. */
@NullMarked
package dev.firn.cli.release;

import org.jspecify.annotations.NullMarked;
