/** What has happened in a match. */
@NullMarked
package dev.firn.hockey.book;

import org.jspecify.annotations.NullMarked;
