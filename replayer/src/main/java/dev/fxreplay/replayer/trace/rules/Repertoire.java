package dev.fxreplay.replayer.trace.rules;

import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.value.Id;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Which callbacks the effects have. Without content that can only be learnt: a callback that was seen once must come
 * whenever it is due, for every effect of that name that looks its callbacks up in the same place.
 */
final class Repertoire {
    private record Key(String effect, String scope, Callback callback) {}

    private final Set<Key> seen = new HashSet<>();

    /** What was wrong if a callback that did not come should turn out to exist. */
    private final Map<Key, Violation> excused = new HashMap<>();

    /** Objects that have changed their definition, and so the callbacks of the effects that they command. */
    private final Set<String> shifting = new HashSet<>();

    private final Consumer<Violation> proven;

    Repertoire(Consumer<Violation> proven) {
        this.proven = proven;
    }

    /** Where an effect with that command target, or 0, and that command id looks its callbacks up. */
    static String scopeOf(int commander, @Nullable Object commandId) {
        return commander != 0 ? "#" + commander : commandId instanceof Id id ? id.name() : "";
    }

    void definitionChanged(int object) {
        shifting.add("#" + object);
    }

    boolean isSteady(Slot slot) {
        return !shifting.contains(slot.scope);
    }

    boolean has(Slot slot, Callback callback) {
        return isSteady(slot) && seen.contains(new Key(slot.name, slot.scope, callback));
    }

    /** Notes that the callback exists, which may prove that it was missing earlier. */
    void learn(Slot slot, Callback callback) {
        Key key = new Key(slot.name, slot.scope, callback);
        Violation earlier = seen.add(key) && isSteady(slot) ? excused.remove(key) : null;
        if (earlier != null) {
            proven.accept(earlier);
        }
    }

    boolean isExcused(Slot slot, Callback callback) {
        return excused.containsKey(new Key(slot.name, slot.scope, callback));
    }

    void excuse(Slot slot, Callback callback, Violation ifItExists) {
        excused.put(new Key(slot.name, slot.scope, callback), ifItExists);
    }
}
