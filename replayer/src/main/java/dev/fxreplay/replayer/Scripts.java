package dev.fxreplay.replayer;

import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import dev.fxreplay.recorder.ContentFile;
import dev.fxreplay.recorder.ContentFiles;
import dev.fxreplay.replayer.report.Branch;
import dev.fxreplay.replayer.report.Divergence;
import dev.fxreplay.replayer.report.ScriptExcerpt;
import dev.fxreplay.replayer.report.ScriptExcerpt.Edit;
import dev.fxreplay.replayer.report.ScriptExcerpt.Line;
import dev.fxreplay.script.pack.TextFile;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.SourcePosition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Quotes the scripts that a recording carries or that content was loaded from. */
public final class Scripts {
    private static final int EDITS_KEPT = 3;

    /** Comparing two unrelated files takes the square of their length. */
    private static final int LONGEST_COMPARED = 10_000;

    private static final int FILES_COMPARED = 100;

    /** Added to the distance of an edit in another file than the events. */
    private static final int ELSEWHERE = 1_000_000;

    /** The lines from and to those indexes give way to the new ones. */
    private record Hunk(int from, int to, int newFrom, int newTo) {}

    private record Near(int distance, Edit edit) {}

    private Scripts() {}

    /** The line at that position, or null if its file is not at hand. */
    public static @Nullable Line line(ContentFiles content, @Nullable SourcePosition position) {
        for (ContentFile file : content.files()) {
            if (position != null && file.name().equals(position.file())) {
                List<String> lines = linesOf(file);
                int number = position.line();
                return number > 0 && number <= lines.size()
                        ? new Line(file.name(), number, lines.get(number - 1))
                        : null;
            }
        }
        return null;
    }

    /** The lines of the differing events, and the edits that are most likely behind them. */
    public static ScriptExcerpt excerpt(ContentFiles first, ContentFiles second, Divergence divergence) {
        Event place = placeOf(divergence.second());
        List<Near> edits = new ArrayList<>();
        Changes.changedFiles(first, second).stream()
                .sorted(Comparator.comparing(file -> distance(place, file.second(), 0, 0) == ELSEWHERE))
                .limit(FILES_COMPARED)
                .forEach(file -> addEdits(file.first(), file.second(), place, edits));
        edits.sort(Comparator.comparingInt(Near::distance));
        return new ScriptExcerpt(
                line(first, positionOf(divergence.first())),
                line(second, positionOf(divergence.second())),
                edits.stream().limit(EDITS_KEPT).map(Near::edit).toList(),
                edits.size());
    }

    private static @Nullable SourcePosition positionOf(Branch branch) {
        return branch.event() == null ? null : branch.event().position();
    }

    /** The differing event, or else the innermost one around it, that has a position. */
    private static @Nullable Event placeOf(Branch branch) {
        Event place = branch.event();
        for (int i = branch.chain().size() - 1; i >= 0 && (place == null || place.position() == null); i--) {
            place = branch.chain().get(i);
        }
        return place;
    }

    private static void addEdits(
            @Nullable ContentFile first, @Nullable ContentFile second, @Nullable Event place, List<Near> edits) {
        if (first == null || second == null || first.embedded() == null || second.embedded() == null) {
            return;
        }
        List<String> before = linesOf(first);
        List<String> after = linesOf(second);
        if (Math.max(before.size(), after.size()) > LONGEST_COMPARED) {
            return;
        }
        for (Hunk hunk : hunks(before, after)) {
            Edit edit =
                    new Edit(code(first, before, hunk.from, hunk.to), code(second, after, hunk.newFrom, hunk.newTo));
            if (!edit.first().isEmpty() || !edit.second().isEmpty()) {
                edits.add(new Near(distance(place, second, hunk.newFrom + 1, hunk.newTo + 1), edit));
            }
        }
    }

    /** The library gives a replaced line as an insertion and a deletion, which are joined here. */
    private static List<Hunk> hunks(List<String> before, List<String> after) {
        List<Hunk> hunks = new ArrayList<>();
        for (var change : new MyersDiffWithLinearSpace<String>().computeDiff(before, after, null)) {
            Hunk last = hunks.isEmpty() ? null : hunks.get(hunks.size() - 1);
            if (last != null && last.to == change.startOriginal && last.newTo == change.startRevised) {
                hunks.set(hunks.size() - 1, new Hunk(last.from, change.endOriginal, last.newFrom, change.endRevised));
            } else {
                hunks.add(new Hunk(change.startOriginal, change.endOriginal, change.startRevised, change.endRevised));
            }
        }
        return hunks;
    }

    /** The lines in that range that are more than a blank or a comment. */
    private static List<Line> code(ContentFile file, List<String> lines, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(index -> new Line(file.name(), index + 1, lines.get(index)))
                .filter(line -> !line.text().isEmpty() && !line.text().startsWith("//"))
                .toList();
    }

    /** In lines. A callback's position is where its function starts, so nothing above that is near. */
    private static int distance(@Nullable Event event, @Nullable ContentFile file, int start, int end) {
        SourcePosition place = event == null ? null : event.position();
        if (event == null || place == null || file == null || !place.file().equals(file.name())) {
            return ELSEWHERE;
        }
        int above = place.line() - end + 1;
        if (above > 0 && event.kind() == EventKind.CALLBACK) {
            return LONGEST_COMPARED + above;
        }
        return Math.max(0, Math.max(start - place.line(), above));
    }

    private static List<String> linesOf(ContentFile file) {
        byte[] bytes = file.embedded();
        return bytes == null
                ? List.of()
                : TextFile.decode(file.name(), bytes)
                        .text()
                        .lines()
                        .map(String::strip)
                        .toList();
    }
}
