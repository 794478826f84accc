package dev.fxreplay.cli;

import dev.fxreplay.sim.value.Limits;
import picocli.CommandLine.Command;

@Command
final class LimitsCommand extends Subcommand {
    @Override
    protected int run() {
        out().println("steps a frame: " + Limits.STEPS_PER_FRAME);
        return OK;
    }
}
