package dev.fxreplay.sim;

import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Symbol;
import org.jspecify.annotations.Nullable;

/** The simulator's own commands, as inputs and call events name them. Each lists its arguments after the target. */
public enum BuiltIn {
    /** Name, priority, interval, command target, command id, parameters. */
    ADD_EFFECT("AddEffect"),
    /** Pattern or nil, index or number, silently. */
    REMOVE_EFFECT("RemoveEffect"),
    /** Pattern or nil, index or number, new name, new interval. */
    CHANGE_EFFECT("ChangeEffect"),
    /** Name, priority, interval, parameters. */
    CHECK_EFFECT("CheckEffect"),
    /** Effect number, callback, arguments. From a callback this shows only as the callback that it makes. */
    EFFECT_CALL("EffectCall"),
    /** Change in thousandths of a point, cause, player. The result is the change after the Damage chain. */
    DO_ENERGY("DoEnergy"),
    /** Change, cause, player. The result is the change after the Damage chain. */
    DO_DAMAGE("DoDamage"),
    /** Level, player. */
    BLAST_OBJECT("BlastObject"),
    /** Forced. */
    KILL("Kill"),
    /** Alive. */
    SET_ALIVE("SetAlive"),
    /** Player, blasted, source object. */
    INCINERATE("Incinerate"),
    EXTINGUISH("Extinguish"),
    /** On the world: id, name or nil, arguments for {@link ObjectBehavior#created}. */
    CREATE_OBJECT("CreateObject"),
    /** Arguments for {@link ObjectBehavior#deleted}. */
    REMOVE_OBJECT("RemoveObject");

    @SuppressWarnings("ImmutableEnumChecker") // A record of a string and a number.
    private final Symbol symbol;

    BuiltIn(String command) {
        symbol = Symbol.of(command);
    }

    /** The name in inputs and events. */
    public String command() {
        return symbol.name();
    }

    public static @Nullable BuiltIn named(String command) {
        for (BuiltIn builtIn : values()) {
            if (builtIn.command().equals(command)) {
                return builtIn;
            }
        }
        return null;
    }

    Symbol symbol() {
        return symbol;
    }

    /** Runs this as an input. The result is the first of the returned arguments. */
    Args submit(Host target, Args args) {
        return Args.of(target.world().submit(command(), target, args));
    }

    /** Runs this as a call, or from outside as an input. The commonest commands have unboxed ways in besides. */
    Args issue(Host target, Args args) {
        Door door = target.door;
        if (door.isOutside()) {
            return submit(target, args);
        }
        door.args().addArgs(args);
        door.beginCall(symbol, target);
        return Args.of(door.endValue(run(target, args)));
    }

    @Nullable
    Object run(Host target, Args args) {
        World world = target.world();
        EffectStack stack = target.effects();
        return switch (this) {
            case ADD_EFFECT -> {
                SimObject commandTarget = args.get(3, SimObject.class);
                Id commandId = args.get(4, Id.class);
                Binding binding = world.content().bind(args.require(0, String.class), commandTarget, commandId);
                yield world.adding.add(
                        stack, binding, args.getInt(1), args.getInt(2), commandTarget, commandId, args.from(5), null);
            }
            case REMOVE_EFFECT -> world.removing.remove(find(stack, args), args.getBool(2));
            case CHANGE_EFFECT ->
                world.adding.change(find(stack, args), args.require(2, String.class), args.getInt(3, -1));
            case CHECK_EFFECT ->
                world.adding.check(stack, args.require(0, String.class), args.getInt(1), args.getInt(2), args.from(3));
            case EFFECT_CALL -> stack.call(args.getInt(0), args.require(1, String.class), args.from(2));
            case DO_ENERGY ->
                Harm.doEnergy(
                        object(target),
                        args.getInt(0),
                        args.getInt(1, DamageCause.ENERGY_SCRIPT.code()),
                        player(args, 2));
            case DO_DAMAGE -> Harm.doDamage(object(target), args.getInt(0), args.getInt(1), player(args, 2));
            case BLAST_OBJECT -> {
                Harm.blast(object(target), args.getInt(0), player(args, 1));
                yield null;
            }
            case KILL -> Harm.kill(object(target), args.getBool(0));
            case SET_ALIVE -> {
                SimObject object = object(target);
                object.set(CoreFields.ALIVE, args.getBool(0));
                object.definition.behavior().statusChanged(object);
                yield null;
            }
            case INCINERATE -> Fire.incinerate(object(target), Args.of(player(args, 0), args.getBool(1), args.get(2)));
            case EXTINGUISH -> Fire.extinguish(object(target));
            case CREATE_OBJECT ->
                world.roster.create(args.require(0, Id.class), args.get(1, String.class), args.from(2));
            case REMOVE_OBJECT -> {
                world.roster.delete(object(target), args);
                yield null;
            }
        };
    }

    private static @Nullable Effect find(EffectStack stack, Args args) {
        return stack.find(args.get(0, String.class), args.getInt(1), 0);
    }

    private static int player(Args args, int index) {
        return args.getInt(index, SimObject.NO_PLAYER);
    }

    private SimObject object(Host target) {
        return target.asObjectFor(command());
    }
}
