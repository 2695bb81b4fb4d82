/** Goldens: the fingerprint that each tick of a known simulation must have on every machine. */
@NullMarked
package dev.firn.cli.golden;

import org.jspecify.annotations.NullMarked;
