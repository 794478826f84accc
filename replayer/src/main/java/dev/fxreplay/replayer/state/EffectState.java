package dev.fxreplay.replayer.state;

import dev.fxreplay.sim.event.CoreFields;
import java.util.Locale;

/** One effect in a stack. */
public final class EffectState extends FieldHolder {
    /** Where an effect is in its life. */
    public enum Status {
        ACTIVE,
        SUSPENDED,
        /** Ended but not yet swept away, or not yet started. */
        DEAD;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    EffectState(int number) {
        super(number);
    }

    public String name() {
        return get(CoreFields.EFFECT_NAME.name()) instanceof String name ? name : "?";
    }

    /** The priority, also while suspended; 0 while dead. */
    public int priority() {
        return Math.abs(getInt(CoreFields.PRIORITY));
    }

    public Status status() {
        int priority = getInt(CoreFields.PRIORITY);
        if (priority == 0) {
            return Status.DEAD;
        }
        return priority > 0 ? Status.ACTIVE : Status.SUSPENDED;
    }

    public int interval() {
        return getInt(CoreFields.INTERVAL);
    }

    /** The effect's age once that frame is complete. */
    public int ageAfter(int frame) {
        return frame - getInt(CoreFields.SINCE);
    }

    int below() {
        return getInt(CoreFields.BELOW);
    }
}
