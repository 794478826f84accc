package dev.fxreplay.sim;

import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.MatchAborted;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A kind of effect written in Java. Its callbacks keep all state in fields of the effect, the objects or the world,
 * never in Java fields: only then can a match be restored and replayed. Which callbacks it has matters: only one with
 * Start suspends those above it when added, and one without Timer ends when its interval is over.
 */
public final class EffectType {
    /** Start. A first start may return false to refuse; only that has parameters. */
    public interface Start {
        boolean start(Effect effect, StartReason reason, Args parameters);
    }

    /** Stop. Returns false to refuse, which counts for a removal or a death. */
    public interface Stop {
        boolean stop(Effect effect, StopReason reason);
    }

    /** Timer. Returns whether the effect goes on. */
    public interface Timer {
        boolean timer(Effect effect, int age);
    }

    /** Judges a newcomer of lower or equal priority. */
    public interface Judge {
        Verdict judge(Effect effect, String newName, Args parameters);
    }

    /** Takes over a newcomer after a verdict to merge. Returns whether the effect goes on. */
    public interface Merge {
        boolean merge(Effect effect, String newName, int newInterval, Args parameters);
    }

    /** Filters a change of energy or damage. Returns the new amount. */
    public interface Damage {
        int damage(Effect effect, int amount, DamageCause cause, int player);
    }

    /** What an effect says to a newcomer. */
    public enum Verdict {
        ALLOW(0),
        VETO(EffectHandler.DENY),
        MERGE(EffectHandler.MERGE),
        /** Merge, with the effects above this one suspended meanwhile. */
        MERGE_SUSPENDING(EffectHandler.MERGE_SUSPENDING);

        private final int code;

        Verdict(int code) {
            this.code = code;
        }
    }

    private final String name;
    private final int priority;
    private final int interval;
    private final EffectHandler handler;
    private final List<String> customCallbacks;

    private EffectType(Builder builder) {
        name = builder.name;
        priority = builder.priority;
        interval = builder.interval;
        handler = new Handler(builder);
        customCallbacks = builder.customs.keySet().stream().sorted().toList();
    }

    /** Starts a type whose effects get that priority, unless they are added by name with another. */
    public static Builder builder(String name, int priority) {
        return new Builder(name, priority);
    }

    public String name() {
        return name;
    }

    public int priority() {
        return priority;
    }

    public int interval() {
        return interval;
    }

    public EffectHandler handler() {
        return handler;
    }

    /** The names given to {@link Builder#on}, sorted. */
    public List<String> customCallbacks() {
        return customCallbacks;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Collects the callbacks. */
    public static final class Builder {
        private final String name;
        private final int priority;
        private int interval;
        private @Nullable Start start;
        private @Nullable Stop stop;
        private @Nullable Timer timer;
        private @Nullable Judge judge;
        private @Nullable Merge merge;
        private @Nullable Damage damage;
        private final Map<String, EffectHandler.Custom> customs = new HashMap<>();

        private Builder(String name, int priority) {
            if (name.isEmpty() || priority == 0) {
                throw new IllegalArgumentException("an effect needs a name, and a priority other than 0");
            }
            this.name = name;
            this.priority = priority;
        }

        /** Frames between timer calls; without a timer, the effect's duration. */
        public Builder interval(int frames) {
            interval = frames;
            return this;
        }

        public Builder onStart(Start callback) {
            start = callback;
            return this;
        }

        public Builder onStop(Stop callback) {
            stop = callback;
            return this;
        }

        /**
         * Start and Stop for the usual change that is undone afterwards. Both also run whenever the effect makes way for
         * a lower one, when there are no parameters.
         */
        public Builder whileActive(BiConsumer<Effect, Args> apply, Consumer<Effect> undo) {
            onStart((effect, reason, parameters) -> {
                apply.accept(effect, parameters);
                return true;
            });
            return onStop((effect, reason) -> {
                undo.accept(effect);
                return true;
            });
        }

        public Builder onTimer(Timer callback) {
            timer = callback;
            return this;
        }

        /** The manual's Effect callback. */
        public Builder onNewcomer(Judge callback) {
            judge = callback;
            return this;
        }

        /** The manual's Add callback. */
        public Builder onMerge(Merge callback) {
            merge = callback;
            return this;
        }

        public Builder onDamage(Damage callback) {
            damage = callback;
            return this;
        }

        /** A callback for {@link Effect#call} and {@code EffectCall}, such as {@code Info}. */
        public Builder on(String callback, EffectHandler.Custom body) {
            customs.put(callback, body);
            return this;
        }

        public EffectType build() {
            return new EffectType(this);
        }
    }

    /** Translates between the manual's numbers and the typed callbacks, and blames their exceptions on the effect. */
    private static final class Handler implements EffectHandler {
        private final String name;
        private final @Nullable Start start;
        private final @Nullable Stop stop;
        private final @Nullable Timer timer;
        private final @Nullable Judge judge;
        private final @Nullable Merge merge;
        private final @Nullable Damage damage;
        private final Map<String, Custom> customs;

        Handler(Builder builder) {
            name = builder.name;
            start = builder.start;
            stop = builder.stop;
            timer = builder.timer;
            judge = builder.judge;
            merge = builder.merge;
            damage = builder.damage;
            customs = new HashMap<>(builder.customs);
        }

        @Override
        public boolean handles(Callback callback) {
            return switch (callback) {
                case START -> start != null;
                case STOP -> stop != null;
                case TIMER -> timer != null;
                case EFFECT -> judge != null;
                case ADD -> merge != null;
                case DAMAGE -> damage != null;
            };
        }

        @Override
        public int start(Effect effect, int reason, Args parameters) {
            try {
                return start == null || start.start(effect, StartReason.of(reason), parameters) ? 0 : DENY;
            } catch (RuntimeException thrown) {
                throw MatchAborted.from(name + ".Start", thrown);
            }
        }

        @Override
        public int stop(Effect effect, int reason) {
            try {
                return stop == null || stop.stop(effect, StopReason.of(reason)) ? 0 : DENY;
            } catch (RuntimeException thrown) {
                throw MatchAborted.from(name + ".Stop", thrown);
            }
        }

        @Override
        public int timer(Effect effect, int age) {
            try {
                return timer != null && timer.timer(effect, age) ? 0 : DENY;
            } catch (RuntimeException thrown) {
                throw MatchAborted.from(name + ".Timer", thrown);
            }
        }

        @Override
        public int effect(Effect effect, String newName, int newNumber, Args parameters) {
            try {
                return judge == null ? 0 : judge.judge(effect, newName, parameters).code;
            } catch (RuntimeException thrown) {
                throw MatchAborted.from(name + ".Effect", thrown);
            }
        }

        @Override
        public int add(Effect effect, String newName, int newInterval, Args parameters) {
            try {
                return merge == null || merge.merge(effect, newName, newInterval, parameters) ? 0 : DENY;
            } catch (RuntimeException thrown) {
                throw MatchAborted.from(name + ".Add", thrown);
            }
        }

        @Override
        public int damage(Effect effect, int amount, int cause, int player) {
            try {
                return damage == null ? amount : damage.damage(effect, amount, DamageCause.of(cause), player);
            } catch (RuntimeException thrown) {
                throw MatchAborted.from(name + ".Damage", thrown);
            }
        }

        @Override
        public @Nullable Custom custom(String callback) {
            Custom body = customs.get(callback);
            if (body == null) {
                return null;
            }
            return (effect, args) -> {
                try {
                    return body.call(effect, args);
                } catch (RuntimeException thrown) {
                    throw MatchAborted.from(name + "." + callback, thrown);
                }
            };
        }
    }
}
