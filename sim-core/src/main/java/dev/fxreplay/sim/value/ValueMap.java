package dev.fxreplay.sim.value;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A map from values to values that keeps its keys in the order of their insertion. */
public final class ValueMap extends Container {
    private static final long SALT = 0x4D6170;

    /** Up to this many entries, looking at each is quicker than hashing. */
    private static final int FEW = 8;

    private @Nullable Map<@Nullable Object, Entry> index;
    private int size;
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

        /** Its share of the digest. */
        long term;

        Entry previous = this;
        Entry next = this;

        Entry(@Nullable Object key, long keyBits) {
            this.key = key;
            this.keyBits = keyBits;
        }

        /** Works the term out anew, and gives the change. */
        long renewTerm() {
            long before = term;
            term = Digests.mix(Digests.chain(Digests.chain(Digests.mix(previous.keyBits), keyBits), valueBits));
            return term - before;
        }
    }

    public ValueMap() {}

    @Override
    public int size() {
        return size;
    }

    public boolean containsKey(@Nullable Object key) {
        return find(key) != null;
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
        Entry entry = find(key);
        return entry == null ? null : entry.value;
    }

    private @Nullable Entry find(@Nullable Object key) {
        if (index != null) {
            return index.get(key);
        }
        for (Entry entry = head.next; entry != head; entry = entry.next) {
            if (Objects.equals(key, entry.key)) {
                return entry;
            }
        }
        return null;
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
            if (isLive(entry)) {
                keys.add(entry.key);
            }
        }
        return keys;
    }

    /** The {@link #liveKeys}, their values, or both in turn. */
    public ValueArray list(boolean keys, boolean values) {
        ValueArray list = new ValueArray(Math.min(liveSize() * (keys && values ? 2 : 1), Limits.ARRAY_LENGTH));
        int count = 0;
        for (Entry entry = head.next; entry != head; entry = entry.next) {
            boolean live = isLive(entry);
            if (keys && live) {
                list.set(count++, entry.keyBits, entry.key);
            }
            if (values && live) {
                list.set(count++, entry.valueBits, Values.share(entry.value));
            }
        }
        return list;
    }

    private boolean isLive(Entry entry) {
        return !hasHeldObjects || !(isDeleted(entry.key) || isDeleted(entry.value));
    }

    /** How many {@link #liveKeys} there are. It has to count them if the map has ever held an object. */
    public int liveSize() {
        return hasHeldObjects ? liveKeys().size() : size();
    }

    private static boolean isDeleted(@Nullable Object value) {
        return value != null && Values.live(value) == null;
    }

    public void put(@Nullable Object key, @Nullable Object value) {
        store(key, Values.share(value));
    }

    @Override
    void store(@Nullable Object key, @Nullable Object value) {
        checkWritable();
        long valueBits = Values.bits(value);
        Entry entry = find(key);
        if (entry == null) {
            entry = append(Values.share(key), Values.bits(key));
            if (Values.hasRef(valueBits)) {
                // A value that is too large leaves its key behind.
                sum += entry.renewTerm();
            }
        }
        fill(entry, value, valueBits);
    }

    private void fill(Entry entry, @Nullable Object value, long valueBits) {
        weigh(entry.value, value);
        hasHeldObjects |= Values.isReference(entry.key) || Values.isReference(value);
        entry.value = value;
        entry.valueBits = valueBits;
        sum += entry.renewTerm();
    }

    private Entry append(@Nullable Object key, long keyBits) {
        if (size() == Limits.ARRAY_LENGTH) {
            throw new ScriptError("a map holds at most " + Limits.ARRAY_LENGTH + " keys");
        }
        weigh(null, key);
        Entry entry = new Entry(key, keyBits);
        entry.previous = head.previous;
        entry.next = head;
        head.previous.next = entry;
        head.previous = entry;
        size++;
        if (index != null) {
            index.put(key, entry);
        } else if (size > FEW) {
            index = new HashMap<>();
            for (Entry each = head.next; each != head; each = each.next) {
                index.put(each.key, each);
            }
        }
        return entry;
    }

    public void remove(@Nullable Object key) {
        checkWritable();
        Entry entry = find(key);
        if (entry == null) {
            return;
        }
        weigh(entry.key, null);
        weigh(entry.value, null);
        Entry next = entry.next;
        size--;
        if (index != null) {
            index.remove(key);
        }
        entry.previous.next = next;
        next.previous = entry.previous;
        sum += (next == head ? 0 : next.renewTerm()) - entry.term;
    }

    @Override
    public ValueMap writable() {
        if (!isShared()) {
            return this;
        }
        ValueMap copy = new ValueMap();
        for (Entry entry = head.next; entry != head; entry = entry.next) {
            copy.fill(copy.append(entry.key, entry.keyBits), Values.share(entry.value), entry.valueBits);
        }
        return copy;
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
