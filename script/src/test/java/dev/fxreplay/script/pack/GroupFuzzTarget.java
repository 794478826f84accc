package dev.fxreplay.script.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** A Jazzer target: no packed group may raise anything but a ContentException. docs/content.md has the command. */
public final class GroupFuzzTarget {
    private GroupFuzzTarget() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        for (byte[] file : List.of(bytes, Groups.compress(bytes))) {
            try {
                Pack.read(Entry.inMemory(List.of("A.c4d"), Map.of("A.c4d", file)), Set.of());
            } catch (ContentException refused) {
                assertThat(refused.getMessage()).startsWith("A.c4d");
            }
        }
    }
}
