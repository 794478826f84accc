package dev.fxreplay.sim;

import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Wildcard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The effects of one object, or the global ones, bottom first. Its commands and queries are those of the effects manual,
 * in the manual's numbers; {@link Host} has the everyday ones in Java's terms.
 *
 * <p>Where a method takes a pattern and an index, it means the index-th live effect whose name matches the {@link
 * Wildcard}; with a null or empty pattern, the index is the effect's number.
 */
public final class EffectStack extends Places {
    final Host host;
    final @Nullable SimObject object;

    private int highestNumber;
    private boolean highestHasLeft;
    /** The effect that the timer pass is at, while it is in this stack. */
    private int cursor;
    /** Where the latest lookup by number ended: callbacks look themselves up again and again. */
    private int hint;

    EffectStack(Host host) {
        this.host = host;
        this.object = host instanceof SimObject simObject ? simObject : null;
    }

    /** How many effects there are, dead ones included. */
    public int size() {
        return count;
    }

    /** The effect at that place from the bottom, dead or not. */
    public Effect at(int index) {
        return effects[index];
    }

    /** The live effects, bottom first. */
    public List<Effect> live() {
        List<Effect> live = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            if (effects[i].priority != 0) {
                live.add(effects[i]);
            }
        }
        return live;
    }

    /** The effect with that number. A dead one is found until the timer pass has reached it. */
    public @Nullable Effect byNumber(int number) {
        if (hint < count && effects[hint].effectNumber == number) {
            return effects[hint];
        }
        return search(number);
    }

    private @Nullable Effect search(int number) {
        for (int i = 0; i < count; i++) {
            if (effects[i].effectNumber == number) {
                hint = i;
                return effects[i];
            }
        }
        return null;
    }

    /** {@code GetEffect}: by number it finds dead effects too. A maximum priority of 0 is none. */
    public @Nullable Effect find(@Nullable String pattern, int index, int maxPriority) {
        if (pattern == null || pattern.isEmpty()) {
            Effect effect = byNumber(index);
            return effect != null && (maxPriority == 0 || effect.priority <= maxPriority) ? effect : null;
        }
        NameMatcher names = host.door.world.names;
        Symbol mask = names.pattern(pattern);
        int toSkip = index;
        for (int i = 0; i < count && toSkip >= 0; i++) {
            toSkip -= isEligible(effects[i], maxPriority) & names.matches(effects[i].binding.name, mask);
            if (toSkip < 0) {
                return effects[i];
            }
        }
        return null;
    }

    /** {@code GetEffectCount}: a null or empty pattern matches all. */
    public int count(@Nullable String pattern, int maxPriority) {
        NameMatcher names = host.door.world.names;
        Symbol mask = names.pattern(pattern == null || pattern.isEmpty() ? "*" : pattern);
        int found = 0;
        for (int i = 0; i < count; i++) {
            found += isEligible(effects[i], maxPriority) & names.matches(effects[i].binding.name, mask);
        }
        return found;
    }

    /** 1 if the effect lives and is not above the maximum priority, and otherwise 0. */
    private static int isEligible(Effect effect, int maxPriority) {
        int lives = (effect.priority | -effect.priority) >>> 31;
        return maxPriority == 0 || effect.priority <= maxPriority ? lives : 0;
    }

    /** {@code AddEffect}: the number of the new or merged effect, -2 if a merge ended that one, or 0. */
    public int add(
            String name,
            int priority,
            int interval,
            @Nullable SimObject commandTarget,
            @Nullable Id commandId,
            Args parameters) {
        Door door = host.door;
        if (door.isOutside()) {
            Args args = parameters.after(name, priority, interval, commandTarget, commandId);
            return BuiltIn.ADD_EFFECT.submit(host, args).getInt(0);
        }
        return callAdd(name, priority, interval, commandTarget, commandId, parameters, null);
    }

    /**
     * {@code AddEffect} from inside a command or callback, for mechanisms that keep fields of their own on the effect:
     * {@code prepare} sets them before any other effect is asked and before Start.
     */
    public int addPrepared(String name, int priority, int interval, Args parameters, Consumer<Effect> prepare) {
        host.door.checkInside();
        return callAdd(name, priority, interval, null, null, parameters, prepare);
    }

    private int callAdd(
            String name,
            int priority,
            int interval,
            @Nullable SimObject commandTarget,
            @Nullable Id commandId,
            Args parameters,
            @Nullable Consumer<Effect> prepare) {
        Door door = host.door;
        Binding binding = door.world.content().bind(name, commandTarget, commandId);
        door.args().addSymbol(binding.name).addInt(priority).addInt(interval);
        door.moreArgs().add(commandTarget).add(commandId).addArgs(parameters);
        door.beginCall(BuiltIn.ADD_EFFECT.symbol(), host);
        return door.endInt(door.world.adding.add(
                this, binding, priority, interval, commandTarget, commandId, parameters, prepare));
    }

    /** {@code CheckEffect}: 0 if such an effect could be added, -1 if it is vetoed, and otherwise as {@link #add}. */
    public int check(String name, int priority, int interval, Args parameters) {
        Door door = host.door;
        if (door.isOutside()) {
            return BuiltIn.CHECK_EFFECT
                    .submit(host, parameters.after(name, priority, interval))
                    .getInt(0);
        }
        door.args().add(name).addInt(priority).addInt(interval).addArgs(parameters);
        door.beginCall(BuiltIn.CHECK_EFFECT.symbol(), host);
        return door.endInt(door.world.adding.check(this, name, priority, interval, parameters));
    }

    /** {@code RemoveEffect}: whether there was such an effect, even if it refused. A silent removal makes no callback. */
    public boolean remove(@Nullable String pattern, int index, boolean silently) {
        Door door = host.door;
        if (door.isOutside()) {
            return BuiltIn.REMOVE_EFFECT
                    .submit(host, Args.of(pattern, index, silently))
                    .getBool(0);
        }
        argsWith(pattern).addInt(index).addBool(silently);
        door.beginCall(BuiltIn.REMOVE_EFFECT.symbol(), host);
        return door.endBool(door.world.removing.remove(find(pattern, index, 0), silently));
    }

    /** {@code ChangeEffect}: renames an effect; an interval of 0 or more also replaces its own, and resets its age. */
    public boolean change(@Nullable String pattern, int index, String newName, int newInterval) {
        Door door = host.door;
        if (door.isOutside()) {
            return BuiltIn.CHANGE_EFFECT
                    .submit(host, Args.of(pattern, index, newName, newInterval))
                    .getBool(0);
        }
        argsWith(pattern).addInt(index).add(newName).addInt(newInterval);
        door.beginCall(BuiltIn.CHANGE_EFFECT.symbol(), host);
        return door.endBool(door.world.adding.change(find(pattern, index, 0), newName, newInterval));
    }

    private Tuple argsWith(@Nullable String pattern) {
        Tuple args = host.door.args();
        return pattern == null ? args.add(null) : args.addSymbol(host.door.world.names.pattern(pattern));
    }

    /** {@code EffectCall}: makes a callback by name to the effect with that number, dead or not. */
    public @Nullable Object call(int number, String callback, Args args) {
        if (host.door.isOutside()) {
            return BuiltIn.EFFECT_CALL
                    .submit(host, args.after(number, callback))
                    .get(0);
        }
        Effect effect = byNumber(number);
        return effect == null || callback.isEmpty() ? null : Callbacks.custom(effect, callback, args);
    }

    /** Makes a dead effect, just below the lowest whose absolute priority is at least {@code priority}. */
    Effect insert(Binding binding, int priority) {
        if (count == Limits.EFFECTS_PER_STACK) {
            throw ScriptError.overBudget("a stack holds at most " + Limits.EFFECTS_PER_STACK + " effects");
        }
        int index = 0;
        while (index < count && Math.abs(effects[index].priority) < priority) {
            index++;
        }
        Effect effect = new Effect(this, nextNumber(), binding);
        place(effect, index);
        effect.announce();
        relink(index);
        relink(index + 1);
        effect.resetAge();
        return effect;
    }

    void place(Effect effect, int index) {
        putAt(index, effect);
        highestNumber = Math.max(highestNumber, effect.effectNumber);
        hint = index;
        // Only the timer pass reads the cursor, so most of the time a branch on it would be mispredicted.
        cursor += (index - cursor - 1) >>> 31;
    }

    /** Takes an effect out of the stack. */
    void unlink(Effect effect) {
        int index = effect.index();
        effect.leave();
        removeAt(index);
        cursor -= (index - cursor - 1) >>> 31;
        relink(index);
        highestHasLeft |= effect.effectNumber == highestNumber;
    }

    private int nextNumber() {
        if (highestHasLeft) {
            highestHasLeft = false;
            highestNumber = 0;
            for (int i = 0; i < count; i++) {
                highestNumber = Math.max(highestNumber, effects[i].effectNumber);
            }
        }
        return highestNumber + 1;
    }

    private void relink(int index) {
        if (index < count) {
            effects[index].setBelow(index == 0 ? null : effects[index - 1]);
        }
    }

    /** Drops all effects without callbacks. */
    void clear() {
        while (count > 0) {
            unlink(effects[count - 1]);
        }
    }

    /** The latest frame whose timer pass has reached the effect's place. */
    int lastPass(Effect effect) {
        Scheduler scheduler = host.door.world.scheduler;
        if (scheduler.isRunningTimersOf(host)) {
            return effect.index() <= cursor ? scheduler.frame : scheduler.frame - 1;
        }
        return scheduler.lastPass(host, Scheduler.TIMERS);
    }

    /** Books the timer pass's visits, after the effect has started, died or changed its interval. */
    void schedule(Effect effect) {
        if (effect.isDropped()) {
            return;
        }
        long next = lastPass(effect) + 1L;
        long period = effect.priority == 0 ? 0 : Math.abs((long) effect.interval);
        if (period != 0) {
            long age = next - effect.since;
            next += age <= period ? period - age : Math.floorMod(-age, period);
        } else if (effect.priority != 0) {
            next = Scheduler.NEVER;
        }
        replaceMarks(effect.index(), DUE, 0);
        host.door.world.scheduler.book(effect, next, (int) Math.min(period, Scheduler.NEVER));
    }

    /** Gives this frame's timer pass work at the effect, and returns the host that needs a turn for that. */
    Host markDue(Effect effect) {
        replaceMarks(effect.index(), 0, DUE);
        return host;
    }

    /** The timer pass: sweeps dead effects and fires due timers, bottom up. */
    void runTimers(int frame) {
        for (int index = firstMarked(DUE, 0); index >= 0; index = firstMarked(DUE, cursor + 1)) {
            cursor = index;
            replaceMarks(index, DUE, 0);
            visit(effects[index], frame);
        }
    }

    private void visit(Effect effect, int frame) {
        if (effect.priority == 0) {
            host.door.beginUpkeep();
            unlink(effect);
            host.door.endUpkeep();
            return;
        }
        EffectHandler timer = effect.binding.timer;
        if (timer == null || Callbacks.timer(effect, timer, frame - effect.since) == EffectHandler.DENY) {
            host.door.world.removing.expire(effect);
        }
    }

    /** Tells {@link #byNumber} whose callback is about to run. */
    void expect(Effect effect) {
        hint = effect.index();
    }
}
