package dev.fxreplay.script.engine;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.Effect;
import dev.fxreplay.sim.EffectStack;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Field;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@Doc("Scheduling")
public final class ScheduleFunctions {
    /** The effects have the game's names and variables, since scripts look for them. */
    static final String CALLBACKS = """
            #strict
            global func FxIntScheduleTimer(host, effect) {
              var left = --EffectVar(1, host, effect);
              eval(EffectVar(0, host, effect));
              if (left < 1) return -1;
            }
            global func FxIntScheduleCallTimer(host, effect) {
              var left = --EffectVar(1, host, effect);
              Call(EffectVar(0, host, effect), EffectVar(3, host, effect), EffectVar(4, host, effect),
                   EffectVar(5, host, effect), EffectVar(6, host, effect), EffectVar(7, host, effect));
              if (left < 1) return -1;
            }
            """;

    private static final String CALL_EFFECT = "IntScheduleCall";
    private static final int CALL_ARGUMENTS = 5;

    private ScheduleFunctions() {}

    @Doc("Evaluates a script after some frames, once or several times.")
    public static boolean Schedule(
            Context context, @Nullable String script, int frames, int times, @Nullable SimObject object) {
        return add(context, "IntSchedule", context.orSelf(object), script, frames, times) != null;
    }

    @Doc("Calls an object's function with up to five arguments after some frames, once or several times.")
    public static boolean ScheduleCall(
            Context context,
            @Nullable SimObject object,
            @Nullable String function,
            int frames,
            int times,
            @Nullable Object... args) {
        SimObject host = context.orSelf(object);
        Effect effect = add(context, CALL_EFFECT, host, function, frames, times);
        if (effect != null) {
            effect.set(Field.variable(2), host);
            for (int i = 0; i < Math.min(args.length, CALL_ARGUMENTS); i++) {
                effect.set(Field.variable(3 + i), args[i]);
            }
        }
        return effect != null;
    }

    @Doc("Cancels the scheduled calls of a function.")
    public static void ClearScheduleCall(Context context, @Nullable SimObject object, @Nullable String function) {
        List<Effect> effects = context.world().effectsOf(object).live();
        for (int i = effects.size() - 1; i >= 0; i--) {
            Effect effect = effects.get(i);
            if (effect.name().equals(CALL_EFFECT) && Objects.equals(function, effect.peek(Field.variable(0)))) {
                effect.remove();
            }
        }
    }

    private static @Nullable Effect add(
            Context context, String name, @Nullable SimObject host, @Nullable String what, int frames, int times) {
        EffectStack stack = context.world().effectsOf(host);
        int number = stack.add(name, 1, frames, host, null, Args.NONE);
        Effect effect = number > 0 ? stack.byNumber(number) : null;
        if (effect != null) {
            effect.set(Field.variable(0), what);
            effect.set(Field.variable(1), times == 0 ? 1 : times);
        }
        return effect;
    }
}
