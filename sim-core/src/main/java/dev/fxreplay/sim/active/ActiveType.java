package dev.fxreplay.sim.active;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.value.Args;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A kind of effect that can be an object's active effect, or one of its passive ones. Add it to the content, and attach
 * it through {@link ActiveEffects}. Its callbacks keep their state in {@link ActiveEffect#state()}.
 */
public final class ActiveType implements ContentPack {
    /** Update and late update. The step is always {@link dev.fxreplay.sim.Ticks#SECONDS}. */
    public interface Update {
        void update(ActiveEffect effect, double dt);
    }

    /** The effect is off its object's list, and its locks are released. */
    public interface End {
        void end(ActiveEffect effect, boolean interrupt);
    }

    /** A callback with the site where it is written. */
    record Hook<T>(T body, int site) {}

    private final String name;
    private final @Nullable ActiveType base;
    final boolean passive;
    final @Nullable Hook<BiConsumer<ActiveEffect, Args>> start;
    final @Nullable Hook<Update> update;
    final @Nullable Hook<Update> lateUpdate;
    final @Nullable Hook<End> end;

    private ActiveType(Builder builder) {
        name = builder.name;
        base = builder.base;
        passive = builder.passive || (base != null && base.passive);
        start = builder.start == null && base != null ? base.start : builder.start;
        update = builder.update == null && base != null ? base.update : builder.update;
        lateUpdate = builder.lateUpdate == null && base != null ? base.lateUpdate : builder.lateUpdate;
        end = builder.end == null && base != null ? base.end : builder.end;
    }

    public static Builder builder(String name) {
        return new Builder(name);
    }

    public String name() {
        return name;
    }

    /** Whether this is the type of that name, or extends it. */
    public boolean isA(String typeName) {
        return name.equals(typeName) || (base != null && base.isA(typeName));
    }

    /** An effect that is yet to be attached, with the parameters for its start. */
    public PendingEffect create(@Nullable Object... parameters) {
        return new PendingEffect(name, Args.of(parameters));
    }

    @Override
    public void addTo(Content.Builder content) {
        ActiveTypes.add(content, this);
    }

    @Override
    public String toString() {
        return name;
    }

    /** Collects the callbacks, all of which are optional. */
    public static final class Builder {
        private final String name;
        private @Nullable ActiveType base;
        private boolean passive;
        private int site;
        private @Nullable Hook<BiConsumer<ActiveEffect, Args>> start;
        private @Nullable Hook<Update> update;
        private @Nullable Hook<Update> lateUpdate;
        private @Nullable Hook<End> end;

        private Builder(String name) {
            if (name.isEmpty()) {
                throw new IllegalArgumentException("an effect needs a name");
            }
            this.name = name;
        }

        /** Makes this a subtype, which takes the callbacks that it lacks from its base. */
        public Builder extending(ActiveType type) {
            base = type;
            return this;
        }

        /** Tells a fuzzer that it is meant to stack as a passive effect. Otherwise it is tried as the active one. */
        public Builder passive() {
            passive = true;
            return this;
        }

        /** For script engines: where the callbacks that follow are written. */
        public Builder at(int callbackSite) {
            site = callbackSite;
            return this;
        }

        /** The place to ask for locks, set a duration and save what the end restores. */
        public Builder onStart(BiConsumer<ActiveEffect, Args> callback) {
            start = new Hook<>(callback, site);
            return this;
        }

        /** Runs each tick, before the object's own timers. */
        public Builder onUpdate(Update callback) {
            update = new Hook<>(callback, site);
            return this;
        }

        /** Runs each tick, once all objects have had their turn. */
        public Builder onLateUpdate(Update callback) {
            lateUpdate = new Hook<>(callback, site);
            return this;
        }

        public Builder onEnd(End callback) {
            end = new Hook<>(callback, site);
            return this;
        }

        public ActiveType build() {
            return new ActiveType(this);
        }
    }
}
