package dev.fxreplay.script.engine;

import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.IntField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An object's state under the names that a saved game gives it, which is how GetObjectVal asks. */
final class SavedObject {
    private static final Map<String, IntField> NUMBERS = Map.ofEntries(
            Map.entry("Owner", ObjectFunctions.OWNER),
            Map.entry("Controller", CoreFields.CONTROLLER),
            Map.entry("LastEngLossPlr", CoreFields.KILLER),
            Map.entry("Category", CoreFields.CATEGORY),
            Map.entry("X", Body.X),
            Map.entry("Y", Body.Y),
            Map.entry("Rotation", Motion.ROTATION),
            Map.entry("Size", CoreFields.CON),
            Map.entry("OwnMass", Size.OWN_MASS),
            Map.entry("Damage", CoreFields.DAMAGE),
            Map.entry("Energy", CoreFields.ENERGY),
            Map.entry("MagicEnergy", Life.MAGIC_ENERGY),
            Map.entry("Breath", Life.BREATH),
            Map.entry("Color", AppearanceFunctions.COLOR),
            Map.entry("ColorDw", AppearanceFunctions.COLOR),
            Map.entry("ColorMod", AppearanceFunctions.MODULATION),
            Map.entry("Visibility", AppearanceFunctions.VISIBILITY),
            Map.entry("PlrViewRange", AppearanceFunctions.VIEW_RANGE),
            Map.entry("ContactDensity", ShapeFunctions.CONTACT_DENSITY),
            Map.entry("Dir", Actions.DIR),
            Map.entry("ComDir", Actions.COM_DIR),
            Map.entry("ActionData", Actions.DATA));

    private static final Map<String, BoolField> FLAGS = Map.of(
            "Alive", CoreFields.ALIVE,
            "OnFire", CoreFields.ON_FIRE,
            "EntranceStatus", ContentsFunctions.ENTRANCE_OPEN,
            "PhysicalTemporary", Physical.TEMPORARY);

    private SavedObject() {}

    static @Nullable Object value(Context context, SimObject object, String entry, String section, int index) {
        List<@Nullable Object> values = new ArrayList<>();
        Physical physical = Physical.named(entry);
        if ((section.isEmpty() || section.equals("Object")) && (physical == null || NUMBERS.containsKey(entry))) {
            values.addAll(values(context, object, entry));
        }
        if (physical != null && object.get(Physical.TEMPORARY) && (section.isEmpty() || section.equals("Physical"))) {
            values.add(physical.of(object));
        }
        return DefCore.at(values, index);
    }

    private static List<?> values(Context context, SimObject object, String entry) {
        IntField number = NUMBERS.get(entry);
        BoolField flag = FLAGS.get(entry);
        if (number != null) {
            return List.of(object.get(number));
        } else if (flag != null) {
            return List.of(object.get(flag));
        }
        Box shape = Shapes.of(object);
        return switch (entry) {
            case "id" -> List.of(object.id());
            case "Number" -> List.of(object.number());
            case "Mass" -> List.of(Size.mass(object));
            case "OCF" -> List.of(Ocf.of(object, -1));
            case "Width" -> List.of(shape.width());
            case "Height" -> List.of(shape.height());
            case "Offset" -> List.of(shape.x(), shape.y());
            case "FireTop" -> List.of(Kind.of(object).number(entry) * Size.percent(object) / 100);
            case "Vertices" -> List.of(Shapes.vertices(object).size());
            case "VertexX" -> Shapes.vertices(object).stream().map(Vertex::x).toList();
            case "VertexY" -> Shapes.vertices(object).stream().map(Vertex::y).toList();
            case "Action" -> List.of(Objects.requireNonNullElse(object.ref(Actions.NAME), ""));
            case "ActionTime" -> List.of(Actions.time(object));
            case "Phase" -> List.of(Actions.phase(object));
            case "PhaseDelay" -> List.of(Actions.phaseDelay(object));
            case "ActionTarget1" -> numberOf(object.get(Actions.TARGET));
            case "ActionTarget2" -> numberOf(object.get(Actions.SECOND_TARGET));
            case "Contained" -> numberOf(Inventory.container(object));
            case "Layer" -> numberOf(object.get(ObjectFunctions.LAYER));
            case "BlitMode" -> List.of((int) AppearanceFunctions.GetObjectBlitMode(context, object, 0));
            case "CrewDisabled" -> List.of(!object.get(ObjectFunctions.CREW_ENABLED));
            case "InLiquid", "Selected", "NeedEnergy" -> List.of(false);
            case "Graphics" ->
                List.of(
                        Objects.requireNonNullElse(object.get(AppearanceFunctions.GRAPHICS_SOURCE), object.id()),
                        Objects.requireNonNullElse(object.get(AppearanceFunctions.GRAPHICS), ""));
            case "LocalNamed" -> locals(object);
            default -> throw Unsupported.because("GetObjectVal(\"" + entry + "\")");
        };
    }

    private static List<Integer> numberOf(@Nullable SimObject object) {
        return List.of(object == null ? 0 : object.number());
    }

    /** Their count, then three entries for each. Scripts walk these for the names. */
    private static List<@Nullable Object> locals(SimObject object) {
        Script script = Kind.of(object).script;
        List<@Nullable Object> values =
                new ArrayList<>(List.of(script == null ? 0 : script.locals().size()));
        for (Field local : script == null ? List.<Field>of() : script.locals()) {
            values.addAll(Arrays.asList(
                    local.name().substring(local.name().indexOf('.') + 1),
                    "A",
                    Conversions.intOrZero(object.peek(local))));
        }
        return values;
    }
}
