package dev.firn.cli;

import java.util.concurrent.Callable;

/**
 * A picocli subcommand from a module that depends on this one, found by {@link java.util.ServiceLoader}. That keeps
 * the viewer's and the benchmarks' native libraries away from the headless commands.
 */
public interface ExtraCommand extends Callable<Integer> {}
