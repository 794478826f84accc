package dev.fxreplay.sim;

import dev.fxreplay.sim.AddResult.Outcome;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Symbol;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rules for adding an effect: vetoes, merges and the first start. */
final class Adding {
    /** Effects of this priority ask nobody, suspend nobody and get no temporary callbacks. */
    static final int BYSTANDER = 1;

    private static final int RENAME_LENGTH = 30;

    private final Suspensions suspensions;
    private final Removing removing;
    private final boolean byManual;

    /** How the latest {@link #add} ended, which its number alone does not tell. */
    Outcome lastOutcome = Outcome.FAILED;

    Adding(Suspensions suspensions, Removing removing, Rules rules) {
        this.suspensions = suspensions;
        this.removing = removing;
        this.byManual = rules == Rules.MANUAL;
    }

    int add(
            EffectStack stack,
            Binding binding,
            int priority,
            int interval,
            @Nullable SimObject commandTarget,
            @Nullable Id commandId,
            Args parameters,
            @Nullable Consumer<Effect> prepare) {
        if (priority == 0 || binding.name.name().isEmpty() || stack.host.isDropped()) {
            return finish(Outcome.FAILED, 0);
        }
        Effect effect = stack.insert(binding, priority);
        effect.setInterval(interval);
        effect.setCommandTarget(commandTarget == null || commandTarget.isDeleted() ? null : commandTarget);
        effect.setCommandId(commandTarget == null ? commandId : commandTarget.id());
        int level = effect.door.level();
        try {
            if (prepare != null) {
                prepare.accept(effect);
            }
            int result = admit(effect, priority, parameters);
            stack.schedule(effect);
            return effect.isDropped() ? finish(Outcome.FAILED, 0) : result;
        } catch (ScriptError error) {
            effect.door.unwind(level, error);
            if (!effect.isDropped()) {
                stack.unlink(effect);
            }
            throw error;
        }
    }

    private int admit(Effect effect, int priority, Args parameters) {
        if (priority != BYSTANDER) {
            int number = byManual ? effect.number() : 0;
            int answer = ask(
                    effect.stack.nextListening(Binding.EFFECT, effect),
                    effect.binding.name,
                    number,
                    priority,
                    effect.interval,
                    parameters);
            if (answer == EffectHandler.DENY) {
                return finish(Outcome.VETOED, 0);
            } else if (answer != 0) {
                return finish(answer == EffectHandler.MERGE ? Outcome.CANCELLED_OUT : Outcome.MERGED, answer);
            }
        }
        boolean makesWay = priority != BYSTANDER && effect.binding.start != null;
        Effect topmost = makesWay ? suspensions.suspendAbove(effect) : null;
        effect.setPriority(priority);
        boolean refused = Callbacks.firstStart(effect, parameters) == EffectHandler.DENY;
        if (refused) {
            effect.setPriority(0);
        }
        // Start may have renamed the effect to one without that callback.
        if (effect.binding.start != null) {
            suspensions.resumeAbove(effect, topmost);
        }
        return finish(refused ? Outcome.REFUSED : Outcome.ADDED, refused && byManual ? 0 : effect.number());
    }

    private int finish(Outcome outcome, int result) {
        lastOutcome = outcome;
        return result;
    }

    int check(EffectStack stack, String name, int priority, int interval, Args parameters) {
        if (priority == BYSTANDER || name.isEmpty()) {
            return 0;
        }
        return ask(stack.firstListening(Binding.EFFECT, 0), Symbol.of(name), 0, priority, interval, parameters);
    }

    /** Asks the effects from {@code lowest} up about a newcomer: 0, a veto, or what came of a merge. */
    private int ask(@Nullable Effect lowest, Symbol name, int number, int priority, int interval, Args parameters) {
        Effect taker = null;
        boolean suspending = false;
        for (Effect effect = lowest; effect != null; effect = effect.stack.nextListening(Binding.EFFECT, effect)) {
            EffectHandler handler = effect.binding.effect;
            if (handler != null && effect.priority != 0 && effect.priority >= priority) {
                int answer = Callbacks.effect(effect, handler, name, number, parameters);
                if (answer == EffectHandler.DENY) {
                    return answer;
                } else if (answer == EffectHandler.MERGE || answer == EffectHandler.MERGE_SUSPENDING) {
                    taker = effect;
                    suspending = answer == EffectHandler.MERGE_SUSPENDING;
                }
            }
        }
        if (taker == null) {
            return 0;
        }
        Effect topmost = suspending ? suspensions.suspendAbove(taker) : null;
        int answer = Callbacks.add(taker, name, interval, parameters);
        suspensions.resumeAbove(taker, topmost);
        if (answer != EffectHandler.DENY) {
            return taker.number();
        }
        removing.stop(taker);
        return EffectHandler.MERGE;
    }

    boolean change(@Nullable Effect effect, String newName, int newInterval) {
        if (effect == null || effect.isDead() || newName.isEmpty()) {
            return false;
        }
        // The engine cuts a new name short, though it takes a longer one when adding.
        String name = newName.substring(0, Math.min(newName.length(), RENAME_LENGTH));
        effect.rebind(effect.world().content().bind(name, effect.commandTarget, effect.commandId()));
        if (newInterval >= 0) {
            effect.setInterval(newInterval);
            effect.resetAge();
            effect.stack.schedule(effect);
        }
        return true;
    }
}
