package dev.fxreplay.sim;

import dev.fxreplay.sim.value.Args;
import org.jspecify.annotations.Nullable;

/** Two effects that every match has, for testing other effects. Add them by name, like any other. */
public final class Probes {
    /** Does nothing. Adding it and removing it each suspend the effects above. */
    public static final String NEUTRAL = "IntNeutralProbe";

    /** Vetoes every newcomer below it, except those named {@code Int*}. */
    public static final String VETO = "IntVetoProbe";

    private Probes() {}

    static @Nullable EffectHandler handler(String name) {
        return switch (name) {
            case NEUTRAL -> callback -> callback == Callback.START;
            case VETO -> new Veto();
            default -> null;
        };
    }

    private static final class Veto implements EffectHandler {
        @Override
        public boolean handles(Callback callback) {
            return callback == Callback.EFFECT;
        }

        @Override
        public int effect(Effect effect, String newName, int newNumber, Args parameters) {
            return newName.startsWith("Int") ? 0 : DENY;
        }
    }
}
