package dev.fxreplay.sim;

import org.jspecify.annotations.Nullable;

/** The rules for ending effects: by removal, by time, and with their object. */
final class Removing {
    private final Suspensions suspensions;

    Removing(Suspensions suspensions) {
        this.suspensions = suspensions;
    }

    boolean remove(@Nullable Effect effect, boolean silently) {
        if (effect == null || effect.isDead()) {
            return false;
        } else if (silently) {
            endSilently(effect);
        } else {
            stop(effect);
        }
        return true;
    }

    void endSilently(Effect effect) {
        effect.setPriority(0);
        effect.stack.schedule(effect);
    }

    /** Ends an effect whose time is up. */
    void expire(Effect effect) {
        effect.door.beginUpkeep();
        stop(effect);
        effect.door.endUpkeep();
    }

    /** Ends an effect with the effects above it suspended, unless it refuses. */
    void stop(Effect effect) {
        Effect topmost = null;
        if (effect.priority > 0) {
            topmost = suspensions.suspendAbove(effect);
        } else {
            Callbacks.restart(effect, StartReason.RESUMED_FOR_REMOVAL);
        }
        offerStop(effect, StopReason.REMOVED);
        suspensions.resumeAbove(effect, topmost);
    }

    /** Stops the effects that the stack has now, top-down and without suspensions. */
    void stopAll(EffectStack stack, StopReason reason) {
        Effect[] effects = new Effect[stack.size()];
        for (int i = 0; i < effects.length; i++) {
            effects[i] = stack.at(i);
        }
        for (int i = effects.length - 1; i >= 0; i--) {
            if (!effects[i].isDead()) {
                offerStop(effects[i], reason);
            }
        }
    }

    private static void offerStop(Effect effect, StopReason reason) {
        int priority = effect.priority;
        effect.setPriority(0);
        if (Callbacks.stop(effect, reason) == EffectHandler.DENY) {
            effect.setPriority(priority);
        }
        effect.stack.schedule(effect);
    }
}
