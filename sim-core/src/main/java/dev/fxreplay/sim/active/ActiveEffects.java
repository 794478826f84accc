package dev.fxreplay.sim.active;

import dev.fxreplay.sim.EffectStack;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.ScriptError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One object's list of effects: any number of passive ones and at most one active, oldest first. Each change is a
 * command, so from outside a callback it is an input.
 */
public final class ActiveEffects {
    /** Effects that may be attached while all are being removed. */
    public static final int REPLACEMENTS_PER_REMOVE_ALL = 1000;

    /** Effects of this priority ask and suspend no others. */
    private static final int PRIORITY = 1;

    /** The objects whose active effect is making way for another. */
    private static final class Replacing {
        final List<SimObject> entities = new ArrayList<>();
    }

    private final SimObject entity;

    private ActiveEffects(SimObject entity) {
        this.entity = entity;
    }

    public static ActiveEffects of(SimObject entity) {
        return new ActiveEffects(entity);
    }

    /** Interrupts the active effect, and attaches a new one. Empty if that did not outlast its start. */
    public Optional<ActiveEffect> setActive(ActiveType type, @Nullable Object... parameters) {
        return setActive(type.create(parameters));
    }

    /** As {@link #setActive(ActiveType, Object...)}, for an effect that may have a duration. */
    public Optional<ActiveEffect> setActive(PendingEffect effect) {
        return attached(ActiveCommand.SET_ACTIVE.issue(entity, effect.take()));
    }

    /** Attaches a passive effect, beside any others of its type. Empty if it did not outlast its start. */
    public Optional<ActiveEffect> addPassive(ActiveType type, @Nullable Object... parameters) {
        return addPassive(type.create(parameters));
    }

    /** As {@link #addPassive(ActiveType, Object...)}, for an effect that may have a duration. */
    public Optional<ActiveEffect> addPassive(PendingEffect effect) {
        return attached(ActiveCommand.ADD_PASSIVE.issue(entity, effect.take()));
    }

    private Optional<ActiveEffect> attached(@Nullable Object number) {
        return Optional.ofNullable(number instanceof Integer known ? byNumber(known) : null);
    }

    /** Ends the oldest effect of exactly that type. False if there is none. */
    public boolean remove(ActiveType type, boolean interrupt) {
        return Boolean.TRUE.equals(ActiveCommand.END.issue(entity, Args.of(type.name(), interrupt)));
    }

    /** Interrupts the oldest effect until none is left. */
    public void removeAll() {
        ActiveCommand.END_ALL.issue(entity, Args.NONE);
    }

    /** Deletes the object at the end of the tick, which interrupts its effects. */
    public void destroyLater() {
        ActiveCommand.DESTROY_LATER.issue(entity, Args.NONE);
    }

    /** Says whether the object is a player's character. Only those take locks. */
    public void setPlayer(boolean player) {
        ActiveCommand.MAKE_PLAYER.issue(entity, Args.of(player));
    }

    /** Movement input: sets the speed, in tenths of a pixel a frame. False if a lock made the object ignore it. */
    public boolean steer(int speedX, int speedY) {
        return Boolean.TRUE.equals(ActiveCommand.STEER.issue(entity, Args.of(speedX, speedY)));
    }

    /** The effects, oldest first. Later changes do not show in this list. */
    public List<ActiveEffect> all() {
        EffectStack stack = entity.effects();
        List<ActiveEffect> all = new ArrayList<>(4);
        // Among equal priorities a newcomer goes to the bottom.
        for (int i = stack.size() - 1; i >= 0; i--) {
            ActiveEffect effect = stack.at(i).priority() == PRIORITY ? ActiveEffect.of(stack.at(i)) : null;
            if (effect != null) {
                all.add(effect);
            }
        }
        return all;
    }

    public Optional<ActiveEffect> active() {
        return first(ActiveEffect::isActive);
    }

    public boolean has(ActiveType type) {
        return find(type.name(), false).isPresent();
    }

    /** The oldest effect of exactly that type. */
    public Optional<ActiveEffect> get(ActiveType type) {
        return find(type.name(), false);
    }

    /** The oldest effect of exactly that type; failing that, and if asked, the oldest of a subtype. A name that no type has is a script error. */
    public Optional<ActiveEffect> find(String type, boolean orSubtype) {
        ActiveTypes.require(entity.world().content(), type);
        Optional<ActiveEffect> exact = first(effect -> effect.type().name().equals(type));
        return exact.isPresent() || !orSubtype
                ? exact
                : first(effect -> effect.type().isA(type));
    }

    private Optional<ActiveEffect> first(Predicate<ActiveEffect> wanted) {
        for (ActiveEffect effect : all()) {
            if (wanted.test(effect)) {
                return Optional.of(effect);
            }
        }
        return Optional.empty();
    }

    /** How many effects hold the player still. */
    public int freezeLocks() {
        return count(ActiveEffect.HOLDS_FREEZE);
    }

    /** How many effects have disabled the player's movement input. */
    public int inputLocks() {
        return count(ActiveEffect.HOLDS_INPUT_LOCK);
    }

    private int count(BoolField lock) {
        int count = 0;
        for (ActiveEffect effect : all()) {
            count += effect.state().get(lock) ? 1 : 0;
        }
        return count;
    }

    @Nullable
    ActiveEffect byNumber(int number) {
        ActiveEffect effect = ActiveEffect.of(entity.effects().byNumber(number));
        return effect == null || effect.hasEnded() ? null : effect;
    }

    /** Returns the new effect's number, or 0 if it did not outlast its start. A duration of 0 is none. */
    int attach(boolean active, String typeName, int millis, Args parameters) {
        ActiveType type = ActiveTypes.require(entity.world().content(), typeName);
        if (millis < 0) {
            throw new ScriptError("a duration must be above 0, not " + millis + " ms");
        } else if (active) {
            makeWay(type);
        }
        String name = (active ? ActiveTypes.ACTIVE : ActiveTypes.PASSIVE) + typeName;
        ActiveEffect effect = byNumber(entity.effects().addPrepared(name, PRIORITY, 0, parameters, fresh -> {
            fresh.set(ActiveEffect.START, entity.world().frame());
            if (millis > 0) {
                new ActiveEffect(fresh, type).setDeadline(millis);
            }
        }));
        if (effect == null) {
            return 0;
        }
        effect.takeLocks();
        Passes.enter(effect);
        return effect.number();
    }

    private void makeWay(ActiveType next) {
        List<SimObject> replacing = entity.world().scratch(Replacing.class, Replacing::new).entities;
        if (replacing.contains(entity)) {
            throw new ScriptError("cannot make " + next + " the active effect of " + entity
                    + " from the end of one that is being replaced; do that only when interrupt is false");
        }
        Optional<ActiveEffect> current = active();
        if (current.isPresent()) {
            replacing.add(entity);
            try {
                current.get().end(true);
            } finally {
                replacing.remove(entity);
            }
        }
    }

    void endAll() {
        int allowed = all().size() + REPLACEMENTS_PER_REMOVE_ALL;
        for (List<ActiveEffect> left = all(); !left.isEmpty(); left = all()) {
            for (ActiveEffect effect : left) {
                if (effect.hasEnded()) {
                    continue;
                } else if (allowed-- == 0) {
                    throw ScriptError.overBudget("ending the effects of " + entity + " keeps attaching more, such as "
                            + effect.type() + "; the limit is " + REPLACEMENTS_PER_REMOVE_ALL);
                }
                effect.end(true);
            }
        }
    }
}
