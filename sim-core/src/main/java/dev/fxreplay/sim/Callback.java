package dev.fxreplay.sim;

import dev.fxreplay.sim.value.Symbol;

/** The callbacks that the simulator makes to effects. Each lists the arguments of its event. */
public enum Callback {
    /** The {@link StartReason}'s code; at a first start, then the effect's parameters. */
    START("Start"),
    /** The {@link StopReason}'s code. */
    STOP("Stop"),
    /** The effect's age. */
    TIMER("Timer"),
    /** The newcomer's name, number and parameters. */
    EFFECT("Effect"),
    /** The newcomer's name, interval and parameters. */
    ADD("Add"),
    /** The amount, the {@link DamageCause}'s code and the player behind it. */
    DAMAGE("Damage");

    @SuppressWarnings("ImmutableEnumChecker") // A record of a string and a number.
    private final Symbol symbol;

    Callback(String name) {
        symbol = Symbol.of(name);
    }

    /** The name in events, and the ending of the script function. */
    public Symbol symbol() {
        return symbol;
    }
}
