package dev.fxreplay.sim;

import dev.fxreplay.sim.value.Args;
import org.jspecify.annotations.Nullable;

/**
 * The callbacks of one kind of effect, in the numbers of the effects manual. Script engines implement this; Java
 * effects are easier to write with {@link EffectType}. A handler holds no state, and may serve many worlds at once.
 */
public interface EffectHandler {
    /** Vetoes a newcomer, refuses to start or stop, or ends the effect after Timer or Add. */
    int DENY = -1;
    /** From {@link #effect}: takes the newcomer over. */
    int MERGE = -2;
    /** From {@link #effect}: takes the newcomer over, with the effects above suspended meanwhile. */
    int MERGE_SUSPENDING = -3;

    /** Whether the effect has that callback, which the rules ask in several places. Others are never called. */
    boolean handles(Callback callback);

    /** Where the callback is written, for the {@code SourceMap}. */
    default int site(Callback callback) {
        return 0;
    }

    /** The reason is a {@link StartReason}'s code; only a first start has parameters. */
    default int start(Effect effect, int reason, Args parameters) {
        return 0;
    }

    /** The reason is a {@link StopReason}'s code. */
    default int stop(Effect effect, int reason) {
        return 0;
    }

    default int timer(Effect effect, int age) {
        return 0;
    }

    /** Judges a lower newcomer. Its number is 0 for a mere check, and under {@link Rules#LEGACYCLONK}. */
    default int effect(Effect effect, String newName, int newNumber, Args parameters) {
        return 0;
    }

    default int add(Effect effect, String newName, int newInterval, Args parameters) {
        return 0;
    }

    /** Returns the new amount. The cause is a {@link DamageCause}'s code. */
    default int damage(Effect effect, int amount, int cause, int player) {
        return amount;
    }

    /** The callback that {@link Effect#call} reaches by that name, such as {@code Info}; null if there is none. */
    default @Nullable Custom custom(String name) {
        return null;
    }

    /** A callback of the content's own. */
    interface Custom {
        @Nullable
        Object call(Effect effect, Args args);
    }

    /** Finds handlers by effect name. */
    interface Resolver {
        /** The scope is the definition of the effect's command target or command id, or null if it has neither. */
        @Nullable
        EffectHandler resolve(String name, @Nullable Definition scope);
    }
}
