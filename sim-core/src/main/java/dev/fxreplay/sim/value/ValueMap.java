package dev.fxreplay.sim.value;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A map from values to values that keeps its keys in the order of their insertion. */
public final class ValueMap extends Container {
    private static final long SALT = 0x4D6170;

    private final Map<@Nullable Object, Entry> entries = new HashMap<>();
    private final Entry head = new Entry(null, SALT);
    private long sum;
    private boolean hasHeldObjects;

    /** Linked in a ring, so that the digest can cover the order at constant cost. */
    private static final class Entry {
        final @Nullable Object key;
        final long keyBits;

        @Nullable
        Object value;

        long valueBits;
        Entry previous = this;
        Entry next = this;

        Entry(@Nullable Object key, long keyBits) {
            this.key = key;
            this.keyBits = keyBits;
        }

        long term() {
            return Digests.mix(Digests.chain(Digests.chain(Digests.mix(previous.keyBits), keyBits), valueBits));
        }
    }

    public ValueMap() {}

    @Override
    public int size() {
        return entries.size();
    }

    public boolean containsKey(@Nullable Object key) {
        return entries.containsKey(key);
    }

    /** The key's value, safe to keep; nil if there is none or it is a deleted object. */
    public @Nullable Object get(@Nullable Object key) {
        return Values.share(peek(key));
    }

    @Override
    public @Nullable Object peek(@Nullable Object key) {
        return Values.live(raw(key));
    }

    /** The key's value, also if it is a deleted object. It stays owned by this map. */
    public @Nullable Object raw(@Nullable Object key) {
        Entry entry = entries.get(key);
        return entry == null ? null : entry.value;
    }

    /** The keys in order, deleted objects included. */
    public List<@Nullable Object> keys() {
        List<@Nullable Object> keys = new ArrayList<>(size());
        for (Entry entry = head.next; entry != head; entry = entry.next) {
            keys.add(entry.key);
        }
        return keys;
    }

    /** The keys in order, but for entries whose key or value is a deleted object: to scripts those are gone. */
    public List<@Nullable Object> liveKeys() {
        List<@Nullable Object> keys = new ArrayList<>(size());
        for (Entry entry = head.next; entry != head; entry = entry.next) {
            if (!isDeleted(entry.key) && !isDeleted(entry.value)) {
                keys.add(entry.key);
            }
        }
        return keys;
    }

    /** How many {@link #liveKeys} there are. It has to count them if the map has ever held an object. */
    public int liveSize() {
        return hasHeldObjects ? liveKeys().size() : size();
    }

    private static boolean isDeleted(@Nullable Object value) {
        return value instanceof Reference reference && reference.isDeleted();
    }

    public void put(@Nullable Object key, @Nullable Object value) {
        store(key, Values.share(value));
    }

    @Override
    void store(@Nullable Object key, @Nullable Object value) {
        checkWritable();
        long valueBits = Values.bits(value);
        Entry entry = entries.get(key);
        if (entry == null) {
            entry = append(Values.share(key));
        }
        weigh(entry.value, value);
        hasHeldObjects |= key instanceof Reference || value instanceof Reference;
        sum -= entry.term();
        entry.value = value;
        entry.valueBits = valueBits;
        sum += entry.term();
    }

    private Entry append(@Nullable Object key) {
        if (size() == Limits.ARRAY_LENGTH) {
            throw new ScriptError("a map holds at most " + Limits.ARRAY_LENGTH + " keys");
        }
        weigh(null, key);
        Entry entry = new Entry(key, Values.bits(key));
        entry.previous = head.previous;
        entry.next = head;
        head.previous.next = entry;
        head.previous = entry;
        entries.put(key, entry);
        sum += entry.term();
        return entry;
    }

    public void remove(@Nullable Object key) {
        checkWritable();
        Entry entry = entries.remove(key);
        if (entry == null) {
            return;
        }
        weigh(entry.key, null);
        weigh(entry.value, null);
        Entry next = entry.next;
        sum -= entry.term() + (next == head ? 0 : next.term());
        entry.previous.next = next;
        next.previous = entry.previous;
        sum += next == head ? 0 : next.term();
    }

    @Override
    public ValueMap writable() {
        return isShared() ? fromParts(parts()) : this;
    }

    @Override
    public long bits() {
        return Values.refBits(Digests.mix(sum ^ SALT));
    }

    @Override
    List<@Nullable Object> parts() {
        List<@Nullable Object> parts = new ArrayList<>(2 * size());
        for (Entry entry = head.next; entry != head; entry = entry.next) {
            parts.add(entry.key);
            parts.add(entry.value);
        }
        return parts;
    }

    @Override
    ValueMap fromParts(List<@Nullable Object> parts) {
        ValueMap map = new ValueMap();
        for (int i = 0; i < parts.size(); i += 2) {
            map.put(parts.get(i), parts.get(i + 1));
        }
        return map;
    }

    @Override
    boolean mayHoldRefs() {
        return true;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (Entry entry = head.next; entry != head; entry = entry.next) {
            text.add("[" + Values.show(entry.key) + "] = " + Values.show(entry.value));
        }
        return text.toString();
    }
}
