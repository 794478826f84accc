package dev.fxreplay.script.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.script.pack.ContentException;
import dev.fxreplay.script.pack.TextFile;

/** A Jazzer target: a text is refused with its line, or is written back without loss. docs/content.md has the command. */
public final class MatchFuzzTarget {
    private MatchFuzzTarget() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        MatchFile match;
        try {
            match = MatchFile.parse(TextFile.decode("m", bytes));
        } catch (ContentException refused) {
            assertThat(refused.getMessage()).containsPattern("^m:\\d+: ");
            return;
        }
        assertThat(MatchFile.parse(TextFile.decode("m", new TextFile("m", match.text()).bytes())))
                .isEqualTo(match);
    }
}
