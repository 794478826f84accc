package dev.fxreplay.fuzzer;

import dev.fxreplay.script.Contents;
import dev.fxreplay.script.engine.Moves;
import dev.fxreplay.script.engine.ObjectConstants;
import dev.fxreplay.script.engine.Restorable;
import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.pack.DefinitionFolder;
import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.script.syntax.FunctionSyntax;
import dev.fxreplay.script.syntax.ParameterType;
import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.Move;
import dev.fxreplay.sim.Playbook;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.IntField;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The spells, items and actors of script content, and how the fields of its object model are judged. */
final class ScriptRepertoire extends Repertoire {
    /** The starts of the names of fields that only keep the books, or follow from others. */
    private static final List<String> BOOKKEEPING = List.of(
            "physicalStack.",
            "physical.temporary",
            "action.",
            "timerSince",
            "contents.",
            "menu",
            "commands",
            "shape",
            "vertices",
            "components",
            "corpse",
            "scriptCounter");

    private static final Set<String> LASTING = Set.of("action", "dir", "comDir", "container");
    private static final Set<String> COLOURS = Set.of("clrModulation", "color", "skyAdjust", "materialAdjust");
    private static final String PHYSICAL = "physical.";
    private static final Map<String, String> LABELS = Map.of(
            "clrModulation", "colour modulation",
            "color", "colour",
            "blitMode", "blit mode",
            "magicEnergy", "mana",
            "skyAdjust", "the sky's colour",
            "materialAdjust", "the landscape's colour",
            "object.category", "category",
            "object.id", "definition",
            "overlays", "set of overlays",
            "onFire", "fire flag");

    /** What the game's mages have, and a spell calls to let the player aim. */
    private static final Set<String> AIMING = Set.of("DoSpellSelect", "DoSpellAim");

    private static final Pattern MISSING_FUNCTION = Pattern.compile("(\\w{4}) has no function (\\w+)");
    private static final Pattern CALLBACK = Pattern.compile("Fx(\\w+)(Start|Stop|Timer|Effect|Damage)");
    private static final Pattern NUMBER_NAME = Pattern.compile("i[A-Z]\\w*");
    private static final int NO_ITEM = ObjectConstants.C4D_Living
            | ObjectConstants.C4D_Structure
            | ObjectConstants.C4D_Goal
            | ObjectConstants.C4D_Rule
            | ObjectConstants.C4D_Environment;

    private static final int ANGLE = 90;
    private static final int STRENGTH = 100;
    private static final int HERO_X = 100;
    private static final int RIVAL_X = 115;
    private static final int ACTOR_Y = 50;

    private final Program program;
    private final Map<Id, DefinitionFolder> folders = new LinkedHashMap<>();

    ScriptRepertoire(Contents contents, Playbook declared) {
        super(contents.content().toBuilder()
                .add(Restorable.playbook()
                        .restores(IntField.named("skyAdjust", 0xffffff).field())
                        .restores(IntField.named("materialAdjust").field()))
                .add(declared)
                .build());
        program = contents.program();
        contents.definitions().forEach(folder -> folders.put(Id.of(folder.id()), folder));
    }

    @Override
    void discover(Map<String, Spell> spells) {
        super.discover(spells);
        for (Definition definition : content.definitions()) {
            Script script = program.script(definition.id());
            DefinitionFolder folder = folders.get(definition.id());
            if (script == null || folder == null) {
                continue;
            }
            if ((definition.category() & ObjectConstants.C4D_Magic) != 0) {
                discoverSpell(spells, definition.id(), script);
            } else if ((definition.category() & NO_ITEM) == 0) {
                discoverItem(spells, definition, script, folder.core().number("Collectible", 0) != 0);
            }
        }
        for (ScriptFunction function : program.globals().ownFunctions()) {
            discoverFunction(spells, function);
        }
    }

    private static void discoverSpell(Map<String, Spell> spells, Id id, Script script) {
        String cast = Moves.CAST.name();
        if (script.own("ActivateTarget") != null) {
            offer(spells, Move.of(id.name(), cast, id, Move.OTHER), Spell.Origin.MAGIC);
        }
        if (script.own("Activate") != null) {
            offer(spells, Move.of(id.name(), cast, id), Spell.Origin.MAGIC);
        }
        if (script.own("ActivateAngle") != null) {
            offer(spells, Move.of(id.name(), cast, id, ANGLE), Spell.Origin.MAGIC);
        }
    }

    private static void discoverItem(Map<String, Spell> spells, Definition definition, Script script, boolean carried) {
        Id id = definition.id();
        boolean vehicle = (definition.category() & ObjectConstants.C4D_Vehicle) != 0;
        boolean portable = carried || (definition.category() & ObjectConstants.C4D_Object) != 0;
        ScriptFunction activate = script.own("Activate");
        if (activate != null && (portable || !vehicle)) {
            // An antidote does nothing when it is used alone.
            Spell.Origin origin = portable && isCure(activate) ? Spell.Origin.MUNDANE : Spell.Origin.ITEM;
            offer(spells, Move.of(id.name(), (portable ? Moves.USE : Moves.CAST).name(), id), origin);
        }
        if (script.own("Entrance") != null && (portable || !vehicle)) {
            Move drop = Move.of(id.name(), Moves.DROP.name(), id);
            offer(spells, Move.of(id.name(), Moves.GIVE.name(), id).endedBy(drop), Spell.Origin.ITEM);
        }
        if (script.own("HitTarget") != null) {
            offer(spells, Move.of(id.name(), Moves.HIT.name(), id), Spell.Origin.ITEM);
        }
        if (script.own("ActivateTarget") != null && !vehicle) {
            offer(spells, Move.of(id.name(), Moves.CAST.name(), id, Move.OTHER), Spell.Origin.ITEM);
        }
    }

