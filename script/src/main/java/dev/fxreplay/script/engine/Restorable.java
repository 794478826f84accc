package dev.fxreplay.script.engine;

import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.Playbook;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.IntField;
import java.util.List;

/** Says which of the object model's fields a finished spell is expected to leave as it found them. */
public final class Restorable {
    private static final Integer WHITE = 0xffffff;

    private Restorable() {}

    /** A physical's field holds its effective value, or nil where that is the definition's. */
    public static Playbook playbook() {
        // No modulation and modulation by white look the same.
        Playbook playbook = Playbook.EMPTY.restores(
                AppearanceFunctions.MODULATION.field(), color -> WHITE.equals(color) ? Integer.valueOf(0) : color);
        for (Physical physical : Physical.ALL) {
            playbook = playbook.restores(physical.value);
        }
        for (Field field : List.of(
                AppearanceFunctions.COLOR.field(),
                AppearanceFunctions.VISIBILITY.field(),
                AppearanceFunctions.BLIT_MODE.field(),
                AppearanceFunctions.GRAPHICS.field(),
                AppearanceFunctions.GRAPHICS_SOURCE.field(),
                AppearanceFunctions.OVERLAYS.field(),
                ObjectFunctions.LAYER.field(),
                ObjectFunctions.CREW_ENABLED.field(),
                CoreFields.CATEGORY.field(),
                WeatherFunctions.GRAVITY.field())) {
            playbook = playbook.restores(field);
        }
        for (IntField field : List.of(
                Body.X,
                Body.Y,
                Body.SPEED_X,
                Body.SPEED_Y,
                Motion.ROTATION,
                Motion.R_DIR,
                Life.BREATH,
                Life.MAGIC_ENERGY)) {
            playbook = playbook.lasting(field.field());
        }
        return playbook;
    }
}
