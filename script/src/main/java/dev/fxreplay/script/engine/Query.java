package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.C4FO_And;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_Distance;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_Exclude;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_ID;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_InRect;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.ValueArray;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One search by {@code Find_} criteria. An id, a place and an exclusion among them narrow it down before the others are asked. */
final class Query {
    private final Context context;
    private final List<ValueArray> others = new ArrayList<>();
    private @Nullable Id id;
    private @Nullable ValueArray place;
    private @Nullable SimObject excluded;

    Query(Context context, @Nullable Object[] criteria) {
        this.context = context;
        boolean any = false;
        for (int i = 0; i < criteria.length && Conversions.truthOf(criteria[i]); i++) {
            any |= add(Criteria.valid(context, criteria[i]));
        }
        if (!any) {
            throw new ScriptError("a search needs at least one Find_ criterion");
        }
    }

    private boolean add(@Nullable ValueArray criterion) {
        if (criterion == null) {
            return false;
        }
        int kind = Criteria.number(criterion, 0);
        if (kind == C4FO_And) {
            for (int i = 1; i < criterion.size(); i++) {
                add(Criteria.valid(context, criterion.refAt(i)));
            }
        } else if (kind == C4FO_ID && id == null && criterion.refAt(1) instanceof Id wanted) {
            id = wanted;
        } else if (place == null && kind >= C4FO_InRect && kind <= C4FO_Distance) {
            place = criterion;
        } else if (kind == C4FO_Exclude
                && excluded == null
                && others.isEmpty()
                && criterion.refAt(1) instanceof SimObject object) {
            excluded = object;
        } else {
            others.add(criterion);
        }
        return true;
    }

    /** The first {@code limit} objects that meet all criteria. */
    List<SimObject> find(int limit) {
        World world = context.world();
        if (place != null) {
            return keepMatches(candidates(Sectors.of(world), place), limit);
        }
        List<SimObject> found = new ArrayList<>();
        for (SimObject object = Search.first(world, id);
                object != null && found.size() < limit;
                object = Search.next(object, id)) {
            if (object != excluded && matches(object)) {
                found.add(object);
            }
        }
        return withoutDeleted(found, found.size());
    }

    int count() {
        World world = context.world();
        if (others.isEmpty() && place == null && id != null && excluded == null) {
            return world.objectCount(id);
        }
        Scan scan = others.isEmpty() && place != null ? scanForCentres(place) : null;
        return scan != null
                ? Sectors.of(world).search(scan).count()
                : find(Integer.MAX_VALUE).size();
    }

    private List<SimObject> candidates(Sectors sectors, ValueArray where) {
        Scan scan = scanForCentres(where);
        if (scan != null) {
            return sectors.search(scan).found();
        }
        List<SimObject> touching = sectors.touching(Criteria.area(where), id);
        touching.removeIf(object -> object == excluded || !Criteria.test(context, where, object));
        return touching;
    }

    /** Null if the place is about outlines. */
    private @Nullable Scan scanForCentres(ValueArray where) {
        int kind = Criteria.number(where, 0);
        if (kind == C4FO_Distance) {
            return Scan.inCircle(Criteria.number(where, 1), Criteria.number(where, 2), Criteria.radius(where), id)
                    .without(excluded);
        }
        return kind == C4FO_InRect ? Scan.inBox(Criteria.area(where), id).without(excluded) : null;
    }

    private List<SimObject> keepMatches(List<SimObject> objects, int limit) {
        if (others.isEmpty() && objects.size() <= limit) {
            return objects;
        }
        int kept = 0;
        for (int i = 0; i < objects.size() && kept < limit; i++) {
            SimObject object = objects.get(i);
            if (!object.isDeleted() && matches(object)) {
                objects.set(kept++, object);
            }
        }
        return withoutDeleted(objects, kept);
    }

    /** A Find_Func may have deleted earlier finds. */
    private static List<SimObject> withoutDeleted(List<SimObject> objects, int count) {
        for (int i = objects.size() - 1; i >= 0; i--) {
            if (i >= count || objects.get(i).isDeleted()) {
                objects.remove(i);
            }
        }
        return objects;
    }

    private boolean matches(SimObject object) {
        for (int i = 0; i < others.size(); i++) {
            if (!Criteria.test(context, others.get(i), object)) {
                return false;
            }
        }
        return true;
    }
}
