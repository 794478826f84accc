package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.C4D_StaticBack;

import dev.fxreplay.script.pack.Section;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entries of DefCore.txt that are more than a plain number, and the value of every entry as scripts read it. */
final class DefCore {
    static final int DEFAULT_TIMER = 35;

    private static final int CREW_MEMBER_CATEGORY = 1 << 18;

    /** For each entry made of flags, their names from the lowest bit up. */
    private static final Map<String, List<String>> FLAGS = Map.of(
            "Category",
            names("StaticBack Structure Vehicle Living Object Goal Environment SelectBuilding SelectVehicle"
                    + " SelectMaterial SelectKnowledge SelectHomebase SelectAnimal SelectNest SelectInEarth"
                    + " SelectVegetation TradeLiving Magic CrewMember Rule Background Parallax MouseSelect"
                    + " Foreground MouseIgnore IgnoreFoW"),
            "LineConnect",
            names("PowerInput PowerOutput LiquidInput LiquidOutput PowerGenerator PowerConsumer LiquidPump"
                    + " ConnectRope EnergyHolder"),
            "GrabPutGet",
            names("GrabPut GrabGet"),
            "Attach",
            names("Left Right Top Bottom Center MultiAttach NoCollision"),
            "Line",
            names("LinePower LineSource LineDrain LineLightning LineVolcano LineRope LineColored LineVertex"));

    private DefCore() {}

    static List<String> names(String spaced) {
        return List.of(spaced.split(" ", -1));
    }

    static int category(Section core) {
        int category = flags(core, "Category") | (core.number("CrewMember", 0) != 0 ? CREW_MEMBER_CATEGORY : 0);
        return (category & Definition.SORT_BITS) == 0 ? category | C4D_StaticBack : category;
    }

    /** An entry such as {@code C4D_Living|C4D_Goal|4}. */
    static int flags(Section section, String key) {
        int flags = 0;
        for (String part : section.text(key, "").split("\\|", -1)) {
            int index = flagIndex(key, part.strip());
            // Kinds of line are counted, not combined.
            flags |= index < 0 ? Section.leadingNumber(part.strip(), 0) : key.equals("Line") ? index + 1 : 1 << index;
        }
        return flags;
    }

    /** The place of a name such as {@code C4D_Living} among the flags of that entry, or -1. */
    static int flagIndex(String key, String text) {
        int start = text.indexOf('_') + 1;
        int end = start;
        while (end < text.length() && Character.isLetter(text.charAt(end))) {
            end++;
        }
        List<String> names = FLAGS.getOrDefault(key, List.of());
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).equalsIgnoreCase(text.substring(start, end))) {
                return i;
            }
        }
        return -1;
    }

    /** An entry such as {@code WOOD=2;ROCK=1}. */
    static Map<Id, Integer> idCounts(String text) {
        Map<Id, Integer> counts = new LinkedHashMap<>();
        for (String part : text.split(";", -1)) {
            Id id = TextFunctions.id(part.strip());
            if (id != null) {
                counts.putIfAbsent(
                        id,
                        Section.leadingNumber(
                                part.substring(part.indexOf('=') + 1).strip(), 0));
            }
        }
        return counts;
    }

    /** One value of an entry; null if there is no such entry or index. */
    static @Nullable Object value(Kind kind, String key, String section, int index) {
        List<@Nullable Object> values = new ArrayList<>();
        if (section.isEmpty() || section.equals("DefCore")) {
            values.addAll(Entries.inCore(kind, key));
        }
        Physical physical = Physical.named(key);
        if (physical != null && (section.isEmpty() || section.equals("Physical"))) {
            values.add(physical.of(kind));
        }
        return at(values, index);
    }

    static @Nullable Object at(List<? extends @Nullable Object> values, int index) {
        return index >= 0 && index < values.size() ? values.get(index) : null;
    }

    static List<Integer> numbers(Section section, String key, int count) {
        return Arrays.stream(section.numbers(key, count)).boxed().toList();
    }

    /** Loaded only when a script asks. */
    private static final class Entries {
        private static final Set<String> ZERO_BY_DEFAULT = Set.copyOf(names(
                "MaxUserSelect ContactCalls Width Height Vertices FireTop Value CollectionLimit Placement Exclusive"
                        + " ContactIncinerate BlastIncinerate Base LineIntersect Prey Edible CrewMember"
                        + " NoStandardCrew Growth Rebuy Construction Grab Collectible Rotate RotatedEntrance Chop"
                        + " Float ContainBlast ColorByOwner HorizontalFix BorderBound LiftTop UprightAttach"
                        + " StretchGrowth Basement NoBurnDecay IncompleteActivity AttractLightning Oversize Fragile"
                        + " Explosive Projectile NoPushEnter DragImagePicture VehicleControl Pathfinder MoveToRange"
                        + " NoComponentMass NoStabilize ClosedContainer SilentCommands NoBurnDamage TemporaryCrew"
                        + " BlitMode NoBreath ConSizeOff NoSell NoGet NoFight RotatedSolidmasks NoTransferZones"
                        + " AutoContextMenu NeededGfxMode AllowPictureStack HideHUDBars HideHUDElements"));

        static List<? extends @Nullable Object> inCore(Kind kind, String key) {
            Section core = kind.folder.core();
            return switch (key) {
                case "id" -> List.of(kind.id);
                case "Name" -> List.of(kind.folder.name());
                case "Category" -> List.of(category(core));
                case "Mass" -> List.of(kind.mass);
                case "Line", "LineConnect", "GrabPutGet" -> List.of(flags(core, key));
                case "TimerCall", "ColorByMaterial" -> List.of(core.text(key, ""));
                case "BurnTo", "ConstructTo" -> Collections.singletonList(TextFunctions.id(core.text(key, "")));
                case "Timer" -> List.of(core.number(key, DEFAULT_TIMER));
                case "ContactDensity" -> List.of(core.number(key, HostConstants.C4M_Solid));
                case "SmokeRate", "Scale" -> List.of(core.number(key, 100));
                case "Offset" -> numbers(core, key, 2);
                case "Picture" ->
                    core.text(key) == null
                            ? List.of(0, 0, kind.shape.width(), kind.shape.height())
                            : numbers(core, key, 4);
                case "Entrance", "Collection" -> numbers(core, key, 4);
                case "Version" -> numbers(core, key, 5);
                case "SolidMask", "TopFace" -> numbers(core, key, 6);
                case "VertexX", "VertexY", "VertexCNAT", "VertexFriction" -> numbers(core, key, Vertex.MAX_COUNT);
                case "Components" ->
                    kind.components.entrySet().stream()
                            .<Object>flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                            .toList();
                default -> ZERO_BY_DEFAULT.contains(key) ? List.of(core.number(key, 0)) : List.of();
            };
        }
    }
}
