package dev.fxreplay.sim;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The rules for temporary removal: the effects above a change stop top-down, and start again bottom-up. */
final class Suspensions {
    /** Effects chosen for suspension, by all the calls that are running. */
    private Effect[] chosen = new Effect[16];

    private int count;

    /** Suspends the active effects above {@code base}, and returns the topmost of them. */
    @Nullable
    Effect suspendAbove(Effect base) {
        if (base.priority == Adding.BYSTANDER) {
            return null;
        }
        // All are chosen before the first callback, which may change the stack.
        int first = count;
        EffectStack stack = base.stack;
        if (first + stack.count > chosen.length) {
            chosen = Arrays.copyOf(chosen, 2 * (first + stack.count));
        }
        for (int i = base.isDropped() ? stack.count : base.index() + 1; i < stack.count; i++) {
            Effect effect = stack.effects[i];
            if (effect.priority == Adding.BYSTANDER) {
                break;
            }
            chosen[count] = effect;
            count += effect.priority > 0 ? 1 : 0;
        }
        Effect topmost = count > first ? chosen[count - 1] : null;
        while (count > first) {
            Effect effect = chosen[--count];
            effect.setPriority(-effect.priority);
            if (effect.priority != Adding.BYSTANDER) {
                Callbacks.stop(effect, StopReason.SUSPENDED);
            }
        }
        return topmost;
    }

    /** Resumes the suspended effects above {@code base}, up to what {@link #suspendAbove} returned. */
    void resumeAbove(Effect base, @Nullable Effect topmost) {
        Effect effect = topmost == null ? null : base.above();
        while (effect != null) {
            if (effect.priority < 0) {
                effect.setPriority(-effect.priority);
                if (effect.priority != Adding.BYSTANDER) {
                    Callbacks.restart(effect, StartReason.RESUMED);
                }
            }
            effect = effect == topmost ? null : effect.above();
        }
    }

    /** Forgets the calls that an aborted frame left unfinished. */
    void reset() {
        count = 0;
    }
}
