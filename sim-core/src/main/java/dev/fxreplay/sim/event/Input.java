package dev.fxreplay.sim.event;

import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.Reference;
import dev.fxreplay.sim.value.Values;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A command from outside, for one frame. It runs before the frame counter advances to that frame; those of frame 0 run
 * after the content's own set-up. An input whose target does not exist does nothing.
 *
 * @param target an {@code ObjectRef} or {@link ObjectName}, or null for the world
 * @param args values, with objects as for the target
 */
public record Input(int frame, String command, @Nullable Object target, List<@Nullable Object> args) {
    public Input {
        if (frame < 0) {
            throw new IllegalArgumentException("frames count from 0, not " + frame);
        }
        if (target != null && !(target instanceof Reference) && !(target instanceof ObjectName)) {
            throw new IllegalArgumentException("an input's target is an object or null, not " + Values.show(target));
        }
        target = Values.detach(target);
        @Nullable Object[] detached = args.toArray(new Object[0]);
        for (int i = 0; i < detached.length; i++) {
            Values.bits(detached[i]); // Refuses what is not a value.
            detached[i] = Values.detach(detached[i]);
        }
        args = Args.of(detached).asList();
    }

    public static Input of(int frame, String command, @Nullable Object target, @Nullable Object... args) {
        return new Input(frame, command, target, Arrays.asList(args));
    }

    /** The same command for another frame. */
    public Input at(int otherFrame) {
        return new Input(otherFrame, command, target, args);
    }
}
