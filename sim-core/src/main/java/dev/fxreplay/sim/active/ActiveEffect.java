package dev.fxreplay.sim.active;

import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.Effect;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.Ticks;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Symbol;
import org.jspecify.annotations.Nullable;

/** An attached active or passive effect. This is a view: all its state is in the simulator. */
public final class ActiveEffect {
    /** The frame of attachment. */
    static final IntField START = IntField.named("active.start", -1);

    /** The frame of expiry, or 0. */
    static final IntField DEADLINE = IntField.named("active.deadline");

    /** Whether its end is no interruption. */
    private static final BoolField FINISHED = BoolField.named("active.finished");

    private static final BoolField WANTS_FREEZE = BoolField.named("active.wantsFreeze");
    private static final BoolField WANTS_INPUT_LOCK = BoolField.named("active.wantsInputLock");

    // A lock counts while its effect lives, so no way of ending can leak one.
    static final BoolField HOLDS_FREEZE = BoolField.named("active.holdsFreeze");
    static final BoolField HOLDS_INPUT_LOCK = BoolField.named("active.holdsInputLock");

    private static final Symbol UPDATE = Symbol.of("Update");
    private static final Symbol LATE_UPDATE = Symbol.of("LateUpdate");
    private static final Symbol END = Symbol.of("End");

    private final Effect effect;
    private final ActiveType type;

    ActiveEffect(Effect effect, ActiveType type) {
        this.effect = effect;
        this.type = type;
    }

    /** The view of a stack's effect, ended or not; null if it is neither an active nor a passive effect. */
    public static @Nullable ActiveEffect of(@Nullable Effect effect) {
        if (effect == null || effect.get(START) < 0) {
            return null;
        }
        ActiveType type = ActiveTypes.ofEffect(effect.world().content(), effect.name());
        return type == null ? null : new ActiveEffect(effect, type);
    }

    public ActiveType type() {
        return type;
    }

    /** Holds this instance's own fields. */
    public Effect state() {
        return effect;
    }

    /** Its number in the object's stack. */
    public int number() {
        return effect.number();
    }

    public SimObject entity() {
        return effect.target();
    }

    /** The entity if it is a player's character, and null for an NPC. */
    public @Nullable SimObject player() {
        return entity().get(Body.PLAYER) ? entity() : null;
    }

    /** Whether it was attached as the active effect, and not as a passive one. */
    public boolean isActive() {
        return effect.name().startsWith(ActiveTypes.ACTIVE);
    }

    public boolean hasEnded() {
        return effect.isDead();
    }

    public int startFrame() {
        return effect.get(START);
    }

    public int elapsedTicks() {
        return effect.world().frame() - startFrame();
    }

    public double elapsedSeconds() {
        return elapsedTicks() * Ticks.SECONDS;
    }

    /** Never negative, and 0 without a duration. */
    public int remainingTicks() {
        return Math.max(0, effect.get(DEADLINE) - effect.world().frame());
    }

    public double remainingSeconds() {
        return remainingTicks() * Ticks.SECONDS;
    }

    /** Makes it expire that long after its start, rounded up to ticks. */
    public void setDuration(double seconds) {
        ActiveCommand.SET_DURATION.issue(entity(), Args.of(number(), toMillis(seconds)));
    }

    static int toMillis(double seconds) {
        if (!(seconds > 0)) {
            throw new IllegalArgumentException("a duration must be above 0, not " + seconds);
        }
        return Ticks.toMillis(Ticks.ofSeconds(seconds));
    }

    /** Asks, during the start, to hold a player still: no input, and no speed. Setting the position still works. */
    public void freezePlayer() {
        effect.set(WANTS_FREEZE, true);
    }

    /** Asks, during the start, to ignore a player's movement input. Content can still set the speed. */
    public void disableMovementInputs() {
        effect.set(WANTS_INPUT_LOCK, true);
    }

    /** Ends the effect. False if it had ended already. */
    public boolean remove(boolean interrupt) {
        return !hasEnded() && Boolean.TRUE.equals(ActiveCommand.END.issue(entity(), Args.of(number(), interrupt)));
    }

    void setDeadline(int millis) {
        if (millis <= 0) {
            throw new ScriptError("a duration must be above 0, not " + millis + " ms");
        }
        effect.set(DEADLINE, startFrame() + Ticks.ofMillis(millis));
    }

    boolean isDue() {
        int deadline = effect.get(DEADLINE);
        return deadline != 0 && effect.world().frame() >= deadline;
    }

    void takeLocks() {
        if (player() != null) {
            effect.set(HOLDS_FREEZE, effect.get(WANTS_FREEZE));
            effect.set(HOLDS_INPUT_LOCK, effect.get(WANTS_INPUT_LOCK));
        }
    }

    void runStart(Args parameters) {
        if (type.start != null) {
            type.start.body().accept(this, parameters);
        }
    }

    void runUpdate() {
        run(UPDATE, type.update);
    }

    void runLateUpdate() {
        run(LATE_UPDATE, type.lateUpdate);
    }

    private void run(Symbol name, ActiveType.@Nullable Hook<ActiveType.Update> hook) {
        if (hook != null) {
            effect.callback(name, hook.site(), Args.NONE, (self, args) -> {
                hook.body().update(this, Ticks.SECONDS);
                return null;
            });
        }
    }

    /** Removes the effect from its stack, whose Stop callback runs the end. */
    void end(boolean interrupt) {
        effect.set(FINISHED, !interrupt);
        effect.remove();
    }

    void runEnd() {
        boolean interrupt = !effect.get(FINISHED);
        ActiveType.Hook<ActiveType.End> hook = type.end;
        if (hook != null) {
            effect.callback(END, hook.site(), Args.of(interrupt), (self, args) -> {
                hook.body().end(this, interrupt);
                return null;
            });
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ActiveEffect view && view.effect == effect;
    }

    @Override
    public int hashCode() {
        return 31 * entity().number() + number();
    }

    @Override
    public String toString() {
        return effect.toString();
    }
}
