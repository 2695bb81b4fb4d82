/** The readers of JSON scene files, OBJ and saved worlds. Each section of a scene file has a reader and a table of keys. */
@NullMarked
package dev.firn.formats.file;

import org.jspecify.annotations.NullMarked;
