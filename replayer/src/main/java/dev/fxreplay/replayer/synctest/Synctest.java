package dev.fxreplay.replayer.synctest;

import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.RecordedFrame;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.ContentSpec;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.process.Jobs;
import dev.fxreplay.replayer.process.Jobs.Job;
import dev.fxreplay.replayer.process.ScratchFolder;
import dev.fxreplay.replayer.report.Context;
import dev.fxreplay.replayer.report.Divergence;
import dev.fxreplay.replayer.report.Explanation;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.report.Side;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a match straight through, and then again in each of the ways of {@link Check}. Any difference is a desync waiting
 * to happen: the content depends on something besides the simulator's state.
 *
 * <pre>{@code
 * Findings findings = Synctest.of(Spells.class).run(Path.of("src/test/goldens/duel.fxr"));
 * assertTrue(findings.passed(), findings::text);
 * }</pre>
 */
public final class Synctest {
    private static final String STRAIGHT = "the straight run";

    private final ContentSpec content;
    private List<Check> checks = List.of(Check.values());
    private Consumer<Check> listener = check -> {};

    private Synctest(ContentSpec content) {
        this.content = content;
    }

    /** For scripts, folders and jars. */
    public static Synctest of(List<Path> files) {
        return of(new ContentSpec(files, List.of()));
    }

    /** For a pack on the class path. */
    public static Synctest of(Class<? extends ContentPack> pack) {
        return of(new ContentSpec(List.of(), List.of(pack)));
    }

    public static Synctest of(ContentSpec content) {
        return new Synctest(content);
    }

    /** Runs only these; by default, all. */
    public Synctest checks(Collection<Check> chosen) {
        if (chosen.isEmpty()) {
            throw new IllegalArgumentException("a synctest needs at least one check");
        }
        checks = List.copyOf(EnumSet.copyOf(chosen));
        return this;
    }

    /** Hears of each check as it ends. */
    public Synctest onChecked(Consumer<Check> checkListener) {
        listener = checkListener;
        return this;
    }

    /** Tests the match that a recording's settings and inputs make. Its events play no part. */
    public Findings run(Path recording) throws IOException, InterruptedException {
        try (Recording opened = Recording.open(recording)) {
            if (opened.firstFrame() > 0
                    || opened.lastFrame() < 0
                    || !opened.header().has(EventKind.INPUT)) {
                throw new BadInputException(recording + " does not hold the inputs of a match from frame 0");
            }
            return run(opened.header().settings(), opened.inputs(), opened.lastFrame());
        }
    }

    /**
     * Tests a match up to {@code lastFrame}, or the frame in which it is over.
     *
     * @throws BadInputException if the content is missing or has errors
     */
    public Findings run(Settings settings, List<Input> inputs, int lastFrame) throws IOException, InterruptedException {
        Match match = new Match(settings, inputs, lastFrame);
        try (ScratchFolder scratch = ScratchFolder.create("synctest")) {
            Path straightRun = scratch.resolve("straight.fxr");
            if (checks.get(0).needsJvm()) {
                // Mistakes in the content are better told by this JVM than by the other's last words.
                fresh().load();
                Runner.prepare(match, scratch.path());
                Runner.recordInJvm(Environment.PLAIN, content, match, straightRun);
            } else {
                Runner.recordHere(fresh(), match, straightRun);
            }
            try (Timeline straight = Timeline.open(straightRun)) {
                Ending ending = Objects.requireNonNull(straight.recording().ending());
                String abortMessage = ending.reason() == Ending.Reason.ABORTED ? ending.message() : null;
                Findings.Failure failure = firstFailure(match, straight);
                return new Findings(checks, failure, straight.lastFrame(), abortMessage);
            }
        }
    }

    /** The checks run side by side, but count in their order. */
    private Findings.@Nullable Failure firstFailure(Match match, Timeline straight)
            throws IOException, InterruptedException {
        Restores restores = new Restores(match, chainHashes(straight.recording()));
        Path straightRun = straight.recording().path();
        try (Jobs jobs = new Jobs(Runtime.getRuntime().availableProcessors())) {
            List<Job<Optional<List<Event>>>> strays = new ArrayList<>();
            for (Check check : checks) {
                Job<Optional<List<Event>>> job = () -> Optional.ofNullable(
                        switch (check) {
                            case FRESH_JVM, LOCALE, IDENTITY_HASHES -> inOtherJvms(check, match, straightRun);
                            case RERUN -> restores.rerun(load());
                            case ROLLBACK -> restores.rollBack(load());
                            case RESUME -> restores.resume(load(), load());
                        });
                // Packs share the statics of their libraries, through which two checks could disturb each other.
                strays.add(check.needsJvm() || content.packs().isEmpty() ? jobs.start(job) : job);
            }
            for (int i = 0; i < checks.size(); i++) {
                List<Event> stray = strays.get(i).get().orElse(null);
                listener.accept(checks.get(i));
                if (stray != null) {
                    return new Findings.Failure(checks.get(i), report(checks.get(i), straight, stray));
                }
            }
            return null;
        }
    }

    private @Nullable List<Event> inOtherJvms(Check check, Match match, Path straightRun)
            throws IOException, InterruptedException {
        Path spare = straightRun.resolveSibling(check + ".fxr");
        for (List<String> options : Environment.of(check)) {
            Files.deleteIfExists(spare);
            Runner.recordInJvm(options, content, match, spare);
            try (Recording straight = Recording.open(straightRun);
                    Recording again = Recording.open(spare)) {
                again.requireComplete();
                int frame = straight.firstDifference(again);
                if (frame >= 0) {
                    return again.frame(frame).events();
                }
            }
        }
        return null;
    }

    /** The content with statics of its own: jars get a new class loader at each load, and so must packs. */
    private ContentSpec fresh() {
        return new ContentSpec(content.files(), Isolation.reload(content.packs()));
    }

    private MatchContent load() {
        return fresh().load();
    }

    private static long[] chainHashes(Recording recording) {
        long[] hashes = new long[recording.lastFrame() + 1];
        for (RecordedFrame frame : recording.frames()) {
            hashes[frame.number()] = frame.chainHash();
        }
        return hashes;
    }

    private static Report report(Check check, Timeline straight, List<Event> stray) {
        int frame = stray.get(0).frame();
        String label = "the " + check + " run";
        return new Report(
                new Side(STRAIGHT, "", frame, frame, true),
                new Side(label, "", frame, frame, true),
                Divergence.between(STRAIGHT, straight.eventsOf(frame), label, stray, straight.stateBefore(frame)),
                Context.NONE,
                List.of(),
                new Explanation(check.cause, check.evidence),
                List.of(check.advice));
    }
}
