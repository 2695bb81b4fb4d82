/** The {@code firn} command: its headless subcommands, and what all subcommands share. */
@NullMarked
package dev.firn.cli;

import org.jspecify.annotations.NullMarked;
