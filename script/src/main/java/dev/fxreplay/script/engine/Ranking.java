package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Distance;
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Func;
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Mass;
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Multiple;
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Random;
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Reverse;
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Speed;
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Value;
import static dev.fxreplay.script.engine.ObjectConstants.NO_OWNER;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.ValueArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One key that FindObjects and FindObject2 sort by, read from the array that a {@code Sort_} function made. */
record Ranking(ToIntFunction<SimObject> key, boolean reversed) {
    private static final int RANDOM_KEYS = 1 << 16;

    /** Adds the keys that a value stands for, most important first. */
    static void read(Context context, @Nullable Object value, boolean reversed, List<Ranking> into) {
        if (!(value instanceof ValueArray parts)) {
            return;
        }
        int kind = Criteria.number(parts, 0);
        if (kind < C4SO_Reverse) {
            return;
        }
        context.world().charge(parts.size());
        if (kind == C4SO_Reverse || kind == C4SO_Multiple) {
            for (Object inner : Criteria.from(parts, 1)) {
                read(context, inner, reversed != (kind == C4SO_Reverse), into);
            }
            return;
        }
        ToIntFunction<SimObject> key = key(context, kind, parts);
        if (key != null) {
            into.add(new Ranking(key, reversed));
        }
    }

    private static @Nullable ToIntFunction<SimObject> key(Context context, int kind, ValueArray parts) {
        return switch (kind) {
            case C4SO_Distance ->
                object -> (int) Search.squaredDistance(object, Criteria.number(parts, 1), Criteria.number(parts, 2));
            case C4SO_Random -> object -> object.world().random(RANDOM_KEYS);
            // The game turns the squared speed into a number through a truth value.
            case C4SO_Speed ->
                object -> square(object.get(Body.SPEED_X)) + square(object.get(Body.SPEED_Y)) == 0 ? 0 : 1;
            case C4SO_Mass -> Size::mass;
            case C4SO_Value -> object -> DefinitionFunctions.value(object, null, NO_OWNER);
            case C4SO_Func -> object -> Conversions.intOrZero(Criteria.call(context, parts, object));
            default -> null;
        };
    }

    private static int square(int fixed) {
        return Fixed.multiply(fixed, fixed);
    }

    /** Sorts stably, asking each object once for each key. */
    static List<SimObject> sort(List<SimObject> objects, List<Ranking> rankings) {
        if (rankings.isEmpty()) {
            return objects;
        }
        int[][] keys = keys(objects, rankings);
        int[] order = new int[objects.size()];
        Arrays.setAll(order, i -> i);
        long[] keysAndPlaces = new long[order.length];
        for (int k = keys.length - 1; k >= 0; k--) {
            for (int i = 0; i < order.length; i++) {
                keysAndPlaces[i] = (long) keys[k][order[i]] << 32 | i;
            }
            Arrays.sort(keysAndPlaces);
            int[] before = order.clone();
            for (int i = 0; i < order.length; i++) {
                order[i] = before[(int) keysAndPlaces[i]];
            }
        }
        List<SimObject> sorted = new ArrayList<>(order.length);
        for (int index : order) {
            sorted.add(objects.get(index));
        }
        return sorted;
    }

    /** The first that {@link #sort} would give, of those that are left when all have been asked. */
    static @Nullable SimObject first(List<SimObject> objects, List<Ranking> rankings) {
        int[][] keys = keys(objects, rankings);
        int best = -1;
        for (int i = 0; i < objects.size(); i++) {
            if (!objects.get(i).isDeleted() && (best < 0 || isBefore(keys, i, best))) {
                best = i;
            }
        }
        return best < 0 ? null : objects.get(best);
    }

    private static boolean isBefore(int[][] keys, int one, int other) {
        for (int[] key : keys) {
            if (key[one] != key[other]) {
                return key[one] < key[other];
            }
        }
        return false;
    }

    /** For each ranking, the key of each object. */
    private static int[][] keys(List<SimObject> objects, List<Ranking> rankings) {
        int[][] keys = new int[rankings.size()][];
        for (int k = 0; k < keys.length; k++) {
            Ranking ranking = rankings.get(k);
            keys[k] = new int[objects.size()];
            for (int i = 0; i < objects.size(); i++) {
                int key = ranking.key.applyAsInt(objects.get(i));
                keys[k][i] = ranking.reversed ? ~key : key;
            }
        }
        return keys;
    }
}
