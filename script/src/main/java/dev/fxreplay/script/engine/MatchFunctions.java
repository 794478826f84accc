package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.C4D_Environment;
import static dev.fxreplay.script.engine.ObjectConstants.C4D_Goal;
import static dev.fxreplay.script.engine.ObjectConstants.C4D_Rule;

import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.sim.Alarm;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.IntField;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("The match")
public final class MatchFunctions {
    static final Alarm SCRIPT_ALARM = new Alarm("ScriptCounter", Alarm.Phase.AFTER_EFFECTS, MatchFunctions::runScript);

    private static final IntField COUNTER = IntField.named("scriptCounter");
    private static final int SCRIPT_FRAMES = 10;
    private static final int GAME_WIDE = C4D_Goal | C4D_Rule | C4D_Environment;

    private MatchFunctions() {}

    @Doc("The number of the frame.")
    public static int FrameCounter(Context context) {
        return context.world().frame();
    }

    @Doc("A number from 0 up to, but without, the bound. It comes from the match's generator.")
    public static int Random(Context context, int bound) {
        return context.world().random(bound);
    }

    @Doc("A random number between two others, both included.")
    public static int RandomX(Context context, int from, int to) {
        return Math.min(from, to) + context.world().random(Math.abs(to - from) + 1);
    }

    @Doc("Ends the match after this frame, and calls `OnGameOver` in goals, rules and the scenario.")
    public static boolean GameOver(Context context) {
        if (!context.world().gameOver()) {
            return false;
        }
        Hook hook = new Hook("OnGameOver");
        for (SimObject object : gameWideObjects(context.world())) {
            hook.call(object);
        }
        hook.callScenario(context.world());
        return true;
    }

    @Doc("Calls a function in all goals, rules and environment objects, then in the scenario.")
    public static @Nullable Object GameCallEx(Context context, @Nullable String name, @Nullable Object... args) {
        World world = context.world();
        for (SimObject object : gameWideObjects(world)) {
            if (!object.isDeleted()) {
                callOwn(world, Kind.of(object).script, object, name, args);
            }
        }
        return callOwn(world, context.program().scenario(), null, name, args);
    }

    @Doc("Starts or stops calling the scenario's `Script0`, `Script1`... on every tenth frame.")
    public static void ScriptGo(Context context, boolean go) {
        Host globals = context.world().globals();
        int next = (globals.lastPass(Alarm.Phase.AFTER_EFFECTS) / SCRIPT_FRAMES + 1) * SCRIPT_FRAMES;
        globals.setAlarm(SCRIPT_ALARM, go ? next : 0);
    }

    @Doc("The number of the scenario's next `Script` function.")
    public static int ScriptCounter(Context context) {
        return context.world().globals().get(COUNTER);
    }

    @Doc("Sets the number of the scenario's next `Script` function.")
    public static int goto_(Context context, int counter) {
        context.world().globals().set(COUNTER, counter);
        return counter;
    }

    @Doc("False, so that a match runs the same everywhere.")
    public static boolean IsNetwork(Context context) {
        return false;
    }

    @Doc("True.")
    public static boolean IsNewgfx(Context context) {
        return true;
    }

    @Doc("Nil: no match is a league game.")
    public static void GetLeague(Context context) {}

    @Doc("Nil, as in a recorded game: there is no clock.")
    public static void GetTime(Context context) {}

    @Doc("Nil, as in a recorded game: there is no clock.")
    public static void GetSystemTime(Context context) {}

    @Doc("Nil, as in a recorded game.")
    public static void EditCursor(Context context) {}

    private static void runScript(Host globals) {
        globals.setAlarm(SCRIPT_ALARM, globals.world().frame() + SCRIPT_FRAMES);
        new Hook("Script" + (globals.add(COUNTER, 1) - 1)).callScenario(globals.world());
    }

    private static List<SimObject> gameWideObjects(World world) {
        List<SimObject> found = new ArrayList<>();
        for (SimObject object = Search.first(world, null); object != null; object = Search.next(object, null)) {
            if ((object.category() & GAME_WIDE) != 0) {
                found.add(object);
            }
        }
        return found;
    }

    private static @Nullable Object callOwn(
            World world,
            @Nullable Script script,
            @Nullable SimObject self,
            @Nullable String name,
            @Nullable Object[] args) {
        Function function = script == null || name == null ? null : script.own(name);
        return function == null ? null : function.call(world, self, args);
    }
}
