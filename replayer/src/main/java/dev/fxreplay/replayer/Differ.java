package dev.fxreplay.replayer;

import dev.fxreplay.recorder.Detail;
import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.FrameReader;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.RecordedFrame;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.recorder.RecordingException;
import dev.fxreplay.replayer.report.Aftermath;
import dev.fxreplay.replayer.report.Branch;
import dev.fxreplay.replayer.report.Cause;
import dev.fxreplay.replayer.report.Codes;
import dev.fxreplay.replayer.report.Context;
import dev.fxreplay.replayer.report.Divergence;
import dev.fxreplay.replayer.report.Explanation;
import dev.fxreplay.replayer.report.Frames;
import dev.fxreplay.replayer.report.InputDifference;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.report.ScriptExcerpt;
import dev.fxreplay.replayer.report.Side;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.replayer.state.Names;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares two recordings. Full ones need no content; compact ones give more than the frame if theirs is at hand. */
public final class Differ {
    /** How many frames later an input still counts as late, and not as lost. */
    private static final int LATEST_INPUT = 1000;

    private final Timeline first;
    private final Timeline second;
    private final Recording a;
    private final Recording b;
    private final String firstLabel;
    private final String secondLabel;
    private final Set<EventKind> kinds;
    private final boolean hashed;
    private final int lastShared;
    private final List<String> notes = new ArrayList<>();

    private Differ(Timeline first, Timeline second) {
        this.first = first;
        this.second = second;
        a = first.recording();
        b = second.recording();
        boolean samePath = a.path().equals(b.path());
        boolean sameName = Objects.equals(a.path().getFileName(), b.path().getFileName());
        firstLabel = samePath
                ? "the first"
                : String.valueOf(sameName ? a.path() : a.path().getFileName());
        secondLabel = samePath
                ? "the second"
                : String.valueOf(sameName ? b.path() : b.path().getFileName());
        kinds = sharedKinds(a.header(), b.header());
        hashed = a.header().hasHashes() && b.header().hasHashes();
        lastShared = Math.min(a.lastFrame(), b.lastFrame());
    }

    /** Compares two journals or archives; compact ones are replayed with the content that they name. */
    public static Report diff(Path first, Path second) {
        return diff(first, second, new ContentFinder());
    }

    /**
     * Compares two journals or archives.
     *
     * @throws BadInputException if one is missing or damaged, or they have nothing in common to compare
     */
    public static Report diff(Path first, Path second, ContentFinder finder) {
        try (Timeline one = Timeline.open(first, finder);
                Timeline other = Timeline.open(second, finder)) {
            return diff(one, other);
        }
    }

    /** Compares two open recordings, each of which may have content of its own. */
    public static Report diff(Timeline first, Timeline second) {
        return new Differ(first, second).run();
    }

    /** The kinds of event that both have, or can restore. Frame ends count only for their hashes. */
    static Set<EventKind> sharedKinds(Header first, Header second) {
        Set<EventKind> kinds = EnumSet.allOf(EventKind.class);
        for (Header header : List.of(first, second)) {
            kinds.removeIf(kind -> kind == EventKind.FRAME_END
                    ? !header.hasHashes()
                    : header.detail() == Detail.FULL && !header.has(kind));
        }
        return kinds;
    }

    private Report run() {
        if (kinds.stream().allMatch(EventKind::closes)) {
            throw new BadInputException(a.path() + " and " + b.path() + " hold no kind of event in common");
        }
        int frame = firstDivergentFrame();
        addNotes(notes, firstLabel, a);
        addNotes(notes, secondLabel, b);
        return frame < 0 ? report(null, Context.NONE) : explain(frame);
    }

    private int firstDivergentFrame() {
        int from = Math.max(a.firstFrame(), b.firstFrame());
        if (from > lastShared) {
            return -1;
        } else if (a.header().isPartial() || b.header().isPartial()) {
            return scanEvents(from);
        }
        int frame = a.firstDifference(b);
        // Equal hashes are not enough to pass: only reading every event also finds damage and edits.
        return frame >= 0 ? frame : scanRecords(from);
    }

