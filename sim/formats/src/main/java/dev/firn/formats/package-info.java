/** Reads scene files, glTF, OBJ and saved worlds: see {@link dev.firn.formats.Formats}. */
@NullMarked
package dev.firn.formats;

import org.jspecify.annotations.NullMarked;
