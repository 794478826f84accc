package dev.fxreplay.script.engine;

import static dev.fxreplay.script.runtime.Natives.NIL;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ValueMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@Doc("Definitions")
public final class DefinitionFunctions {
    private DefinitionFunctions() {}

    @Doc("A value of a definition's DefCore.txt.")
    public static @Nullable Object GetDefCoreVal(
            Context context, @Nullable String entry, @Nullable String section, @Nullable Id id, int index) {
        Kind kind = kind(context, id);
        return kind == null || entry == null ? null : DefCore.value(kind, entry, section == null ? "" : section, index);
    }

    @Doc("A value of a definition's ActMap.txt.")
    public static @Nullable Object GetActMapVal(
            Context context, @Nullable String entry, @Nullable String action, @Nullable Id id, int index) {
        Kind kind = kind(context, id);
        Action found = kind == null || action == null ? null : kind.action(action);
        return found == null || entry == null ? null : DefCore.at(found.values(entry), index);
    }

    @Doc("A value of an object as a saved game has it. An entry that is not modelled stops the match.")
    public static @Nullable Object GetObjectVal(
            Context context, @Nullable String entry, @Nullable String section, @Nullable SimObject object, int index) {
        SimObject subject = context.orSelf(object);
        return subject == null || entry == null
                ? null
                : SavedObject.value(context, subject, entry, section == null ? "" : section, index);
    }

    @Doc("A definition's `Width`.")
    public static @Nullable Object GetDefWidth(Context context, @Nullable Id id) {
        return GetDefCoreVal(context, "Width", null, id, 0);
    }

    @Doc("A definition's `Height`.")
    public static @Nullable Object GetDefHeight(Context context, @Nullable Id id) {
        return GetDefCoreVal(context, "Height", null, id, 0);
    }

    @Doc("A definition's `Offset`.")
    public static @Nullable Object GetDefOffset(Context context, @Nullable Id id, int index) {
        return GetDefCoreVal(context, "Offset", null, id, index);
    }

    @Doc("A definition's `Value`.")
    public static @Nullable Object GetDefValue(Context context, @Nullable Id id) {
        return GetDefCoreVal(context, "Value", null, id, 0);
    }

    @Doc("A definition's `Category`.")
    public static @Nullable Object GetDefCategory(Context context, @Nullable Id id) {
        return GetDefCoreVal(context, "Category", null, id, 0);
    }

    @Doc("1 if a definition is loaded.")
    public static long FindDefinition(Context context, @Nullable Id id) {
        return kind(context, id) == null ? NIL : 1;
    }

    @Doc("The id of a definition with any of some categories, in the game's order of ids.")
    public static @Nullable Id GetDefinition(Context context, int index, int category) {
        List<Definition> all =
                Engine.of(context.world()).definitionsByCode(context.world().content());
        context.world().charge(all.size());
        int toSkip = index;
        for (Definition definition : all) {
            if ((category == 0 || (definition.category() & category) != 0) && toSkip-- == 0) {
                return definition.id();
            }
        }
        return null;
    }

    @Doc("The `CrewMember` of an object's definition.")
    public static long CrewMember(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : Kind.of(subject).number("CrewMember");
    }

    @Doc("An empty text: descriptions are not read.")
    public static @Nullable String GetDesc(Context context, @Nullable SimObject object, @Nullable Id id) {
        return object != null || kind(context, id) != null ? "" : null;
    }

    @Doc("A definition's `Value`, which for a spell is its cost in mana.")
    public static long Value(Context context, @Nullable Id id) {
        Kind kind = Kind.of(context.world(), id);
        return kind == null ? NIL : kind.number("Value");
    }

    @Doc("What an object or definition is worth, with `CalcValue` and its kin.")
    public static long GetValue(
            Context context, @Nullable SimObject object, @Nullable Id id, @Nullable SimObject base, int player) {
        if (id == null) {
            SimObject subject = context.orSelf(object);
            return subject == null ? NIL : value(subject, base, player);
        }
        Kind kind = Kind.of(context.world(), id);
        return kind == null ? NIL : adjust(base, "CalcBuyValue", id, value(context.world(), kind, base, player));
    }

    @Doc("How many of a component an object or definition has, or without one the id at an index.")
    public static @Nullable Object GetComponent(
            Context context, @Nullable Id component, int index, @Nullable SimObject object, @Nullable Id id) {
        SimObject subject = id == null ? context.orSelf(object) : null;
        Kind kind = Kind.of(context.world(), id);
        if (subject == null && kind == null) {
            return null;
        }
        ValueMap counts = subject != null ? Components.of(subject) : new ValueMap();
        if (kind != null) {
            kind.components.forEach(counts::put);
        }
        return component != null
                ? Integer.valueOf(Conversions.intOrZero(counts.get(component)))
                : DefCore.at(counts.keys(), index);
    }

    @Doc("Sets how many of a component an object has.")
    public static boolean SetComponent(Context context, @Nullable Id component, int count, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject != null && component != null) {
            Components.set(subject, component, count);
        }
        return subject != null;
    }

    @Doc("Whether an object is made of one component alone.")
    public static @Nullable Boolean ComponentAll(Context context, @Nullable SimObject object, @Nullable Id component) {
        if (object == null) {
            return null;
        }
        ValueMap counts = Components.of(object);
        return counts.keys().stream()
                .allMatch(id -> Objects.equals(id, component) || Conversions.intOrZero(counts.get(id)) <= 0);
    }

    @Doc("Replaces an object by its components.")
    public static boolean Split2Components(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject == null) {
            return false;
        }
        SimObject container = Inventory.container(subject);
        Inventory.empty(subject, container);
        ValueMap counts = Components.of(subject);
        Inventory.exit(subject);
        int owner = subject.get(ObjectFunctions.OWNER);
        for (Object id : counts.keys()) {
            for (int i = Conversions.intOrZero(counts.get(id)); i > 0; i--) {
                SimObject part =
                        ObjectFunctions.create(context.world(), (Id) id, subject.x(), subject.y(), owner, subject);
                if (part != null && subject.get(CoreFields.ON_FIRE)) {
                    part.incinerate(owner);
                }
                if (part != null) {
                    Inventory.enter(part, container);
                }
            }
        }
        return ObjectFunctions.RemoveObject(context, subject, false);
    }

    private static @Nullable Kind kind(Context context, @Nullable Id id) {
        return Kind.of(context.world(), id == null ? context.definitionId() : id);
    }

    static int value(SimObject object, @Nullable SimObject base, int player) {
        Hook own = new Hook("CalcValue");
        Kind kind = Kind.of(object);
        int whole = own.isIn(kind)
                ? Conversions.intOrZero(own.call(object, base, player))
                : value(object.world(), kind, null, player);
        return adjust(base, "CalcSellValue", object, (int) ((long) whole * object.get(CoreFields.CON) / Size.FULL));
    }

    private static int value(World world, Kind kind, @Nullable SimObject base, int player) {
        Function own = kind.script == null ? null : kind.script.own("CalcDefValue");
        return own == null ? kind.number("Value") : Conversions.intOrZero(own.call(world, null, base, player));
    }

    private static int adjust(@Nullable SimObject base, String function, Object ware, int value) {
        Hook hook = new Hook(function);
        return base != null && hook.isIn(Kind.of(base)) ? Conversions.intOrZero(hook.call(base, ware, value)) : value;
    }
}
