/** The bytes of Firn's binary formats: a checksummed envelope round records of named fields. */
@NullMarked
package dev.firn.physics.stream;

import org.jspecify.annotations.NullMarked;
