package dev.firn.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "probe",
        description = "Print a tuning table, or try the goalie, the bots or the laws of physics.",
        synopsisSubcommandLabel = "TABLE",
        subcommands = {HitsProbe.class, GoalieProbe.class, ExploitsProbe.class, BalanceProbe.class, LawsProbe.class})
final class ProbeCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        throw new BadInputException("firn probe needs a table: hits, goalie, exploits, balance or laws");
    }
}
