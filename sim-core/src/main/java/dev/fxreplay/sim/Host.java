package dev.fxreplay.sim;

import dev.fxreplay.sim.AddResult.Outcome;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Symbol;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What effects can be on: an object, or the world's {@link World#globals}. A command issued here from outside any
 * callback is an input of the coming frame, so whatever a program does to a world can be replayed.
 */
public class Host extends Entity {
    private final EffectStack effects;

    /** Hosts take their turns by this. */
    long order = Scheduler.GLOBALS_ORDER;
    /** The earliest frame that an alarm is set for. */
    int alarmFrame = Scheduler.NEVER;

    /** What {@link Turns} knows it by, or 0. */
    int ticket;

    /** Whether it waits there in the heap. */
    boolean isQueued;

    Host(Door door, int number) {
        super(door, number, 0);
        effects = new EffectStack(this);
    }

    /** The object's number, which a match never uses twice; 0 for the globals. */
    public final int number() {
        return objectNumber;
    }

    public final EffectStack effects() {
        return effects;
    }

    /** This as an object, for a command that makes no sense on the world; otherwise a {@link ScriptError}. */
    public final SimObject asObjectFor(String command) {
        if (this instanceof SimObject object) {
            return object;
        }
        throw new ScriptError(command + " needs an object as its target");
    }

    /** Adds an effect. With an interval above 0 its timer fires that often; without a timer it then ends. */
    public final AddResult addEffect(String name, int priority, int interval, @Nullable Object... parameters) {
        Adding adding = door.world.adding;
        adding.lastOutcome = Outcome.FAILED;
        int number = effects.add(name, priority, interval, null, null, Args.of(parameters));
        boolean lives = adding.lastOutcome == Outcome.ADDED || adding.lastOutcome == Outcome.MERGED;
        if (lives && number == 0) {
            // An error cut the call short; the outcome is that of one inside it.
            return new AddResult(Outcome.FAILED, null);
        }
        return new AddResult(adding.lastOutcome, lives ? effects.byNumber(number) : null);
    }

    /** Adds an effect with the priority and interval of its type. */
    public final AddResult addEffect(EffectType type, @Nullable Object... parameters) {
        door.world.content().checkRegistered(type);
        return addEffect(type.name(), type.priority(), type.interval(), parameters);
    }

    /** The lowest live effect whose name matches the pattern. */
    public final Optional<Effect> effect(String pattern) {
        return Optional.ofNullable(effects.find(pattern, 0, 0));
    }

    /** Removes the lowest live effect whose name matches the pattern, unless it refuses. False if there is none. */
    public final boolean removeEffect(String pattern) {
        return effects.remove(pattern, 0, false);
    }

    /** Issues a command of the content's own, with this as its target. */
    public final @Nullable Object call(Command command, @Nullable Object... args) {
        return call(command, Args.of(args));
    }

    /** Issues a command of the content's own, with this as its target. */
    public final @Nullable Object call(Command command, Args args) {
        if (door.isOutside()) {
            door.world.content().checkRegistered(command);
            return door.world.submit(command.name(), this, args);
        }
        door.args().addArgs(args);
        door.beginCall(command.symbol(), this);
        return door.endValue(command.run(this, args));
    }

    /**
     * Runs content's code as a callback event, for mechanisms built on the simulator. A {@link ScriptError} in it is
     * reported, and gives null.
     */
    public final @Nullable Object callback(Symbol name, Args args, Command.Handler body) {
        return callback(name, door.site, args, body);
    }

    /** As {@link #callback(Symbol, Args, Command.Handler)}, for code that is written at that site. */
    public final @Nullable Object callback(Symbol name, int site, Args args, Command.Handler body) {
        door.checkInside();
        int level = door.level();
        try {
            door.args().addArgs(args);
            door.begin(EventKind.CALLBACK, name, this, null, site);
            return door.endValue(Command.run(name, body, this, args));
        } catch (ScriptError error) {
            door.recover(level, error);
            return null;
        }
    }

    /** Gives the host engine something to show or play. A cue is compared in replays, but changes no state. */
    public final void cue(Symbol name, Args args) {
        door.args().addArgs(args);
        door.cue(name, this);
        door.world.deliverCue(name, this, args);
    }

    /** Makes the alarm ring in that frame, or in the first after it whose phase is still ahead. 0 clears it. */
    public final void setAlarm(Alarm alarm, int frame) {
        door.world.content().checkRegistered(alarm);
        set(alarm.frame, frame);
        scheduleAlarms();
    }

    /** The frame that the alarm is set for, or 0. */
    public final int alarm(Alarm alarm) {
        return get(alarm.frame);
    }

    /** Whether any alarm is set. */
    public final boolean hasAlarm() {
        return alarmFrame != Scheduler.NEVER;
    }

    /** The latest frame that has reached that phase of this host's turn: this frame, or the one before. */
    public final int lastPass(Alarm.Phase phase) {
        int stage = phase == Alarm.Phase.BEFORE_EFFECTS ? Scheduler.EARLY_ALARMS : Scheduler.LATE_ALARMS;
        return door.world.scheduler.lastPass(this, stage);
    }

    final void scheduleAlarms() {
        alarmFrame = Scheduler.NEVER;
        for (Alarm alarm : door.world.content().alarms) {
            int frame = get(alarm.frame);
            alarmFrame = frame == 0 ? alarmFrame : Math.min(alarmFrame, frame);
        }
        door.world.scheduler.bookAlarms(this);
    }

    final void ringAlarms(Alarm.Phase phase, int now) {
        for (Alarm alarm : door.world.content().alarms) {
            int frame = alarm.phase == phase ? get(alarm.frame) : 0;
            if (frame != 0 && frame <= now && !isDropped()) {
                door.beginUpkeep();
                callback(alarm.name, Args.NONE, alarm.handler);
                door.endUpkeep();
            }
        }
    }

    /** Whether this is a deleted object, or belongs to a state that the world has left by restoring a snapshot. */
    public final boolean isDeleted() {
        return isDropped();
    }

    @Override
    public String toString() {
        return "world";
    }
}
