package dev.fxreplay.script.engine;

import dev.fxreplay.script.active.ActiveFunctions;
import dev.fxreplay.script.battle.BattleFunctions;
import dev.fxreplay.script.launch.LaunchFunctions;
import dev.fxreplay.script.link.Linker;
import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.links.LinkFunctions;
import dev.fxreplay.script.pack.DefinitionFolder;
import dev.fxreplay.script.pack.Pack;
import dev.fxreplay.script.pack.Section;
import dev.fxreplay.script.pack.TextFile;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Natives;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Id;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Joins definitions and their linked scripts to the kernel. A {@link Content} holds one as a service. */
public final class Engine {
    /** Every class that declares functions or constants, in the order of the function reference. */
    private static final List<Class<?>> TOPICS = List.of(
            MatchFunctions.class,
            TextFunctions.class,
            MathFunctions.class,
            ColorFunctions.class,
            ScheduleFunctions.class,
            ObjectFunctions.class,
            EnergyFunctions.class,
            FireFunctions.class,
            PhysicalFunctions.class,
            AppearanceFunctions.class,
            MotionFunctions.class,
            ShapeFunctions.class,
            ActionFunctions.class,
            CommandFunctions.class,
            ContentsFunctions.class,
            SearchFunctions.class,
            CriteriaFunctions.class,
            DefinitionFunctions.class,
            MenuFunctions.class,
            WeatherFunctions.class,
            LandscapeFunctions.class,
            PlayerFunctions.class,
            CueFunctions.class,
            LaunchFunctions.class,
            ActiveFunctions.class,
            LinkFunctions.class,
            BattleFunctions.class,
            ObjectConstants.class,
            HostConstants.class);

    private static @Nullable Natives natives;

    private final Program program;
    private final Map<Id, Kind> javaKinds = new ConcurrentHashMap<>();

    private final Map<Content, List<Definition>> sortedDefinitions = new ConcurrentHashMap<>();

    private Engine(Program program) {
        this.program = program;
    }

    /** All functions and constants that scripts have without any content. */
    public static synchronized Natives natives() {
        if (natives == null) {
            natives = Natives.language();
            for (Class<?> topic : TOPICS) {
                natives.add(topic);
            }
            natives.unsupported(Unsupported.names());
        }
        return natives;
    }

    /** A linker that holds our library and the scripts of a pack. */
    public static Linker linker(Pack pack) {
        Linker linker = new Linker(natives());
        linker.addSystem(new Source("<library>", ScheduleFunctions.CALLBACKS));
        for (Pack.Script script : pack.scripts()) {
            Source source = new Source(script.source().path(), script.source().text());
            switch (script.role()) {
                case SYSTEM -> linker.addSystem(source);
                case DEFINITION -> linker.addDefinition(Id.of(script.id()), source);
                case SCENARIO -> linker.addScenario(source);
            }
        }
        for (DefinitionFolder folder : pack.definitions()) {
            if (folder.script() == null) {
                linker.addDefinition(
                        Id.of(folder.id()), new Source(folder.core().path(), ""));
            }
        }
        return linker;
    }

    /** Adds the pack's definitions, the program's effects, the {@link Moves}, and the scenario's Initialize. */
    public static void addTo(Content.Builder content, Pack pack, Program program) {
        Engine engine = new Engine(program);
        content.service(Engine.class, engine).add(program);
        for (DefinitionFolder folder : pack.definitions()) {
            content.add(Behavior.define(folder, program.script(Id.of(folder.id()))));
        }
        // In the order in which the game does these things for one object.
        content.add(Attachment.ALARM).add(Actions.ALARM).add(Motion.ALARM);
        content.add(Life.ALARM).add(DefinitionTimer.ALARM).add(MatchFunctions.SCRIPT_ALARM);
        for (Command move : Moves.ALL) {
            content.add(move);
        }
        content.add(Reordering.ALARM).add(ObjectFunctions.CHANGE_DEF);
        content.onStart(world -> Hook.INITIALIZE.callScenario(world));
    }

    static Engine of(World world) {
        return Objects.requireNonNull(world.content().service(Engine.class), "the content was not loaded by Contents");
    }

    Program program() {
        return program;
    }

    /** In the order of the ids' numbers, which is how scripts count them. */
    List<Definition> definitionsByCode(Content content) {
        return sortedDefinitions.computeIfAbsent(
                content,
                key -> key.definitions().stream()
                        .sorted(Comparator.comparingInt(definition -> Conversions.codeOf(definition.id())))
                        .toList());
    }

    /** To scripts, a definition written in Java looks like one with nearly empty files. */
    Kind kindOfJava(Definition definition) {
        return javaKinds.computeIfAbsent(definition.id(), id -> {
            String text = "[DefCore]\nNoBreath=1\nCategory=" + definition.category() + "\n[Physical]\nEnergy="
                    + definition.maxEnergy();
            List<Section> sections = Section.parse(new TextFile(id.name(), text));
            return new Kind(
                    new DefinitionFolder(id.name(), id.name(), sections.get(0), sections.get(1), List.of(), null),
                    null);
        });
    }
}
