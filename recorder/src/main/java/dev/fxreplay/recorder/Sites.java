package dev.fxreplay.recorder;

import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.SourcePosition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers the source positions that a recording's frames mention, for any thread. */
final class Sites implements SourceMap {
    private final List<SourcePosition> positions = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();

    synchronized int siteOf(SourcePosition position) {
        // A record's own hashCode costs a cold JVM tens of milliseconds.
        String key = String.join(
                "\0",
                position.file(),
                position.function(),
                Integer.toString(position.line()),
                Integer.toString(position.column()));
        Integer known = numbers.putIfAbsent(key, positions.size() + 1);
        if (known != null) {
            return known;
        }
        positions.add(position);
        return positions.size();
    }

    @Override
    public synchronized @Nullable SourcePosition position(int site) {
        return site >= 1 && site <= positions.size() ? positions.get(site - 1) : null;
    }
}
