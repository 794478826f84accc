package dev.fxreplay.replayer.report;

import dev.fxreplay.replayer.state.Names;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A field with two values. In an array or map, it is the first element that differs.
 *
 * @param path the element's indexes or keys; empty for the whole field
 * @param before the value where the runs parted
 */
public record FieldDifference(
        int object,
        int effect,
        @Nullable String effectName,
        String name,
        List<@Nullable Object> path,
        @Nullable Object before,
        @Nullable Object first,
        @Nullable Object second) {

    /** Such as {@code energy of hero#1}. */
    public String describe(Names names) {
        return EventText.field(name, path, names) + " of " + EventText.holder(object, effect, effectName, names);
    }

    /** Goes down into two arrays of one length, or two maps, as far as the difference is in one element. */
    FieldDifference narrowed() {
        List<@Nullable Object> keys = new ArrayList<>();
        if (first instanceof ValueArray a && second instanceof ValueArray b && a.size() == b.size()) {
            for (int i = 0; i < a.size() && keys.isEmpty(); i++) {
                if (a.bitsAt(i) != b.bitsAt(i)) {
                    keys.add(i);
                }
            }
        } else if (first instanceof ValueMap a && second instanceof ValueMap b) {
            keys.addAll(a.keys());
            keys.addAll(b.keys());
        }
        for (Object key : keys) {
            if (!Objects.equals(element(first, key), element(second, key))) {
                List<@Nullable Object> longer = new ArrayList<>(path);
                longer.add(key);
                return new FieldDifference(
                                object,
                                effect,
                                effectName,
                                name,
                                longer,
                                element(before, key),
                                element(first, key),
                                element(second, key))
                        .narrowed();
            }
        }
        return this;
    }

    private static @Nullable Object element(@Nullable Object value, @Nullable Object key) {
        if (value instanceof ValueArray array) {
            return key instanceof Integer index && index < array.size() ? array.get(index) : null;
        }
        return value instanceof ValueMap map ? map.get(key) : null;
    }
}
