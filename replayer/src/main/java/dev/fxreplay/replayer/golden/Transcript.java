package dev.fxreplay.replayer.golden;

import dev.fxreplay.recorder.Detail;
import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.RecordedFrame;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.report.EventText;
import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.event.EventKind;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * A recording as text for {@code git diff}. It needs no content, and leaves out what would make lines differ for no change
 * in behaviour: source positions, paths, and the hashes of most frames.
 */
public final class Transcript {
    private static final int FRAMES_BETWEEN_HASHES = 100;

    private Transcript() {}

    /** Gives the settings, the events or for a compact recording the inputs, and the ending. */
    public static void write(Path path, Consumer<String> lines) {
        try (Timeline timeline = Timeline.open(path, new ContentFinder())) {
            Recording recording = timeline.recording();
            Header header = recording.header();
            lines.accept("seed " + header.settings().seed());
            lines.accept("rules " + name(header.settings().rules()));
            lines.accept("detail " + name(header.detail()));
            if (header.detail() == Detail.COMPACT) {
                writeCompact(recording, lines);
            } else {
                timeline.eventsWithState(recording.firstFrame(), recording.lastFrame(), (event, state) -> {
                    if (event.kind() != EventKind.FRAME_END) {
                        lines.accept(event.frame() + "  " + EventText.indented(state.withEffectName(event), state));
                    }
                });
            }
            Ending ending = recording.ending();
            lines.accept("ends after frame " + recording.lastFrame() + ": "
                    + (ending == null ? "incomplete" : name(ending.reason())));
            if (recording.lastFrame() >= recording.firstFrame()) {
                lines.accept("hash of all events "
                        + hex(recording.frame(recording.lastFrame()).chainHash()));
            }
        }
    }

    private static void writeCompact(Recording recording, Consumer<String> lines) {
        for (RecordedFrame frame : recording.frames()) {
            frame.inputs().forEach(input -> lines.accept(MatchFile.line(input)));
            if (frame.number() % FRAMES_BETWEEN_HASHES == 0) {
                lines.accept(frame.number() + "  state " + hex(frame.stateHash()));
            }
        }
    }

    private static String hex(long hash) {
        return HexFormat.of().toHexDigits(hash);
    }

    private static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
