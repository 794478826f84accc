package dev.fxreplay.sim;

import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.MatchAborted;
import dev.fxreplay.sim.value.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * A command of the content's own, issued with {@link Host#call}. Like the built-in ones it is journalled with its
 * arguments and result: as an input when it comes from outside, for which it must be registered with the content, and as
 * a call when it comes from a callback.
 */
public final class Command {
    /** What a command or callback does. It keeps all its state in fields. */
    public interface Handler {
        /** Returns a value, or null. */
        @Nullable
        Object run(Host target, Args args);
    }

    private final Symbol symbol;
    private final Handler handler;

    public Command(String name, Handler handler) {
        this.symbol = Symbol.of(name);
        this.handler = handler;
    }

    public String name() {
        return symbol.name();
    }

    Symbol symbol() {
        return symbol;
    }

    @Nullable
    Object run(Host target, Args args) {
        return run(symbol, handler, target, args);
    }

    static @Nullable Object run(Symbol name, Handler handler, Host target, Args args) {
        try {
            return handler.run(target, args);
        } catch (RuntimeException thrown) {
            throw MatchAborted.from(name.name(), thrown);
        }
    }
}
