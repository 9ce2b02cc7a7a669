package dev.doorbuster.runner;

import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** A mixin for a command and its subcommands. Picocli's own would add --version. */
public final class HelpOption {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean asked;
}
