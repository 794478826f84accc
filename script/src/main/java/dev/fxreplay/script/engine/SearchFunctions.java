package dev.fxreplay.script.engine;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ValueArray;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("Searches")
public final class SearchFunctions {
    private SearchFunctions() {}

    @Doc(
            "The first other object that fits: anywhere, at a point, in a rectangle, or for a size of -1 by -1 the nearest. The last argument goes on from an earlier find.")
    public static @Nullable SimObject FindObject(
            Context context,
            @Nullable Id id,
            int x,
            int y,
            int width,
            int height,
            int ocf,
            @Nullable String action,
            @Nullable SimObject actionTarget,
            @Nullable Object container,
            @Nullable SimObject after) {
        return Filter.of(
                        context,
                        id,
                        new Box(x, y, width, height),
                        ocf,
                        action,
                        actionTarget,
                        container,
                        Filter.ANY_OWNER)
                .find(context.world(), after);
    }

    @Doc("As `FindObject`, among the objects of one owner.")
    public static @Nullable SimObject FindObjectOwner(
            Context context,
            @Nullable Id id,
            int owner,
            int x,
            int y,
            int width,
            int height,
            int ocf,
            @Nullable String action,
            @Nullable SimObject actionTarget,
            @Nullable SimObject after) {
        return PlayerFunctions.canOwn(context.world(), owner)
                ? Filter.of(context, id, new Box(x, y, width, height), ocf, action, actionTarget, null, owner)
                        .find(context.world(), after)
                : null;
    }

    @Doc("How many other objects fit, as for `FindObject`.")
    public static int ObjectCount(
            Context context,
            @Nullable Id id,
            int x,
            int y,
            int width,
            int height,
            int ocf,
            @Nullable String action,
            @Nullable SimObject actionTarget,
            @Nullable Object container,
            int owner) {
        return Filter.of(
                        context,
                        id,
                        new Box(x, y, width, height),
                        ocf,
                        action,
                        actionTarget,
                        container,
                        owner == 0 ? Filter.ANY_OWNER : owner)
                .count(context.world());
    }

    @Doc("For those searches: inside any container.")
    public static int AnyContainer(Context context) {
        return Filter.ANY_CONTAINER;
    }

    @Doc("For those searches: outside.")
    public static int NoContainer(Context context) {
        return Filter.NO_CONTAINER;
    }

    @Doc("All objects that meet the `Find_` criteria, in the order of the `Sort_` criteria.")
    public static ValueArray FindObjects(Context context, @Nullable Object... criteria) {
        List<SimObject> found = new Query(context, criteria).find(Integer.MAX_VALUE);
        return ValueArray.ofObjects(Ranking.sort(found, rankings(context, criteria)));
    }

    @Doc("The first object that `FindObjects` would give.")
    public static @Nullable SimObject FindObject2(Context context, @Nullable Object... criteria) {
        List<Ranking> rankings = rankings(context, criteria);
        List<SimObject> found = new Query(context, criteria).find(rankings.isEmpty() ? 1 : Integer.MAX_VALUE);
        return Ranking.first(found, found.size() < 2 ? List.of() : rankings);
    }

    @Doc("How many objects meet the `Find_` criteria.")
    public static int ObjectCount2(Context context, @Nullable Object... criteria) {
        return new Query(context, criteria).count();
    }

    private static List<Ranking> rankings(Context context, @Nullable Object[] values) {
        List<Ranking> rankings = new ArrayList<>();
        for (int i = 0; i < values.length && Conversions.truthOf(values[i]); i++) {
            Ranking.read(context, values[i], false, rankings);
        }
        return rankings;
    }
}
