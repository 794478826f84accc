package dev.fxreplay.replayer.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the scripts of both sides say where the runs part.
 *
 * @param first the line of the first side's differing event, if it has one and the script is at hand
 * @param edits those between the two sides' files that lie nearest to the differing events, the nearest first
 * @param editCount how many edits there are in all
 */
public record ScriptExcerpt(@Nullable Line first, @Nullable Line second, List<Edit> edits, int editCount) {
    public static final ScriptExcerpt NONE = new ScriptExcerpt(null, null, List.of(), 0);

    /** A line of a content file, counted from 1, without its indentation. */
    public record Line(String file, int number, String text) {
        /** Such as {@code spells.c:12}. */
        public String place() {
            return EventText.plain(file) + ":" + number;
        }

        /** The text, fit for a terminal. */
        public String shown() {
            return EventText.plain(text.replace('\t', ' '));
        }
    }

    /** Neighbouring lines of the first side, and what the second has in their place. */
    public record Edit(List<Line> first, List<Line> second) {}
}
