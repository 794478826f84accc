package dev.fxreplay.sim.active;

import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Args;
import org.jspecify.annotations.Nullable;

/** The commands of active and passive effects, as inputs and call events name them. The target is the entity. */
public enum ActiveCommand implements Command.Handler {
    /** Type, duration in milliseconds or 0, parameters. Gives the effect's number, or 0. */
    SET_ACTIVE("SetActiveEffect"),
    /** As {@link #SET_ACTIVE}. */
    ADD_PASSIVE("AddPassiveEffect"),
    /** Type or number, interrupt. Gives whether there was such an effect. */
    END("EndEffect"),
    END_ALL("EndAllEffects"),
    /** Type or number, milliseconds from its start. Gives whether there was such an effect. */
    SET_DURATION("SetEffectDuration"),
    DESTROY_LATER("DestroyLater"),
    /** Whether; true if left out. */
    MAKE_PLAYER("MakePlayer"),
    /** Speed in x and y, in tenths of a pixel a frame. Gives whether the input counted. */
    STEER("Steer");

    @SuppressWarnings("ImmutableEnumChecker") // A name and this constant.
    private final Command command;

    ActiveCommand(String name) {
        command = new Command(name, this);
    }

    public Command command() {
        return command;
    }

    @Nullable
    Object issue(SimObject entity, Args args) {
        return entity.isDeleted() ? null : entity.call(command, args);
    }

    @Override
    public @Nullable Object run(Host target, Args args) {
        SimObject entity = target.asObjectFor(command.name());
        ActiveEffects effects = ActiveEffects.of(entity);
        return switch (this) {
            case SET_ACTIVE, ADD_PASSIVE ->
                effects.attach(this == SET_ACTIVE, args.require(0, String.class), args.getInt(1), args.from(2));
            case END -> {
                ActiveEffect effect = find(entity, args);
                if (effect != null) {
                    effect.end(args.getBool(1));
                }
                yield effect != null;
            }
            case END_ALL -> {
                effects.endAll();
                yield null;
            }
            case SET_DURATION -> {
                ActiveEffect effect = find(entity, args);
                if (effect != null) {
                    effect.setDeadline(args.getInt(1));
                    Passes.book(entity);
                }
                yield effect != null;
            }
            case DESTROY_LATER -> {
                Passes.destroyLater(entity);
                yield null;
            }
            case MAKE_PLAYER -> {
                entity.set(Body.PLAYER, args.getInt(0, 1) != 0);
                yield null;
            }
            case STEER -> {
                boolean free = effects.freezeLocks() + effects.inputLocks() == 0;
                if (free) {
                    entity.set(Body.SPEED_X, (int) ((long) args.getInt(0) * Body.SPEED_UNIT / 10));
                    entity.set(Body.SPEED_Y, (int) ((long) args.getInt(1) * Body.SPEED_UNIT / 10));
                }
                yield free;
            }
        };
    }

    private static @Nullable ActiveEffect find(SimObject entity, Args args) {
        ActiveEffects effects = ActiveEffects.of(entity);
        return args.get(0) instanceof String name
                ? effects.find(name, false).orElse(null)
                : effects.byNumber(args.getInt(0));
    }
}
