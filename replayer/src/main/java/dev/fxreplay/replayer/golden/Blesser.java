package dev.fxreplay.replayer.golden;

import dev.fxreplay.recorder.Detail;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.Differ;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.Verifier;
import dev.fxreplay.replayer.golden.Blessing.Status;
import dev.fxreplay.replayer.process.ScratchFolder;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Accepts today's behaviour as the new golden. A golden is replaced atomically, and only by a whole recording that
 * replays; it keeps its form, detail and notes. One that still passes is not touched.
 */
public final class Blesser {
    private final ContentFinder finder;
    private boolean force;
    private boolean dryRun;

    public Blesser(ContentFinder finder) {
        this.finder = finder;
    }

    /** Whether to bless even a match that is newly aborted, has new script errors or ends before its last input. */
    public Blesser force(boolean value) {
        force = value;
        return this;
    }

    /** Whether to only say what would change. */
    public Blesser dryRun(boolean value) {
        dryRun = value;
        return this;
    }

    /** Records the golden again from its own settings and inputs, if it no longer passes or its content has moved. */
    public Blessing bless(Path golden) throws IOException {
        try {
            Report report = Verifier.verify(golden, finder);
            if (report.passed() && !hasLostItsContent(golden)) {
                return new Blessing(golden, Status.UNCHANGED, report, List.of());
            }
            try (ScratchFolder scratch = ScratchFolder.create("bless")) {
                Path candidate = scratch.resolve("candidate.fxr");
                // Java code may keep state from the run above or from other goldens, which a later verify will not
                // have.
                Blesser fresh = new Blesser(finder.withFreshJars()).force(force).dryRun(dryRun);
                fresh.recordAgain(golden, candidate);
                return fresh.replace(golden, candidate, report, true);
            }
        } catch (BadInputException unusable) {
            return new Blessing(golden, Status.UNUSABLE, null, List.of(unusable.getMessage()));
        }
    }

    private static boolean hasLostItsContent(Path golden) {
        try (Recording old = Recording.open(golden)) {
            return old.header().content().roots().stream().anyMatch(Files::notExists);
        }
    }

    /** Makes another recording the golden, which need not exist yet. The candidate's paths to its content stay right. */
    public Blessing accept(Path golden, Path candidate) throws IOException {
        try {
            Report report = Files.exists(golden) ? Differ.diff(golden, candidate, finder) : null;
            return report != null && report.passed()
                    ? new Blessing(golden, Status.UNCHANGED, report, List.of())
                    : replace(golden, candidate, report, false);
        } catch (BadInputException unusable) {
            return new Blessing(golden, Status.UNUSABLE, null, List.of(unusable.getMessage()));
        }
    }

    /**
     * Writes what the golden's settings and inputs give today to another path, in full detail.
     *
     * @throws BadInputException if the golden is no match of this simulator from frame 0, or its content is missing
     */
    public void recordAgain(Path golden, Path candidate) throws IOException {
        try (Recording old = Recording.open(golden)) {
            if (old.lastFrame() < 0) {
                throw new BadInputException(
                        golden + " ends before its first whole frame, so it cannot be recorded again");
            } else if (!canRecordAgain(old)) {
                throw new BadInputException(golden + " is another engine's trace or lacks frame 0,"
                        + " so it cannot be recorded again from its inputs");
            }
            List<Input> inputs = old.inputs();
            createParent(candidate);
            MatchRecorder.of(finder.find(old))
                    .settings(old.header().settings())
                    .overwrite(true)
                    .staged(true)
                    .record(candidate, world -> play(world, inputs, old));
        }
    }

    static boolean canRecordAgain(Recording old) {
        return !old.header().isPartial() && old.firstFrame() == 0 && old.lastFrame() >= 0;
    }

    /** A host may go on after the game is over. If the golden's did, so does the new one's. */
    private static void play(World world, List<Input> inputs, Recording old) {
        world.play(inputs, old.lastFrame());
        if (world.nextFrame() <= old.lastFrame() && outlastsGameOver(old)) {
            for (Input input : inputs) {
                if (input.frame() >= world.nextFrame()) {
                    world.runTo(input.frame() - 1);
                    world.submit(input);
                }
            }
            world.runTo(old.lastFrame());
        }
    }

    private static boolean outlastsGameOver(Recording old) {
        try (Timeline timeline = Timeline.open(old.path())) {
            String field = CoreFields.GAME_OVER.field().name();
            return !timeline.isCompact()
                    && Boolean.TRUE.equals(timeline.stateBefore(old.lastFrame()).value(0, 0, field, List.of()));
        }
    }

    private Blessing replace(Path golden, Path candidate, @Nullable Report report, boolean recordedAgain)
            throws IOException {
        Synopsis before = report == null ? Synopsis.NONE : Synopsis.of(golden);
        Synopsis after = Synopsis.of(candidate);
        List<String> remarks = new ArrayList<>(
                report != null && report.passed()
                        ? List.of("Only the path to its content changes.")
                        : before.changesTo(after));
        List<String> objections = new ArrayList<>(before.faultsOf(after));
        if (recordedAgain) {
            objections.addAll(before.lossesIn(after));
            if (!Verifier.verify(candidate, finder).passed()) {
                throw new BadInputException("the match does not repeat itself, so no golden of it would pass;"
                        + " find out why with fxreplay synctest");
            }
        }
        remarks.addAll(objections);
        if (!objections.isEmpty() && !force) {
            return new Blessing(golden, Status.REFUSED, report, remarks);
        } else if (!dryRun) {
            copy(candidate, golden);
        }
        return new Blessing(golden, dryRun ? Status.WOULD_BLESS : Status.BLESSED, report, remarks);
    }

    private static void copy(Path candidate, Path golden) throws IOException {
        try (Recording source = Recording.open(candidate)) {
            Header header = source.header();
            if (Files.exists(golden)) {
                header = inherit(header, golden);
            }
            createParent(golden);
            Recorder.to(golden).header(header).overwrite(true).copy(source);
        }
    }

    private static Header inherit(Header header, Path golden) {
        try (Recording old = Recording.open(golden)) {
            Header result = old.header().detail() == Detail.COMPACT ? header.withDetail(Detail.COMPACT) : header;
            for (Map.Entry<String, String> note : old.header().notes().entrySet()) {
                result = result.withNote(note.getKey(), note.getValue());
            }
            return result;
        }
    }

    private static void createParent(Path file) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
    }
}
