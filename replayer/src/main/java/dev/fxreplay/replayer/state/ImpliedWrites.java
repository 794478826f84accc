package dev.fxreplay.replayer.state;

import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.EffectHandler;
import dev.fxreplay.sim.StartReason;
import dev.fxreplay.sim.StopReason;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.Reference;
import dev.fxreplay.sim.value.Wildcard;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows objects and stacks in a trace that has no writes, from what its calls and callbacks imply. An effect leaves
 * as soon as it has stopped. What leaves no event, such as the expiry of an effect without callbacks, is not seen.
 */
public final class ImpliedWrites implements Consumer<Event> {
    private static final String NAME = CoreFields.EFFECT_NAME.name();

    private final MatchState state;
    private final boolean hasResults;
    private final Consumer<Event> writes;
    private final Deque<Open> open = new ArrayDeque<>();

    /** The Timer callback that has just asked for its effect's removal. */
    private @Nullable Event expiring;

    /** An input, call or callback that has not returned. An input's arguments are without its target. */
    private static final class Open {
        final Event event;
        final Args args;
        /** Whether an effect's callback has run directly inside, and so has told what the command did. */
        boolean toldByCallback;

        Open(Event event) {
            this.event = event;
            Args all = Args.of(event.args().toArray());
            this.args = event.kind() == EventKind.INPUT ? all.from(1) : all;
        }

        boolean is(BuiltIn command) {
            return event.kind() != EventKind.CALLBACK && event.name().equals(command.command());
        }

        boolean is(Callback callback) {
            return event.kind() == EventKind.CALLBACK
                    && event.effect() != 0
                    && event.name().equals(callback.symbol().name());
        }

        int number(int index) {
            return args.get(index) instanceof Integer number ? number : 0;
        }
    }

    /**
     * Changes {@code state} as events arrive.
     *
     * @param hasResults whether the trace's returns have their true values
     * @param writes hears each implied write before it is applied
     */
    public ImpliedWrites(MatchState state, boolean hasResults, Consumer<Event> writes) {
        this.state = state;
        this.hasResults = hasResults;
        this.writes = writes;
    }

    @Override
    public void accept(Event event) {
        if (expiring != null && open.isEmpty()) {
            settleExpiry(expiring, event);
        }
        if (event.kind().opens()) {
            Open opened = new Open(event);
            if (event.kind() == EventKind.CALLBACK && event.effect() != 0) {
                callbackBegins(opened, open.peek());
            }
            open.push(opened);
        } else if (event.kind().closes() && !open.isEmpty()) {
            ends(open.pop(), event.kind() == EventKind.RETURN ? event.value() : null);
        } else if (event.kind() == EventKind.FRAME_END
                || (event.kind() == EventKind.WRITE && state.holder(event.object(), event.effect()) != null)) {
            state.apply(event);
        }
    }

    private void callbackBegins(Open callback, @Nullable Open around) {
        Event event = callback.event;
        boolean firstStart = callback.is(Callback.START) && callback.number(0) == StartReason.ADDED.code();
        boolean suspends = callback.is(Callback.STOP) && callback.number(0) == StopReason.SUSPENDED.code();
        boolean ends = callback.is(Callback.STOP) && !suspends;
        if (firstStart || effect(event, event.effect()) == null) {
            Open adding = firstStart && around != null && around.is(BuiltIn.ADD_EFFECT) ? around : null;
            create(event, event.effect(), event.effectName(), adding);
        }
        if (around != null && (around.is(BuiltIn.ADD_EFFECT) ? firstStart : ends)) {
            around.toldByCallback = true;
        }
        EffectState effect = effect(event, event.effect());
        if (effect != null && (suspends || callback.is(Callback.START))) {
            write(event, event.effect(), CoreFields.PRIORITY, suspends ? -effect.priority() : effect.priority());
        } else if (callback.is(Callback.TIMER)) {
            write(event, event.effect(), CoreFields.SINCE, event.frame() - callback.number(0));
        }
    }

