package dev.fxreplay.script.engine;

import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.pack.DefinitionFolder;
import dev.fxreplay.script.pack.Section;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Id;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a definition's files say about its objects, ready for use. */
final class Kind {
    final Id id;
    final DefinitionFolder folder;
    final @Nullable Script script;
    final Box shape;
    final List<Vertex> vertices;
    final Map<Id, Integer> components;
    final int[] physicals;
    final @Nullable Id burnsTo;
    final int mass;
    final int blitMode;
    final int growth;
    final int timer;
    final @Nullable Hook timerCall;
    final int lineConnect;
    final int grabPutGet;
    final int collectionLimit;
    final int rotatedEntrance;

    /** The OCF bits that the definition allows; see {@link Ocf}. */
    final int ocf;

    final boolean isLine;
    final boolean rotates;
    final boolean stretches;
    final boolean activeWhenIncomplete;
    final boolean oversize;
    final boolean breathes;

    private final Map<String, Action> actions = new HashMap<>();

    Kind(DefinitionFolder folder, @Nullable Script script) {
        this.id = Id.of(folder.id());
        this.folder = folder;
        this.script = script;
        Section core = folder.core();
        int[] offset = core.numbers("Offset", 2);
        shape = new Box(offset[0], offset[1], number("Width"), number("Height"));
        vertices = Vertex.readAll(core);
        components = DefCore.idCounts(core.text("Components", ""));
        physicals = Physical.readAll(folder.physical());
        burnsTo = TextFunctions.id(core.text("BurnTo", ""));
        mass = Math.max(number("Mass"), 0);
        blitMode = number("BlitMode");
        growth = number("Growth");
        timer = Math.max(core.number("Timer", DefCore.DEFAULT_TIMER), 1);
        timerCall = hook(core.text("TimerCall", ""));
        lineConnect = DefCore.flags(core, "LineConnect");
        grabPutGet = DefCore.flags(core, "GrabPutGet");
        collectionLimit = number("CollectionLimit");
        rotatedEntrance = number("RotatedEntrance");
        isLine = DefCore.flags(core, "Line") != 0;
        rotates = has("Rotate");
        stretches = has("StretchGrowth");
        activeWhenIncomplete = has("IncompleteActivity");
        oversize = has("Oversize");
        breathes = !has("NoBreath");
        ocf = Ocf.allowedBy(core, lineConnect);
        for (Section section : folder.actions()) {
            Action action = new Action(section, this);
            actions.putIfAbsent(action.name.name(), action);
        }
    }

    static Kind of(SimObject object) {
        return object.definition().behavior() instanceof Behavior behavior
                ? behavior.kind()
                : Engine.of(object.world()).kindOfJava(object.definition());
    }

    static @Nullable Kind of(World world, @Nullable Id id) {
        Definition definition = id == null ? null : world.content().definition(id);
        if (definition == null) {
            return null;
        }
        return definition.behavior() instanceof Behavior behavior
                ? behavior.kind()
                : Engine.of(world).kindOfJava(definition);
    }

    int number(String key) {
        return folder.core().number(key, 0);
    }

    boolean has(String key) {
        return number(key) != 0;
    }

    @Nullable
    Action action(String name) {
        return actions.get(name);
    }

    /** A callback that DefCore.txt or ActMap.txt names, or null if the script lacks it. */
    @Nullable
    Hook hook(String name) {
        String function = name.startsWith("~") ? name.substring(1) : name;
        return script == null || script.own(function) == null ? null : new Hook(function);
    }
}
