/** The file format of goldens. It is not API. */
@NullMarked
package dev.firn.testing.format;

import org.jspecify.annotations.NullMarked;
