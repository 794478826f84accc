package dev.fxreplay.cli;

import java.util.List;

/** The list of commands, in the order of the help. Only the one that is asked for is built, which keeps start-up short. */
final class Commands {
    record Entry(String name, Class<? extends Subcommand> type, String summary) {}

    // spotless:off
    static final List<Entry> ALL = List.of(
            // Running
            new Entry("check", CheckCommand.class, "Find mistakes and unsupported functions without running."),

            // Hunting desyncs

            // Goldens

            // Fuzzing

            // Other engines and peers

            new Entry("limits", LimitsCommand.class, "Print the simulator's limits."));
    // spotless:on

    private Commands() {}
}
