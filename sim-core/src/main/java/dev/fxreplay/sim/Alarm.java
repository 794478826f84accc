package dev.fxreplay.sim;

import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.Symbol;
import java.util.function.Consumer;

/**
 * A callback that an object, or the globals, can ask for in a later frame; see {@link Host#setAlarm}. Register it with
 * the content. It costs nothing until it rings, and rings once: to repeat, set it again. Within a phase, alarms ring in
 * the order of their registration.
 */
public final class Alarm {
    /** When in a host's turn an alarm rings. */
    public enum Phase {
        BEFORE_EFFECTS,
        AFTER_EFFECTS
    }

    final Symbol name;
    final IntField frame;
    final Phase phase;
    final Command.Handler handler;

    public Alarm(String name, Phase phase, Consumer<Host> handler) {
        this.name = Symbol.of(name);
        this.frame = IntField.named("alarm." + name);
        this.phase = phase;
        this.handler = (host, args) -> {
            host.setAlarm(this, 0);
            handler.accept(host);
            return null;
        };
    }
}
