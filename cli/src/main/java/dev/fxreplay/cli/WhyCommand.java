package dev.fxreplay.cli;

import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.inspect.Why;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Prints the chain of inputs, calls and callbacks behind a field's value after a frame.")
final class WhyCommand extends Subcommand {
    private static final int LONGEST_HISTORY = 1000;

    @Mixin
    TimelineOptions source = new TimelineOptions();

    @Parameters(index = "1", paramLabel = "OBJECT", description = "A number, a name, a definition's id, or world.")
    String object = "";

    @Parameters(index = "2", paramLabel = "FIELD", description = "As show prints it, such as energy, var0 or var0[2].")
    String field = "";

    @Option(names = "--frame", paramLabel = "N", description = "The frame (default: the last).")
    @Nullable
    Integer frame;

    @Option(names = "--effect", paramLabel = "EFFECT", description = "The field is on this effect: a name or a number.")
    @Nullable
    String effect;

    @Option(names = "--history", paramLabel = "N", description = "Explain the latest N writes (default: 1).")
    int history = 1;

    @Option(names = "--json", description = "Print the answer as JSON.")
    boolean json;

    @Override
    protected int run() {
        if (history < 1 || history > LONGEST_HISTORY) {
            throw usage("--history takes a number from 1 to " + LONGEST_HISTORY + "; log lists any number of writes");
        }
        try (Timeline timeline = source.open()) {
            TimelineOptions.warnIfIncomplete(timeline, err());
            Why why = Why.of(timeline, frame == null ? timeline.lastFrame() : frame, object, effect, field, history);
            out().print(json ? why.json().toPrettyString() + "\n" : why.text());
            return OK;
        }
    }
}
