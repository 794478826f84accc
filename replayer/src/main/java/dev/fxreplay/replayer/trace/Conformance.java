package dev.fxreplay.replayer.trace;

import dev.fxreplay.recorder.ContentFiles;
import dev.fxreplay.recorder.Detail;
import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.Scripts;
import dev.fxreplay.replayer.report.Context;
import dev.fxreplay.replayer.report.Divergence;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.report.Side;
import dev.fxreplay.replayer.trace.rules.RuleChecker;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.value.Args;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Judges another engine by its trace: against the effect rules alone, or against our simulation of its inputs. */
public final class Conformance {
    private static final String OURS = "fxreplay";

    private Conformance() {}

    /** Why the trace holds too little to be judged by the rules, or null if it holds enough. */
    private static @Nullable String lackForRules(FrameSource source) {
        Header header = source.header();
        if (source.header().detail() == Detail.COMPACT) {
            return "it is compact";
        } else if (!Part.of(header).containsAll(List.of(Part.CALLS, Part.CALLBACKS, Part.RESULTS))) {
            return "the rules need calls, callbacks and results";
        }
        List<String> missing = RuleChecker.neededNames().stream()
                .filter(needed -> !header.has(EventKind.CALL, needed))
                .toList();
        return missing.isEmpty() ? null : "its \"names\" leave out " + String.join(", ", missing);
    }

    /** Reads the trace to its end, and judges it by the effect rules. */
    public static RuleReport checkRules(String name, FrameSource source) throws IOException {
        String lack = lackForRules(source);
        if (lack != null) {
            throw new BadInputException(name + " cannot be held to the effect rules: " + lack);
        }
        RuleChecker checker = new RuleChecker(source.header().settings().rules());
        Snapshot start = source.snapshot();
        if (start != null) {
            checker.startFrom(start);
        }
        // A frame's end is held back until it is known that the frame did not break off.
        List<Event> heldBack = new ArrayList<>();
        Runnable release = () -> {
            heldBack.forEach(end -> checker.accept(end, 0));
            heldBack.clear();
        };
        EventSink sink = collector(source, event -> {
            release.run();
            if (event.kind() == EventKind.FRAME_END) {
                heldBack.add(event);
            } else {
                checker.accept(event, source.line());
            }
        });
        int frames = 0;
        while (source.next(sink)) {
            frames++;
        }
        Ending.Reason reason = source.ending().reason();
        if (reason != Ending.Reason.ABORTED && reason != Ending.Reason.SALVAGED) {
            release.run();
        }
        return new RuleReport(name, frames, checker.callbacks(), checker.violations(), checker.gaps());
    }

    /**
     * Runs the trace's inputs on the content, and compares the events that the trace declares. Hashes are left out,
     * since another engine has its own.
     */
    public static Report compare(String name, FrameSource source, MatchContent content) throws IOException {
        Header compared = source.header().withHashes(false);
        if (!compared.has(EventKind.INPUT) || source.header().detail() == Detail.COMPACT) {
            throw new BadInputException(name + " cannot be simulated and compared: it needs inputs and other events");
        }
        List<Input> inputs = new ArrayList<>();
        List<Event> theirs = new ArrayList<>();
        List<Event> ours = new ArrayList<>();
        EventSink reading = compared.filter(collector(source, event -> theirs.add(trimmed(event))))
                .and(new EventSink() {
                    @Override
                    public void input(Input input) {
                        inputs.add(input);
                    }
                });
        Simulation simulation = new Simulation(content, source, compared, event -> ours.add(trimmed(event)));
        int first = simulation.latestFrame() + 1;
        Divergence divergence = null;
        while (divergence == null && source.next(reading)) {
            simulation.runFrame(inputs);
            if (!isAlike(ours, theirs)) {
                divergence = Divergence.between(
                        OURS, List.copyOf(ours), name, List.copyOf(theirs), simulation.stateBeforeLatestFrame());
            }
            inputs.clear();
            theirs.clear();
            ours.clear();
        }
        int last = simulation.latestFrame();
        boolean complete = divergence != null || source.ending().reason() != Ending.Reason.SALVAGED;
        return new Report(
                new Side(OURS, "", first, last, true),
                new Side(name, source.header().build(), first, last, complete),
                divergence,
                divergence == null
                        ? Context.NONE
                        : new Context(List.of(), Scripts.excerpt(content.files(), ContentFiles.NONE, divergence), null),
                List.of(),
                null,
                List.of());
    }

    private static boolean isAlike(List<Event> ours, List<Event> theirs) {
        boolean alike = ours.size() == theirs.size();
        for (int i = 0; alike && i < ours.size(); i++) {
            alike = ours.get(i).behavesLike(theirs.get(i));
        }
        return alike;
    }

    /** The event without trailing nil arguments, which read the same as missing ones. */
    private static Event trimmed(Event event) {
        if (!event.kind().opens()) {
            return event;
        }
        return new Event(
                event.frame(),
                event.depth(),
                event.kind(),
                event.name(),
                event.object(),
                event.effect(),
                event.effectName(),
                Args.of(event.args().toArray()).asList(),
                event.value(),
                event.position());
    }

    private static EventSink collector(FrameSource source, Consumer<Event> consumer) {
        Snapshot start = source.snapshot();
        return new EventCollector(start == null ? 0 : start.frame() + 1, source.sourceMap(), consumer);
    }
}
