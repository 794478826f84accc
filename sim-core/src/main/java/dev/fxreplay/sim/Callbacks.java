package dev.fxreplay.sim;

import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * Makes one callback to one effect, as an event. An effect without that callback, or of a deleted object, answers 0.
 * Errors in a first Start and in Effect reach the caller; all others end here.
 */
final class Callbacks {
    private static final Symbol START = Callback.START.symbol();
    private static final Symbol STOP = Callback.STOP.symbol();
    private static final Symbol TIMER = Callback.TIMER.symbol();
    private static final Symbol EFFECT = Callback.EFFECT.symbol();
    private static final Symbol ADD = Callback.ADD.symbol();
    private static final Symbol DAMAGE = Callback.DAMAGE.symbol();

    private Callbacks() {}

    private static Door enter(Effect effect) {
        effect.stack.expect(effect);
        return effect.door;
    }

    static int firstStart(Effect effect, Args parameters) {
        Binding binding = effect.binding;
        if (binding.start == null || effect.isDropped()) {
            return 0;
        }
        Door door = enter(effect);
        door.args().addInt(StartReason.ADDED.code()).addArgs(parameters);
        door.begin(EventKind.CALLBACK, START, effect, binding.name, binding.startSite);
        return door.endInt(binding.start.start(effect, StartReason.ADDED.code(), parameters));
    }

    static int restart(Effect effect, StartReason reason) {
        Binding binding = effect.binding;
        if (binding.start == null || effect.isDropped()) {
            return 0;
        }
        Door door = enter(effect);
        int level = door.level();
        try {
            door.beginCallback(START, effect, binding.startSite, reason.code());
            return door.endInt(binding.start.start(effect, reason.code(), Args.NONE));
        } catch (ScriptError error) {
            return door.recover(level, error);
        }
    }

    static int stop(Effect effect, StopReason reason) {
        Binding binding = effect.binding;
        if (binding.stop == null || effect.isDropped()) {
            return 0;
        }
        Door door = enter(effect);
        int level = door.level();
        try {
            door.beginCallback(STOP, effect, binding.stopSite, reason.code());
            return door.endInt(binding.stop.stop(effect, reason.code()));
        } catch (ScriptError error) {
            return door.recover(level, error);
        }
    }

    static int timer(Effect effect, EffectHandler handler, int age) {
        Door door = enter(effect);
        try {
            door.beginCallback(TIMER, effect, effect.binding.timerSite, age);
            return door.endInt(handler.timer(effect, age));
        } catch (ScriptError error) {
            return door.recover(0, error);
        }
    }

    static int effect(Effect effect, EffectHandler handler, Symbol newName, int newNumber, Args parameters) {
        Door door = enter(effect);
        door.args().addSymbol(newName).addInt(newNumber).addArgs(parameters);
        door.begin(EventKind.CALLBACK, EFFECT, effect, effect.binding.name, effect.binding.effectSite);
        return door.endInt(handler.effect(effect, newName.name(), newNumber, parameters));
    }

    static int add(Effect effect, Symbol newName, int newInterval, Args parameters) {
        Binding binding = effect.binding;
        if (binding.add == null || effect.isDropped()) {
            return 0;
        }
        Door door = enter(effect);
        int level = door.level();
        try {
            door.args().addSymbol(newName).addInt(newInterval).addArgs(parameters);
            door.begin(EventKind.CALLBACK, ADD, effect, binding.name, binding.addSite);
            return door.endInt(binding.add.add(effect, newName.name(), newInterval, parameters));
        } catch (ScriptError error) {
            return door.recover(level, error);
        }
    }

    static int damage(Effect effect, EffectHandler handler, int amount, int cause, int player) {
        Door door = enter(effect);
        int level = door.level();
        try {
            Binding binding = effect.binding;
            door.beginHarm(EventKind.CALLBACK, DAMAGE, effect, binding.name, binding.damageSite, amount, cause, player);
            return door.endInt(handler.damage(effect, amount, cause, player));
        } catch (ScriptError error) {
            return door.recover(level, error);
        }
    }

    static @Nullable Object custom(Effect effect, String name, Args args) {
        Binding.CustomCallback callback = effect.binding.custom(name);
        EffectHandler.Custom custom = callback.body();
        if (custom == null || effect.isDropped()) {
            return null;
        }
        Door door = enter(effect);
        door.args().addArgs(args);
        door.begin(EventKind.CALLBACK, callback.name(), effect, effect.binding.name, door.site);
        return door.endValue(custom.call(effect, args));
    }
}
