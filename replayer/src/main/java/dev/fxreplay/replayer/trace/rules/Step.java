package dev.fxreplay.replayer.trace.rules;

import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An event that concerns one stack, with the steps on that same stack that happened inside it. */
final class Step {
    /** What a step is to its stack. */
    enum Role {
        /** A command on the stack or its object. */
        COMMAND,
        /** A callback that the engine made, unlike one that content asked for with EffectCall. */
        CALLBACK,
        /** The event deleted another object, which commands effects in this stack. */
        COMMANDER_DELETED
    }

    final Role role;
    final Event event;
    final long line;
    final List<Step> inner = new ArrayList<>(0);
    final @Nullable BuiltIn command;

    /** Whether it came of an input, and so before the timer pass. */
    boolean early;

    boolean failed;

    @Nullable
    Object result;

    /** The command target of an added effect: its number, 0 for none, or -1 if the events do not tell. */
    int commander;

    /** The frame that the command counted an effect's age from, if the events tell. */
    @Nullable
    Integer since;

    Step(Role role, Event event, long line, @Nullable BuiltIn command) {
        this.role = role;
        this.event = event;
        this.line = line;
        this.command = command;
    }

    boolean isCallback() {
        return role == Role.CALLBACK;
    }

    /** An argument after the target, which inputs name first. */
    @Nullable
    Object arg(int index) {
        int at = event.kind() == EventKind.INPUT ? index + 1 : index;
        return at < event.args().size() ? event.args().get(at) : null;
    }

    int intArg(int index) {
        return asInt(arg(index));
    }

    boolean boolArg(int index) {
        Object value = arg(index);
        return (value instanceof Integer || value instanceof Boolean) ? asInt(value) != 0 : value != null;
    }

    String textArg(int index) {
        return arg(index) instanceof String text ? text : "";
    }

    /** What a callback answered. One that failed counts as 0. */
    int answer() {
        return failed ? 0 : asInt(result);
    }

    static int asInt(@Nullable Object value) {
        return value instanceof Integer number ? number : Boolean.TRUE.equals(value) ? 1 : 0;
    }
}
