/** The reader of JSON scene files: one small reader for each section, around that section's table of keys. */
@NullMarked
package dev.firn.formats.file;

import org.jspecify.annotations.NullMarked;