    private static boolean isCure(ScriptFunction function) {
        return function.syntax().uses().stream()
                .anyMatch(use ->
                        use instanceof Expression.Call call && call.name().matches("(Remove|Change)Effect"));
    }

    /** A global function that adds an effect, and takes no more than a target and a source or a strength. */
    private static void discoverFunction(Map<String, Spell> spells, ScriptFunction function) {
        FunctionSyntax syntax = function.syntax();
        List<String> names = syntax.parameters();
        boolean adds = syntax.uses().stream()
                .anyMatch(use -> use instanceof Expression.Call call
                        && call.name().equals("AddEffect")
                        && (names.isEmpty() || isFirstParameter(call, names)));
        if (!adds || names.size() > 2 || function.name().matches("(Fx|Fuzz).*") || isLibrary(function)) {
            return;
        }
        List<@Nullable Object> args = new ArrayList<>(List.of(function.name()));
        if (!names.isEmpty()) {
            args.add(Move.ACTOR);
        }
        if (names.size() == 2) {
            ParameterType type = syntax.parameterTypes().get(1);
            boolean number = type == ParameterType.INT
                    || NUMBER_NAME.matcher(names.get(1)).matches();
            if (!number && type != ParameterType.OBJECT) {
                return;
            }
            args.add(number ? STRENGTH : Move.OTHER);
        }
        offer(spells, new Move(function.name(), Moves.CALL.name(), null, args, null), Spell.Origin.FUNCTION);
    }

    private static boolean isFirstParameter(Expression.Call addEffect, List<String> names) {
        return addEffect.operands().size() > 1
                && addEffect.operands().get(1) instanceof Expression.Name name
                && name.name().equals(names.get(0));
    }

    /** Sources in angle brackets are built in. */
    private static boolean isLibrary(ScriptFunction function) {
        return function.source().path().startsWith("<");
    }

    /** Crew members, if there are any: most spells refuse other targets. */
    @Override
    List<Id> actorCandidates() {
        List<Id> living = super.actorCandidates();
        List<Id> crew = living.stream()
                .filter(id -> folders.containsKey(id) && folders.get(id).core().number("CrewMember", 0) != 0)
                .toList();
        return crew.isEmpty() ? living : crew;
    }

    @Override
    Input spawn(Id actor, Slot slot) {
        int x = slot == Slot.HERO ? HERO_X : RIVAL_X;
        return Input.of(0, BuiltIn.CREATE_OBJECT.command(), null, actor, slot.toString(), x, ACTOR_Y);
    }

    @Override
    Facet facet(Field field) {
        String name = field.name();
        if (BOOKKEEPING.stream().anyMatch(name::startsWith)) {
            return Facet.of(field, Facet.Kind.IGNORED);
        }
        Facet plain = LASTING.contains(name) ? Facet.of(field, Facet.Kind.LASTING) : super.facet(field);
        if (name.startsWith(PHYSICAL)) {
            String key = name.substring(PHYSICAL.length());
            return new Facet(field, plain.kind(), key + " physical", "physicals", host -> physical(host, field, key));
        }
        String label = LABELS.getOrDefault(name, name.replaceFirst("^(static|local)\\.", "$1 "));
        return new Facet(field, COLOURS.contains(name) ? Facet.Kind.TINT : plain.kind(), label, name, plain.reader());
    }

    /** The field is nil while the definition's value holds. */
    private @Nullable Object physical(Host host, Field field, String key) {
        Object own = host.get(field);
        DefinitionFolder folder = own == null && host instanceof SimObject object ? folders.get(object.id()) : null;
        return folder == null ? own : (Object) folder.physical().number(key, 0);
    }

    @Override
    String show(Facet facet, @Nullable Object value) {
        if (facet.kind() == Facet.Kind.TINT && value instanceof Integer colour && colour != 0) {
            return String.format(Locale.ROOT, "0x%06x", colour);
        }
        return super.show(facet, value);
    }

    /** A spell may rely on what the game's own casters can do. */
    @Override
    @Nullable
    String excuse(String error, Id actor) {
        Matcher missing = MISSING_FUNCTION.matcher(error);
        if (!missing.matches() || !missing.group(1).equals(actor.name())) {
            return null;
        }
        String function = missing.group(2);
        boolean othersHaveIt = super.actorCandidates().stream()
                .map(program::script)
                .anyMatch(script -> script != null && script.own(function) != null);
        return othersHaveIt || AIMING.contains(function) ? "it needs an actor with the function " + function : null;
    }

    @Override
    Set<String> effectNames() {
        Set<String> names = new HashSet<>(super.effectNames());
        for (ScriptFunction function : program.functions()) {
            Matcher callback = CALLBACK.matcher(function.name());
            if (callback.matches() && !callback.group(1).startsWith(LiveEffect.PLUMBING)) {
                names.add(callback.group(1));
            }
        }
        return names;
    }

    @Override
    String title(Spell spell) {
        DefinitionFolder folder = folders.get(Id.of(spell.name));
        return folder == null || folder.name().isBlank()
                ? spell.name
                : spell.name + " (" + folder.name().strip().replaceAll("\\s+", " ") + ")";
    }
}
