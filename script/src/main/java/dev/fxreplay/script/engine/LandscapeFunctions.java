package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.CNAT_Bottom;
import static dev.fxreplay.script.engine.ObjectConstants.CNAT_Left;
import static dev.fxreplay.script.engine.ObjectConstants.CNAT_NoCollision;
import static dev.fxreplay.script.engine.ObjectConstants.CNAT_Right;
import static dev.fxreplay.script.runtime.Natives.NIL;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.script.runtime.Ref;
import dev.fxreplay.sim.SimObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("The empty landscape")
public final class LandscapeFunctions {
    /** The sky's width and height. As in the game, a floor closes it at the bottom, which ends searches for the ground. */
    static final int SIZE = 1000;

    private static final int SKY = -1;
    private static final List<String> MATERIALS = DefCore.names(
            "Acid Ashes Coal Crystal DuroLava Earth FlyAshes FlySand Gold Granite Ice Lava Oil Ore Rock Sand Snow Sulphur Tunnel Vehicle Water");
    private static final int FLOOR = MATERIALS.indexOf("Vehicle");

    private LandscapeFunctions() {}

    @Doc("1000.")
    public static int LandscapeWidth(Context context) {
        return SIZE;
    }

    @Doc("1000.")
    public static int LandscapeHeight(Context context) {
        return SIZE;
    }

    @Doc("False, except below the bottom.")
    public static boolean GBackSolid(Context context, int x, int y) {
        return isSolid(y + Subject.y(context));
    }

    @Doc("The same as `GBackSolid`.")
    public static boolean GBackSemiSolid(Context context, int x, int y) {
        return GBackSolid(context, x, y);
    }

    @Doc("False.")
    public static boolean GBackLiquid(Context context) {
        return false;
    }

    @Doc("True.")
    public static boolean GBackSky(Context context) {
        return true;
    }

    @Doc("-1 for sky, or `Vehicle` below the bottom.")
    public static int GetMaterial(Context context, int x, int y) {
        return GBackSolid(context, x, y) ? FLOOR : SKY;
    }

    @Doc("Nil.")
    public static void GetTexture(Context context) {}

    @Doc("The number of one of the game's 21 standard materials, or -1.")
    public static int Material(Context context, @Nullable String name) {
        for (int i = 0; i < MATERIALS.size(); i++) {
            if (MATERIALS.get(i).equalsIgnoreCase(name)) {
                return i;
            }
        }
        return SKY;
    }

    @Doc("The name of a material.")
    public static @Nullable String MaterialName(Context context, int material) {
        return (String) DefCore.at(MATERIALS, material);
    }

    @Doc(
            "Nil for sky, a material's `Name`, and the floor's `Density`. Other entries of other materials stop the match.")
    public static @Nullable Object GetMaterialVal(
            Context context, @Nullable String entry, @Nullable String section, int material) {
        String name = MaterialName(context, material);
        if (name == null || !"Material".equals(section)) {
            return null;
        } else if ("Name".equals(entry)) {
            return name;
        } else if (material == FLOOR) {
            return "Density".equals(entry) ? HostConstants.C4M_Vehicle : 0;
        }
        throw Unsupported.because("GetMaterialVal(\"" + entry + "\") of " + name);
    }

    @Doc("Nil for sky, and black for all materials.")
    public static long GetMaterialColor(Context context, int material) {
        return MaterialName(context, material) == null ? NIL : 0;
    }

    @Doc("0, or -1 if there is no such material.")
    public static int GetMaterialCount(Context context, int material) {
        return MaterialName(context, material) == null ? -1 : 0;
    }

    @Doc("The landscape's open borders, gravity and rain. Scenario.txt is not read, so other entries are nil.")
    public static @Nullable Object GetScenarioVal(
            Context context, @Nullable String entry, @Nullable String section, int index) {
        if (entry == null || index != 0) {
            return null;
        }
        return switch (entry) {
            case "TopOpen" -> true;
            case "BottomOpen", "NoSky" -> false;
            case "LeftOpen", "RightOpen", "Rain", "Wind" -> 0;
            case "Gravity" -> 100;
            default -> null;
        };
    }

    @Doc("True, unless an end is inside the floor.")
    public static boolean PathFree(Context context, int fromX, int fromY, int toX, int toY) {
        return !isSolid(fromY) && !isSolid(toY);
    }

    @Doc("As `PathFree`, and moves the start to where the way meets the floor.")
    public static boolean PathFree2(Context context, Ref x, Ref y, int toX, int toY) {
        int fromX = Conversions.intOrZero(x.get());
        int fromY = Conversions.intOrZero(y.get());
        if (!isSolid(fromY) && isSolid(toY)) {
            x.set((int) (fromX + ((double) toX - fromX) * ((double) SIZE - fromY) / ((double) toY - fromY)));
            y.set(SIZE);
        }
        return PathFree(context, fromX, fromY, toX, toY);
    }

    @Doc("False: there is nothing to hit.")
    public static boolean SimFlight(
            Context context,
            Ref x,
            Ref y,
            Ref xDir,
            Ref yDir,
            @Nullable Integer leastDensity,
            @Nullable Integer mostDensity,
            @Nullable Integer frames,
            @Nullable Integer precision) {
        return false;
    }

    @Doc("Whether a vertex is inside the floor.")
    public static @Nullable Boolean Stuck(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null
                ? null
                : Shapes.vertices(subject).stream().anyMatch(vertex -> touches(subject, vertex, 0));
    }

    @Doc("The `CNAT_` sides on which a vertex, or for -1 any, touches the floor.")
    public static long GetContact(Context context, @Nullable SimObject object, int index, int sides) {
        SimObject subject = context.orSelf(object);
        List<Vertex> vertices = subject == null ? List.of() : Shapes.vertices(subject);
        if (subject == null || index < -1 || index >= vertices.size()) {
            return NIL;
        }
        int contacts = 0;
        for (Vertex vertex : index < 0 ? vertices : List.of(vertices.get(index))) {
            int touching = (touches(subject, vertex, 0) ? CNAT_Left | CNAT_Right : 0)
                    | (touches(subject, vertex, 1) ? CNAT_Bottom : 0);
            contacts |= touching & (sides == 0 ? vertex.side() : sides);
        }
        return contacts;
    }

    @Doc("False.")
    public static @Nullable Boolean InLiquid(Context context, @Nullable SimObject object) {
        return context.orSelf(object) == null ? null : false;
    }

    @Doc("False: nothing burns.")
    public static boolean IncinerateLandscape(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean FlameConsumeMaterial(Context context) {
        return false;
    }

    @Doc("-1.")
    public static int ExtractLiquid(Context context) {
        return SKY;
    }

    @Doc("0.")
    public static int ExtractMaterialAmount(Context context) {
        return 0;
    }

    @Doc("Nothing: it shakes only what stands on the ground.")
    public static void ShakeObjects(Context context) {}

    @Doc("False: there is no ground.")
    public static boolean FindConstructionSite(Context context) {
        return false;
    }

    @Doc("Nil: there is no ground.")
    public static void PlaceVegetation(Context context) {}

    @Doc("Nil: there is no ground.")
    public static void PlaceAnimal(Context context) {}

    static boolean isSolid(int y) {
        return y >= SIZE;
    }

    private static boolean touches(SimObject object, Vertex vertex, int below) {
        return (vertex.side() & CNAT_NoCollision) == 0
                && object.get(ShapeFunctions.CONTACT_DENSITY) <= HostConstants.C4M_Vehicle
                && isSolid(object.y() + vertex.y() + below);
    }
}