    private int scanRecords(int from) {
        Recording expected = second.isCompact() ? b : a;
        Recording actual = second.isCompact() ? a : b;
        var verifier = new dev.fxreplay.recorder.Verifier(expected.framesFrom(from), actual.sourceMap());
        FrameReader frames = actual.framesFrom(from);
        for (int frame = from; frame <= lastShared; frame++) {
            verifier.next();
            Objects.requireNonNull(frames.next()).decode(verifier.sink());
            if (verifier.mismatch() != null) {
                return frame;
            }
        }
        return -1;
    }

    private int scanEvents(int from) {
        Supplier<List<Event>> left = frameByFrame(first, from);
        Supplier<List<Event>> right = frameByFrame(second, from);
        for (int frame = from; frame <= lastShared; frame++) {
            if (Frames.firstDifference(shared(left.get()), shared(right.get())) >= 0) {
                return frame;
            }
        }
        return -1;
    }

    private List<Event> shared(List<Event> events) {
        return Frames.only(kinds, events.stream().filter(this::isNamedByBoth).toList());
    }

    /** The events that both recordings would hold. */
    private FrameEvents shared(FrameEvents events) {
        if (a.header().names().isEmpty() && b.header().names().isEmpty()) {
            return events.only(kinds);
        }
        return consumer -> {
            Consumer<Event> kept = Frames.only(kinds, consumer);
            events.forEach(event -> {
                if (isNamedByBoth(event)) {
                    kept.accept(event);
                }
            });
        };
    }

    private boolean isNamedByBoth(Event event) {
        return isNamed(a.header(), event) && isNamed(b.header(), event);
    }

    private static boolean isNamed(Header header, Event event) {
        return header.names().isEmpty() || event.kind().closes() || header.has(event.kind(), event.name());
    }

    private static Supplier<List<Event>> frameByFrame(Timeline timeline, int from) {
        if (timeline.isCompact()) {
            AtomicInteger next = new AtomicInteger(from);
            return () -> timeline.eventsOf(next.getAndIncrement());
        }
        FrameReader frames = timeline.recording().framesFrom(from);
        return () -> Objects.requireNonNull(frames.next()).events();
    }

    private Report explain(int frame) {
        Timeline.Frame left = frameIfAtHand(first, firstLabel, frame, null);
        // Up to here they agree, so one seek does for both.
        MatchState shared = left != null && first.hasStackWrites() ? left.before() : null;
        Timeline.Frame right = frameIfAtHand(second, secondLabel, frame, shared);
        Aftermath aftermath = hashed ? aftermath(frame) : null;
        Divergence divergence = left == null || right == null ? null : compare(left, right, frame);
        if (left == null || right == null || divergence == null) {
            Explanation inputs = differingInputs(frame, Names.NUMBERS);
            Explanation unknown =
                    new Explanation(Cause.UNKNOWN, "the inputs of this frame agree, but its hashes do not");
            return report(
                    Divergence.ofHashes(frame, inputs == null ? unknown : inputs, alone(left), alone(right)),
                    new Context(List.of(), ScriptExcerpt.NONE, aftermath));
        }
        Explanation inputs = divergence.explanation().cause() == Cause.INPUTS_DIFFER
                ? differingInputs(frame, divergence.names())
                : null;
        return report(
                inputs == null ? divergence : divergence.explainedBy(inputs),
                new Context(
                        origin(second, divergence, right.before()),
                        Scripts.excerpt(first.files(), second.files(), divergence),
                        aftermath));
    }

    private @Nullable Divergence compare(Timeline.Frame left, Timeline.Frame right, int frame) {
        Divergence divergence = FrameComparison.between(
                firstLabel, shared(left.events()), secondLabel, shared(right.events()), right.before());
        // Without writes, or with other states to start from, the events do not lead to each side's own state.
        boolean followed = first.hasStackWrites()
                && second.hasStackWrites()
                && (divergence == null || divergence.explanation().cause() != Cause.UNRECORDED_STATE);
        return divergence == null || followed
                ? divergence
                : divergence.withStates(first.stateAt(frame), second.stateAt(frame));
    }

