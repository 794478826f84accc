package dev.fxreplay.sim;

import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.Wildcard;
import org.jspecify.annotations.Nullable;

/** The built-in fire. An effect that is a fire of its own forwards its Start, Timer and Stop to {@link #HANDLER}. */
public final class Fire implements EffectHandler {
    public static final String NAME = "Fire";
    public static final int PRIORITY = 100;
    public static final EffectHandler HANDLER = new Fire();

    static final String ANY_FIRE = "*Fire*";

    private static final IntField LOOK = IntField.variable(0);
    private static final IntField CAUSED_BY = IntField.variable(1);
    private static final Field BLASTED = Field.variable(2);
    private static final Field SOURCE = Field.variable(3);

    private static final int STRUCTURE_OR_VEHICLE = 6;
    private static final int LOOK_ANGULAR = 1;
    private static final int LOOK_LIVING = 2;
    private static final int LOOK_OBJECT = 3;

    private Fire() {}

    static boolean incinerate(SimObject object, Args cause) {
        boolean corpse = (object.category() & Definition.LIVING) != 0 && !object.isAlive();
        if (corpse || object.get(CoreFields.ON_FIRE)) {
            return false;
        }
        return object.effects().add(NAME, PRIORITY, 1, null, null, cause) != 0;
    }

    static boolean extinguish(SimObject object) {
        boolean any = false;
        for (Effect fire = lowestFire(object); fire != null; fire = lowestFire(object)) {
            fire.remove();
            any = true;
        }
        return any;
    }

    private static @Nullable Effect lowestFire(SimObject object) {
        EffectStack stack = object.effects();
        for (int i = 0; i < stack.size(); i++) {
            Effect effect = stack.at(i);
            if (!effect.isDead()
                    && Wildcard.matches(effect.name(), ANY_FIRE)
                    && !effect.name().startsWith("Int")) {
                return effect;
            }
        }
        return null;
    }

    @Override
    public boolean handles(Callback callback) {
        return callback == Callback.START || callback == Callback.TIMER || callback == Callback.STOP;
    }

    /** The parameters are the player to blame, whether a blast did it, and the object that did. */
    @Override
    public int start(Effect effect, int reason, Args parameters) {
        SimObject object = effect.targetOrNull();
        boolean first = reason == StartReason.ADDED.code();
        if (object == null || (first && object.get(CoreFields.ON_FIRE))) {
            return DENY;
        } else if (!first) {
            setBurning(object, true);
            return 1;
        }
        int player = parameters.getInt(0);
        int look = object.definition.behavior().igniting(object, player);
        effect.set(LOOK, look == 0 ? usualLook(object) : look < 0 || look > LOOK_OBJECT ? LOOK_OBJECT : look);
        effect.set(CAUSED_BY, player);
        effect.set(BLASTED, parameters.getBool(1));
        effect.set(SOURCE, parameters.get(2, SimObject.class));
        setBurning(object, true);
        object.definition.behavior().ignited(object, player);
        return 0;
    }

    private static int usualLook(SimObject object) {
        if ((object.category() & (Definition.LIVING | Definition.STATIC_BACK)) != 0) {
            return LOOK_LIVING;
        }
        return (object.category() & STRUCTURE_OR_VEHICLE) != 0 ? LOOK_ANGULAR : LOOK_OBJECT;
    }

    @Override
    public int timer(Effect effect, int age) {
        SimObject object = effect.targetOrNull();
        if (object == null) {
            return DENY;
        }
        int frame = object.world().frame();
        int cause = frame % 5 == 0 ? effect.get(CAUSED_BY) : SimObject.NO_PLAYER;
        int player = object.definition.behavior().isPlayer(cause) ? cause : SimObject.NO_PLAYER;
        if (object.definition.burnDecay()) {
            object.definition.behavior().burnDown(object);
        }
        if (frame % 10 == 0 && object.definition.burnDamage()) {
            object.doDamage(2, DamageCause.DAMAGE_FIRE.code(), player);
        }
        if (frame % 5 == 0) {
            object.doEnergy(-SimObject.ENERGY_PER_POINT, DamageCause.ENERGY_FIRE.code(), player);
        }
        return 0;
    }

    @Override
    public int stop(Effect effect, int reason) {
        SimObject object = effect.targetOrNull();
        if (object == null) {
            return 0;
        }
        setBurning(object, false);
        return 1;
    }

    @Override
    public @Nullable Custom custom(String name) {
        return name.equals("Info") ? (effect, args) -> "The object burns." : null;
    }

    private static void setBurning(SimObject object, boolean burning) {
        object.set(CoreFields.ON_FIRE, burning);
        object.definition.behavior().statusChanged(object);
    }
}
