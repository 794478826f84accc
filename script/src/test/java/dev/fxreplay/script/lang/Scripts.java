package dev.fxreplay.script.lang;

import dev.fxreplay.script.link.Linker;
import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Natives;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import dev.fxreplay.sim.value.Values;
import java.util.StringJoiner;

/** Runs scripts on the language alone, with just enough of an engine to have objects. */
public final class Scripts {
    /** Calls the scenario function named by the first argument. */
    public static final Command CALL = new Command(
            "Call",
            (host, args) -> host.world()
                    .content()
                    .service(Program.class)
                    .scenario()
                    .own(args.require(0, String.class))
                    .call(host.world(), null, args.from(1).asList().toArray()));

    private static final Natives NATIVES = Natives.language().add(Scripts.class).unsupported("DigFree", "Explode");

    private Scripts() {}

    public static SimObject CreateObject(Context context, Id id) {
        return id == null ? null : context.world().spawn(id, null, Args.NONE);
    }

    public static void RemoveObject(Context context, SimObject object) {
        if (context.orSelf(object) != null) {
            context.orSelf(object).delete();
        }
    }

    public static Id GetID(Context context, SimObject object) {
        return object != null ? object.id() : context.definitionId();
    }

    public static String Format(Context context, String format, int number) {
        return String.valueOf(format).replace("%d", Integer.toString(number));
    }

    public static Linker linker() {
        return new Linker(NATIVES);
    }

    public static Program link(String scenario) {
        return linker().addScenario(new Source("Script.c", scenario)).link();
    }

    public static Content content(Program program) {
        Content.Builder builder = Content.builder().add(program).add(CALL);
        builder.add(Definition.builder("CRAT").build());
        program.definitions()
                .forEach(script ->
                        builder.add(Definition.builder(script.id().name()).build()));
        return builder.build();
    }

    public static World start(Program program) {
        return World.start(content(program));
    }

    /** The result of a scenario function as the engine prints it, or {@code error}. */
    public static String call(World world, String function) {
        int errors = world.errors().size();
        Object result = world.globals().call(CALL, function);
        return result == null && world.errors().size() > errors ? "error" : show(result);
    }

    /** The result of the function {@code Main}. */
    public static String run(String scenario) {
        return call(start(link(scenario)), "Main");
    }

    private static String show(Object value) {
        if (value instanceof ValueArray array) {
            StringJoiner text = new StringJoiner(", ", "[", "]");
            for (int i = 0; i < array.size(); i++) {
                text.add(show(array.get(i)));
            }
            return text.toString();
        } else if (value instanceof ValueMap map) {
            StringJoiner text = new StringJoiner(", ", "{ ", " }").setEmptyValue("{}");
            map.liveKeys().forEach(key -> text.add(show(key) + " = " + show(map.get(key))));
            return text.toString();
        }
        return Values.show(value);
    }
}
