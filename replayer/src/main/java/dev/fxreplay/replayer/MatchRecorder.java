package dev.fxreplay.replayer;

import dev.fxreplay.recorder.Detail;
import dev.fxreplay.recorder.Durability;
import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Output;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.MatchAborted;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Records matches of some content, with a header from which a replay finds that content again. */
public final class MatchRecorder {
    /**
     * How a recorded match went.
     *
     * @param abort what ended it in the middle of its last frame, if anything did
     */
    public record Result(
            int lastFrame,
            long events,
            Ending ending,
            @Nullable MatchAborted abort) {}

    private final MatchContent content;
    private Settings settings = Settings.DEFAULT;
    private Detail detail = Detail.FULL;
    private Output output = Output.NONE;
    private Durability durability = Durability.AT_END;
    private boolean overwrite;
    private boolean staged;

    private MatchRecorder(MatchContent content) {
        this.content = content;
    }

    public static MatchRecorder of(MatchContent content) {
        return new MatchRecorder(content);
    }

    /** For content that was built in Java. */
    public static MatchRecorder of(Content content) {
        return of(MatchContent.of(content));
    }

    public MatchRecorder settings(Settings value) {
        settings = value;
        return this;
    }

    /** Whether to keep only inputs and hashes. */
    public MatchRecorder compact(boolean value) {
        detail = value ? Detail.COMPACT : Detail.FULL;
        return this;
    }

    /** When to force the recording to disk. */
    public MatchRecorder durability(Durability value) {
        durability = value;
        return this;
    }

    /** Whether to replace a recording at the path; by default that is refused. */
    public MatchRecorder overwrite(boolean value) {
        overwrite = value;
        return this;
    }

    /** Whether nothing is to appear at the path until the recording is whole. */
    public MatchRecorder staged(boolean value) {
        staged = value;
        return this;
    }

    /** Takes the log lines, cues and errors of {@link #record}. */
    public MatchRecorder output(Output value) {
        output = value;
        return this;
    }

    /** The header that recordings get. */
    public Header header() {
        return Header.of(settings, content.files()).withDetail(detail);
    }

    /** The recorder's builder with all of this set, for further options. */
    public Recorder.Builder builder(Path path) {
        return Recorder.to(path)
                .header(header())
                .sources(content.sources())
                .durability(durability)
                .overwrite(overwrite)
                .staged(staged);
    }

    /** A sink for a world with this content and these settings, which the caller runs. Finish it, and close it. */
    public Recorder open(Path path) {
        return builder(path).start();
    }

    /** Records the match up to {@code lastFrame}, or the frame in which it is over or aborted. */
    public Result record(Path path, List<Input> inputs, int lastFrame) {
        return record(path, world -> world.play(inputs, lastFrame));
    }

    /** Records whatever {@code play} does to a new world. It must leave no frame unfinished. */
    public Result record(Path path, Consumer<World> play) {
        try (Recorder recorder = open(path)) {
            Ending ending;
            MatchAborted abort = null;
            try {
                World world = World.builder(content.content())
                        .settings(settings)
                        .output(output)
                        .sink(recorder)
                        .start();
                play.accept(world);
                ending = Ending.of(world);
            } catch (MatchAborted thrown) {
                abort = thrown;
                ending = Ending.aborted(thrown);
            }
            recorder.finish(ending);
            return new Result(recorder.frames() - 1, recorder.events(), ending, abort);
        }
    }
}
