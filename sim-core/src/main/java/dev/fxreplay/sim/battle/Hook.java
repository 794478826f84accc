package dev.fxreplay.sim.battle;

import dev.fxreplay.sim.value.Symbol;

/** The moments at which a weapon or a combat style has a say. */
public enum Hook {
    /** The attacker's weapon, then style, before the harm. If either answers true, the default harm is left out. */
    DAMAGE("BattleDamage"),
    /** The attacker's weapon, then style, after the harm. The answer is ignored. */
    ATTACKED("BattleAttacked"),
    /** The attacker's style, then weapon. True ends the chain and leaves out the message. */
    MISS("BattleMiss"),
    /** The defender's style, where true takes over the block; later the weapon, where true leaves out the message. */
    BLOCK("BattleBlock");

    @SuppressWarnings("ImmutableEnumChecker") // A record of a string and a number.
    private final Symbol symbol;

    Hook(String name) {
        symbol = Symbol.of(name);
    }

    /** The name in events, and of the script function. */
    public Symbol symbol() {
        return symbol;
    }
}
