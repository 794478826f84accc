package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.StartReason;
import dev.fxreplay.sim.StopReason;
import dev.fxreplay.sim.value.Symbol;
import org.jspecify.annotations.Nullable;

/** An open input, call or callback, and on whose behalf it runs. The {@link Watcher} reuses these. */
final class Scope {
    Symbol name = Symbol.of("");
    int object;
    int site;

    @Nullable
    Spell spell;

    /** The effect whose callback this is, or runs in. */
    @Nullable
    LiveEffect effect;

    @Nullable
    Callback callback;

    /** The reason of a Start or Stop. */
    int reason;

    /** Whether this is that callback itself, not something inside it. */
    boolean isCallback;

    /** Whether this is the command to kill. */
    boolean isKill;

    /** Whether the passing of time set it off. */
    boolean timed;

    /** Whether it runs inside an Effect callback. */
    boolean asked;

    /** The priority in an {@code AddEffect} or {@code CheckEffect}. */
    int priority;

    void inherit(Scope outer) {
        spell = outer.spell;
        effect = outer.effect;
        callback = outer.callback;
        reason = outer.reason;
        timed = outer.timed;
        asked = outer.asked;
        isCallback = false;
        isKill = false;
    }

    /** From here on, code runs for that spell and outside any effect. */
    void handOver(@Nullable Spell owner) {
        spell = owner;
        effect = null;
        callback = null;
    }

    boolean isStop(StopReason why) {
        return callback == Callback.STOP && reason == why.code();
    }

    boolean isFirstStart() {
        return callback == Callback.START && reason == StartReason.ADDED.code();
    }

    boolean isTemporary() {
        return isStop(StopReason.SUSPENDED) || (callback == Callback.START && !isFirstStart());
    }

    Culprit culprit(int at, Mend mend) {
        return new Culprit(spell, effect == null ? null : effect.name(), at, mend);
    }
}
