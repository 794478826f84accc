package dev.fxreplay.replayer.golden;

import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Symbol;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The distinct effect callbacks of one replay. */
final class CallbackLog implements EventSink {
    /** The site is the callback's own for the six that the simulator makes, and its caller's for any other. */
    record Call(String effect, String callback, int site) {}

    final Set<Call> calls = new HashSet<>();

    @Override
    public void begin(
            EventKind kind, Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args, int site) {
        if (kind == EventKind.CALLBACK && effectName != null) {
            calls.add(new Call(effectName.name(), name.name(), site));
        }
    }
}
