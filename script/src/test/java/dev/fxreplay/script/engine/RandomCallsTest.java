package dev.fxreplay.script.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.script.Contents;
import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.script.runtime.NativeFunction;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.MatchAborted;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Scripts pass anything to anything, also from callbacks. No engine function may crash on it or break a snapshot. */
class RandomCallsTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 25);
    private static final String CORE =
            "Width=8\nHeight=8\nOffset=-4,-4\nVertices=2\nRotate=1\nCollection=0,0,1,1\nComponents=ITEM=2\nTimer=2\nTimerCall=Meddle\n[Physical]\nEnergy=9000\nMagic=9000\nBreath=9000";
    private static final String ACTIONS =
            "[Action]\nName=Ride\nProcedure=ATTACH\n[Action]\nName=Walk\nProcedure=WALK\n[Action]\nName=Dead\nDelay=1\nLength=2\nNextAction=Ride\nEndCall=Meddle\nAbortCall=Meddle";
    private static final String SCRIPT = """
            #strict 2
            func Meddle() {
              var other = FindObject(), choice = Random(14);
              if (choice == 0) RemoveObject(other, Random(2));
              if (choice == 1) RemoveObject();
              if (choice == 2) Enter(other);
              if (choice == 3) Exit();
              if (choice == 4) ChangeDef(ITEM);
              if (choice == 5) SetAction("Dead", other);
            }
            func Destruction() { Meddle(); }
            func Entrance() { Meddle(); }
            func Departure() { Meddle(); }
            func RejectEntrance() { Meddle(); }
            func Death() { Meddle(); }
            """;
    private static final Id HERO = Id.of("HERO");
    private static final Id ITEM = Id.of("ITEM");
    private static final List<Object> NUMBERS =
            List.of(0, 0, 1, 1, 2, 3, -1, 30, 100, 5000, Integer.MAX_VALUE, Integer.MIN_VALUE);
    private static final List<Object> TEXTS =
            List.of("", "Ride", "Dead", "Walk", "Energy", "MoveTo", "Meddle", "%d%5s%v%", "Offset");

    private final Content content = Contents.load(
                    List.of("P.c4d"),
                    Map.of(
                            "P.c4d/H.c4d/DefCore.txt",
                                    ("[DefCore]\nid=HERO\nCategory=C4D_Living\n" + CORE).getBytes(UTF_8),
                            "P.c4d/H.c4d/ActMap.txt", ACTIONS.getBytes(UTF_8),
                            "P.c4d/H.c4d/Script.c", SCRIPT.getBytes(UTF_8),
                            "P.c4d/I.c4d/DefCore.txt", ("[DefCore]\nid=ITEM\nOversize=1\n" + CORE).getBytes(UTF_8),
                            "P.c4d/I.c4d/Script.c", "#strict 2\n#include HERO".getBytes(UTF_8)))
            .content();

    @Test
    void nothingCrashesAndEveryFrameResumes() {
        List<NativeFunction> functions = new ArrayList<>();
        for (Function function : Engine.natives().functions()) {
            if (function instanceof NativeFunction own
                    && own.parameterCount() > 0
                    && own.method().getDeclaringClass().getPackage().equals(Engine.class.getPackage())) {
                functions.add(own);
            }
        }
        for (int seed = 0; seed < ROUNDS; seed++) {
            try {
                play(functions, new Random(seed));
            } catch (MatchAborted aborted) {
                if (aborted.reason() == MatchAborted.Reason.JAVA_EXCEPTION) {
                    throw new AssertionError("seed " + seed, aborted.getCause());
                }
            }
        }
    }

    private void play(List<NativeFunction> functions, Random random) {
        World.Builder builder = World.builder(content).settings(Settings.DEFAULT.withStepsPerFrame(2_000_000));
        World world = builder.start();
        world.step();
        for (int frame = 1; frame < 30; frame++) {
            List<Input> inputs = new ArrayList<>();
            for (int i = world.objectCount(); i < 5; i++) {
                inputs.add(Input.of(frame, "CreateObject", null, random.nextBoolean() ? HERO : ITEM));
            }
            List<SimObject> objects = world.objects();
            for (int i = 0; i < 25 && !objects.isEmpty(); i++) {
                NativeFunction function = pick(functions, random);
                List<Object> args = new ArrayList<>(List.of(function.name()));
                for (int p = 0; p < function.parameterCount(); p++) {
                    args.add(random.nextInt(4) == 0 ? null : argument(function.javaType(p), objects, random));
                }
                inputs.add(new Input(frame, "Call", random.nextInt(5) == 0 ? null : pick(objects, random), args));
            }
            World resumed = builder.resume(world.snapshot());
            world.play(inputs, frame);
            resumed.play(inputs, frame);
            assertThat(resumed.chainHash()).as("after %s", inputs).isEqualTo(world.chainHash());
            checkContents(world);
        }
    }

    private static void checkContents(World world) {
        for (SimObject object : world.objects()) {
            assertThat(Inventory.all(object))
                    .allMatch(item -> !item.isDeleted() && Inventory.container(item) == object);
            SimObject container = Inventory.container(object);
            assertThat(container == null || Inventory.all(container).contains(object))
                    .isTrue();
        }
    }

    private static Object argument(Class<?> type, List<SimObject> objects, Random random) {
        if (type == SimObject.class) {
            return pick(objects, random);
        } else if (type == String.class) {
            return pick(TEXTS, random);
        } else if (type == Id.class) {
            return pick(List.of(HERO, ITEM, Id.of("NOPE")), random);
        }
        return pick(NUMBERS, random);
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
