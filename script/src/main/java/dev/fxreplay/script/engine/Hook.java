package dev.fxreplay.script.engine;

import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import org.jspecify.annotations.Nullable;

/** A function of an object's script that the engine calls, if the script has it. Each call is a callback event. */
final class Hook {
    static final Hook CONSTRUCTION = new Hook("Construction");
    static final Hook COMPLETION = new Hook("Completion");
    static final Hook INITIALIZE = new Hook("Initialize");
    static final Hook DESTRUCTION = new Hook("Destruction");
    static final Hook DAMAGE = new Hook("Damage");
    static final Hook DEATH = new Hook("Death");
    static final Hook FIRE_MODE = new Hook("FireMode");
    static final Hook INCINERATION = new Hook("Incineration");

    private final String name;

    Hook(String name) {
        this.name = name;
    }

    boolean isIn(Kind kind) {
        return kind.script != null && kind.script.own(name) != null;
    }

    /** The result, or null if the object is deleted, lacks the function, or it raises an error. */
    @Nullable
    Object call(SimObject object, @Nullable Object... args) {
        return object.isDeleted() ? null : call(Kind.of(object).script, object.world(), object, args);
    }

    /** Whether the object answers with anything but nil, false or 0. */
    boolean ask(SimObject object, @Nullable Object... args) {
        return Conversions.truthOf(call(object, args));
    }

    @Nullable
    Object callScenario(World world) {
        return call(Engine.of(world).program().scenario(), world, null);
    }

    private @Nullable Object call(
            @Nullable Script script, World world, @Nullable SimObject self, @Nullable Object... args) {
        Function function = script == null ? null : script.own(name);
        return function == null ? null : function.callReporting(world, self, args);
    }
}