    private void ends(Open ended, @Nullable Object result) {
        Event event = ended.event;
        boolean denies = Objects.equals(result, EffectHandler.DENY);
        if (ended.is(Callback.STOP)) {
            if (!denies && ended.number(0) != StopReason.SUSPENDED.code()) {
                write(event, event.effect(), NAME, null);
            }
        } else if (ended.is(Callback.START)) {
            if (denies && ended.number(0) == StartReason.ADDED.code()) {
                write(event, event.effect(), NAME, null);
            }
        } else if (ended.is(Callback.TIMER) && denies) {
            expiring = event;
        } else if (ended.is(BuiltIn.ADD_EFFECT)) {
            if (!ended.toldByCallback
                    && result instanceof Integer number
                    && number > 0
                    && effect(event, number) == null) {
                create(event, number, ended.args.get(0), ended);
            }
        } else if (ended.is(BuiltIn.REMOVE_EFFECT) || ended.is(BuiltIn.CHANGE_EFFECT)) {
            EffectState effect = ended.toldByCallback ? null : addressee(ended);
            if (effect != null && (!hasResults || Args.of(result).getBool(0))) {
                write(event, effect.number(), NAME, ended.is(BuiltIn.CHANGE_EFFECT) ? ended.args.get(2) : null);
            }
        } else if (ended.is(BuiltIn.CREATE_OBJECT) && result instanceof Reference object) {
            write(event, object.number(), 0, CoreFields.OBJECT_ID.name(), ended.args.get(0));
            write(event, object.number(), 0, CoreFields.OBJECT_NAME.name(), ended.args.get(1));
        } else if (ended.is(BuiltIn.REMOVE_OBJECT) && event.object() != 0) {
            write(event, 0, CoreFields.OBJECT_ID.name(), null);
        }
    }

    /** An effect whose timer gave up leaves with its Stop, which only suspensions precede; without one, it leaves now. */
    private void settleExpiry(Event timer, Event next) {
        Open step = new Open(next);
        if (step.is(Callback.STOP) && next.object() == timer.object()) {
            if (next.effect() == timer.effect()) {
                expiring = null;
                return;
            } else if (step.number(0) == StopReason.SUSPENDED.code()) {
                return;
            }
        }
        expiring = null;
        write(timer, timer.effect(), NAME, null);
    }

    /** Without the call that added it, an effect's priority is unknown and counts as 1. */
    private void create(Event at, int number, @Nullable Object name, @Nullable Open adding) {
        if (effect(at, number) != null) {
            write(at, number, NAME, null);
        }
        write(at, number, NAME, name == null ? "?" : name);
        write(at, number, CoreFields.PRIORITY, adding == null ? 1 : adding.number(1));
        write(at, number, CoreFields.INTERVAL, adding == null ? 0 : adding.number(2));
        Event root = open.isEmpty() ? at : open.getLast().event;
        boolean beforeTimers = root.kind() == EventKind.INPUT && at.frame() > 0;
        write(at, number, CoreFields.SINCE, beforeTimers ? at.frame() - 1 : at.frame());
    }

    /** The effect that a pattern and an index, or a number, stand for. */
    private @Nullable EffectState addressee(Open command) {
        ObjectState host = state.object(command.event.object());
        if (host == null || !(command.args.get(0) instanceof String pattern) || pattern.isEmpty()) {
            return effect(command.event, command.number(1));
        }
        return host.effects().stream()
                .filter(effect -> Wildcard.matches(effect.name(), pattern))
                .skip(Math.max(command.number(1), 0))
                .findFirst()
                .orElse(null);
    }

    private @Nullable EffectState effect(Event at, int number) {
        return state.holder(at.object(), number) instanceof EffectState effect ? effect : null;
    }

    private void write(Event at, int effect, IntField field, int value) {
        if (!Objects.equals(state.value(at.object(), effect, field.field().name(), List.of()), value)) {
            write(at, effect, field.field().name(), value);
        }
    }

    private void write(Event at, int effect, String field, @Nullable Object value) {
        write(at, at.object(), effect, field, value);
    }

    private void write(Event at, int object, int effect, String field, @Nullable Object value) {
        Event write = new Event(
                at.frame(), open.size(), EventKind.WRITE, field, object, effect, null, List.of(), value, null);
        writes.accept(write);
        state.apply(write);
    }
}
