package dev.fxreplay.script.engine;

import dev.fxreplay.script.pack.Section;
import dev.fxreplay.sim.value.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One section of an ActMap.txt. */
final class Action {
    static final String ATTACH = "ATTACH";

    static final String CONNECT = "CONNECT";

    private static final List<String> PROCEDURES = DefCore.names(
            "WALK FLIGHT KNEEL SCALE HANGLE DIG SWIM THROW BRIDGE BUILD PUSH CHOP LIFT FLOAT ATTACH FIGHT CONNECT PULL");

    /** These animate with the distance covered, and nothing moves here. */
    private static final List<String> PACED_BY_MOVEMENT = DefCore.names("WALK SCALE HANGLE PUSH PULL");

    private final Section section;

    final Symbol name;
    final @Nullable String procedure;
    final int directions;
    final int length;
    final int step;

    /** Frames for each phase; 0 if the phase stands still. */
    final int delay;

    final String next;
    final String turnAction;
    final boolean holds;
    final boolean excludesOthers;
    final boolean disablesObject;
    final @Nullable Hook startCall;
    final @Nullable Hook endCall;
    final @Nullable Hook abortCall;
    final @Nullable Hook phaseCall;

    /** Whether it holds or repeats with no callback, so that its phase follows from the frame alone. */
    final boolean isSilent;

    Action(Section section, Kind kind) {
        this.section = section;
        name = Symbol.of(section.text("Name", ""));
        String procedureName = section.text("Procedure", "");
        procedure = PROCEDURES.contains(procedureName) ? procedureName : null;
        directions = section.number("Directions", 1);
        length = section.number("Length", 1);
        step = section.number("Step", 1);
        int frames = section.number("Delay", 0);
        delay = frames == 0 || PACED_BY_MOVEMENT.contains(procedureName) ? 0 : Math.max(frames, 1);
        next = section.text("NextAction", "");
        turnAction = section.text("TurnAction", "");
        holds = next.equalsIgnoreCase("Hold");
        excludesOthers = section.number("NoOtherAction", 0) != 0;
        disablesObject = section.number("ObjectDisabled", 0) != 0;
        startCall = kind.hook(call("StartCall"));
        endCall = kind.hook(call("EndCall"));
        abortCall = kind.hook(call("AbortCall"));
        phaseCall = kind.hook(call("PhaseCall"));
        boolean repeats = !next.isEmpty() && next.equals(name.name()) && startCall == null && endCall == null;
        isSilent = step == 1 && length > 0 && phaseCall == null && (holds || repeats);
    }

    private String call(String key) {
        String function = section.text(key, "");
        return function.equalsIgnoreCase("None") ? "" : function;
    }

    /** The phase that many steps after another. */
    int phaseAfter(int phase, int steps) {
        int toEnd = stepsToEnd(phase);
        if (!isSilent || steps < toEnd) {
            return phase + steps * step;
        }
        return holds ? length - 1 : (steps - toEnd) % length;
    }

    int stepsToEnd(int phase) {
        if ((long) phase + step >= length) {
            return 1;
        }
        return step <= 0
                ? Integer.MAX_VALUE
                : (int) Math.min(((long) length - phase + step - 1) / step, Integer.MAX_VALUE);
    }

    /** An entry as scripts read it. */
    List<?> values(String key) {
        return switch (key) {
            case "Name", "Procedure", "NextAction", "Sound", "InLiquidAction", "TurnAction" ->
                List.of(section.text(key, ""));
            case "StartCall", "EndCall", "AbortCall", "PhaseCall" -> List.of(call(key));
            case "Directions", "Length", "Step" -> List.of(section.number(key, 1));
            case "FlipDir",
                    "Delay",
                    "FacetBase",
                    "FacetTopFace",
                    "FacetTargetStretch",
                    "NoOtherAction",
                    "ObjectDisabled",
                    "DigFree",
                    "EnergyUsage",
                    "Reverse" -> List.of(section.number(key, 0));
            case "Attach" -> List.of(DefCore.flags(section, key));
            case "Facet" -> DefCore.numbers(section, key, 6);
            default -> List.of();
        };
    }
}
