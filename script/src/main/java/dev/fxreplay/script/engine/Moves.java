package dev.fxreplay.script.engine;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ScriptError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands by which a match plays spells and items as the game would. The target of each is who acts. */
public final class Moves {
    /** A spell's id, then nothing, the object to aim at, or the angle to aim in. Gives the spell's answer. */
    public static final Command CAST = new Command("Cast", Moves::cast);

    /** An item's id: creates it in the inventory and calls its Activate. */
    public static final Command USE = new Command("Use", Moves::use);

    /** An item's id: creates it in the inventory. */
    public static final Command GIVE = new Command("Give", Moves::give);

    /** An item's id: puts the first such item out of the inventory. */
    public static final Command DROP = new Command("Drop", Moves::drop);

    /** A projectile's id: creates it, calls its HitTarget with the target, and deletes what is left of it. */
    public static final Command HIT = new Command("Hit", Moves::hit);

    /** A function's name and arguments. On the world it is the scenario's, a global or an engine function. */
    public static final Command CALL = new Command("Call", Moves::call);

    static final List<Command> ALL = List.of(CAST, USE, GIVE, DROP, HIT, CALL);

    private Moves() {}

    private static @Nullable Object cast(Host target, Args args) {
        SimObject caster = actor(target);
        SimObject spell = createAt(caster, args);
        Object aim = args.get(1);
        if (aim == null) {
            return activate(spell, "Activate", caster);
        }
        return activate(spell, aim instanceof SimObject ? "ActivateTarget" : "ActivateAngle", caster, aim);
    }

    private static @Nullable Object use(Host target, Args args) {
        return activate(give(target, args), "Activate", target);
    }

    private static @Nullable SimObject give(Host target, Args args) {
        return Inventory.create(actor(target), id(target, args));
    }

    private static Object drop(Host target, Args args) {
        SimObject item = Inventory.find(actor(target), id(target, args), true);
        return item != null && Inventory.exit(item);
    }

    private static @Nullable Object hit(Host target, Args args) {
        SimObject projectile = createAt(actor(target), args);
        Object result = activate(projectile, "HitTarget", target);
        if (projectile != null && !projectile.isDeleted()) {
            projectile.delete();
        }
        return result;
    }

    private static @Nullable Object call(Host target, Args args) {
        String name = args.require(0, String.class);
        Program program = Engine.of(target.world()).program();
        SimObject self = target instanceof SimObject object ? object : null;
        Function function = (self == null ? program.scenario() : program.scriptOf(self)).find(name);
        if (function == null) {
            throw new ScriptError((self == null ? "the scenario" : self.id().name()) + " has no function " + name);
        }
        return function.call(target.world(), self, args.from(1).asList().toArray());
    }

    private static @Nullable Object activate(@Nullable SimObject object, String name, @Nullable Object... args) {
        if (object == null) {
            return null;
        }
        Hook hook = new Hook(name);
        if (!hook.isIn(Kind.of(object))) {
            object.delete();
            throw new ScriptError(object.id() + " has no function " + name);
        }
        return hook.call(object, args);
    }

    private static @Nullable SimObject createAt(SimObject actor, Args args) {
        int owner = actor.get(ObjectFunctions.OWNER);
        return ObjectFunctions.create(actor.world(), id(actor, args), actor.x(), actor.y(), owner, null);
    }

    private static Id id(Host target, Args args) {
        Id id = args.require(0, Id.class);
        if (target.world().content().definition(id) == null) {
            throw new ScriptError("the content has no definition " + id);
        }
        return id;
    }

    private static SimObject actor(Host target) {
        return target.asObjectFor("this command");
    }
}