    private Timeline.@Nullable Frame frameIfAtHand(
            Timeline timeline, String label, int frame, @Nullable MatchState before) {
        try {
            return before == null ? timeline.frame(frame) : timeline.frame(frame, before);
        } catch (RecordingException damage) {
            throw damage;
        } catch (BadInputException absent) {
            if (!timeline.isCompact()) {
                throw absent;
            }
            notes.add("The events of " + label + " are not at hand: "
                    + absent.getMessage()
                            .replace("--content", timeline.equals(first) ? "--first-content" : "--second-content")
                    + ".");
            return null;
        }
    }

    private static Branch alone(Timeline.@Nullable Frame frame) {
        if (frame == null) {
            return Branch.unknown();
        }
        List<Event> events = new ArrayList<>();
        frame.events().forEach(event -> Timeline.keepStart(events, event));
        return Branch.alone(events, frame.before());
    }

    private @Nullable Explanation differingInputs(int frame, Names names) {
        if (!kinds.contains(EventKind.INPUT)) {
            return null;
        }
        List<Event> left = inputsFrom(a, frame);
        List<Event> right = inputsFrom(b, frame);
        boolean anyNow = Stream.concat(left.stream(), right.stream()).anyMatch(input -> input.frame() == frame);
        return anyNow ? InputDifference.explain(firstLabel, left, secondLabel, right, names) : null;
    }

    private static List<Event> inputsFrom(Recording recording, int frame) {
        List<Event> inputs = new ArrayList<>();
        for (RecordedFrame each : recording.framesFrom(frame)) {
            if (each.number() - frame > LATEST_INPUT) {
                break;
            }
            each.inputs().forEach(input -> inputs.add(InputDifference.event(input)));
        }
        return inputs;
    }

    private Aftermath aftermath(int from) {
        FrameReader left = a.framesFrom(from);
        FrameReader right = b.framesFrom(from);
        Aftermath aftermath = Aftermath.NONE;
        for (int frame = from; frame <= lastShared && aftermath.partsAgainAt() == Aftermath.NEVER; frame++) {
            long hash = Objects.requireNonNull(left.next()).stateHash();
            aftermath = aftermath.after(
                    frame, hash == Objects.requireNonNull(right.next()).stateHash());
        }
        return aftermath;
    }

    /** How the effect came to be whose callback the divergence is in, or is. */
    static List<List<Event>> origin(Timeline timeline, Divergence divergence, MatchState before) {
        Event root = divergence.chain().isEmpty()
                ? divergence.call()
                : divergence.chain().get(0);
        return root == null ? List.of() : Origins.of(timeline, root, before);
    }

    static Side side(String label, Recording recording) {
        return new Side(
                label,
                recording.path().toString(),
                recording.firstFrame(),
                recording.lastFrame(),
                recording.isComplete());
    }

    /** Says what keeps a recording from telling the whole match. */
    static void addNotes(List<String> notes, String label, Recording recording) {
        Header header = recording.header();
        Ending ending = recording.ending();
        if (header.isPartial()) {
            String held = Stream.of(EventKind.values())
                    .filter(kind -> kind != EventKind.FRAME_END && header.has(kind))
                    .map(Codes::word)
                    .collect(Collectors.joining(", "));
            notes.add("Only what " + label + " holds is compared: " + held + (header.hasHashes() ? ", hashes." : "."));
        }
        if (ending == null) {
            notes.add("There is no end mark in " + label + ": its recorder died after frame " + recording.lastFrame()
                    + ", or is still running.");
        } else if (ending.reason() == Ending.Reason.SALVAGED) {
            notes.add("What " + label + " holds was salvaged: the match went on after frame " + recording.lastFrame()
                    + ".");
        }
    }

    private Report report(@Nullable Divergence divergence, Context context) {
        return new Report(
                side(firstLabel, a),
                side(secondLabel, b),
                divergence,
                context,
                Changes.between(a.header(), b.header()),
                null,
                notes);
    }
}
