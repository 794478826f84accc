package dev.fxreplay.cli.peer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.recorder.ContentFiles;
import dev.fxreplay.replayer.Scripts;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.report.Context;
import dev.fxreplay.replayer.report.Divergence;
import dev.fxreplay.replayer.report.EventText;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.report.Side;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.lockstep.Desync;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A desync for people and programs: who differs, and the diff of each smaller camp against the largest. */
final class Diagnosis {
    private final Desync desync;
    private final List<Report> reports = new ArrayList<>();

    /** The camps whose events end before they differ. */
    private final List<String> unexplained = new ArrayList<>();

    /** The journal gives the state before the frame, on which all peers agreed. */
    Diagnosis(Desync desync, Path journal) {
        this.desync = desync;
        Desync.Camp largest = desync.camps().get(0);
        try (Timeline own = Timeline.open(journal)) {
            MatchState before = own.stateBefore(desync.frame());
            for (Desync.Camp camp : desync.camps().subList(1, desync.camps().size())) {
                Report report = compare(largest, camp, before, own);
                if (report == null) {
                    unexplained.add(label(camp));
                } else {
                    reports.add(report);
                }
            }
        }
    }

    private @Nullable Report compare(Desync.Camp one, Desync.Camp other, MatchState before, Timeline own) {
        List<Event> first = one.events();
        List<Event> second = other.events();
        if (!isWhole(first) || !isWhole(second)) {
            int shared = Math.min(first.size(), second.size());
            first = first.subList(0, shared);
            second = second.subList(0, shared);
        }
        Divergence divergence = Divergence.between(label(one), first, label(other), second, before);
        if (divergence == null) {
            return null;
        }
        ContentFiles files = own.recording().header().content();
        Context context = new Context(List.of(), Scripts.excerpt(files, files, divergence), null);
        return new Report(side(one), side(other), divergence, context, List.of(), null, List.of())
                .withNote("Content, rules and inputs are the same on all peers, so look at what differs between their"
                        + " machines or builds.");
    }

    private static boolean isWhole(List<Event> events) {
        return !events.isEmpty() && events.get(events.size() - 1).kind() == EventKind.FRAME_END;
    }

    private Side side(Desync.Camp camp) {
        return new Side(label(camp), "", desync.frame(), desync.frame(), true);
    }

    private static String label(Desync.Camp camp) {
        return EventText.plain(String.join(", ", camp.peers()));
    }

    String headline() {
        List<String> odd = desync.oddOnesOut();
        String start = "Desync in frame " + desync.frame() + ": ";
        if (odd.isEmpty()) {
            String camps = desync.camps().stream().map(Diagnosis::label).collect(Collectors.joining(" against "));
            return start + camps + ", with no majority to tell who is right";
        }
        return start + EventText.plain(String.join(", ", odd))
                + (odd.size() == 1 ? " is the odd one out" : " are the odd ones out") + "; "
                + label(desync.camps().get(0)) + " agree";
    }

    String text() {
        StringBuilder text = new StringBuilder(headline()).append(".\n");
        reports.forEach(report -> text.append('\n').append(report.text()));
        for (String camp : unexplained) {
            text.append("\nNot all events of this frame could be exchanged with " + camp
                    + ". Run 'fxreplay diff' on the peers' journals.\n");
        }
        return text.toString();
    }

    void addTo(ObjectNode json) {
        desync.oddOnesOut().forEach(json.putArray("oddOnesOut")::add);
        var camps = json.putArray("camps");
        desync.camps().forEach(camp -> camp.peers().forEach(camps.addArray()::add));
        var diffs = json.putArray("reports");
        reports.forEach(report -> diffs.add(report.json()));
    }
}
