package dev.fxreplay.recorder;

import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.Snapshot.EntityState;
import dev.fxreplay.sim.event.Snapshot.FieldValue;
import dev.fxreplay.sim.value.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes and reads the {@code Snapshot} message. */
final class SnapshotCodec {
    private static final int FRAME = 1 << 3 | Schema.VARINT;
    private static final int STATE_HASH = 2 << 3 | Schema.FIXED64;
    private static final int CHAIN_HASH = 3 << 3 | Schema.FIXED64;
    private static final int TEXTS = 4 << 3 | Schema.BYTES;
    private static final int ENTITIES = 5 << 3 | Schema.BYTES;

    private SnapshotCodec() {}

    /** The message, or null if it would be too large. */
    static @Nullable WireWriter write(Snapshot snapshot) {
        WireWriter out = new WireWriter();
        out.field(FRAME, snapshot.frame());
        out.fixed64Field(STATE_HASH, snapshot.stateHash());
        out.fixed64Field(CHAIN_HASH, snapshot.chainHash());
        ValueWriter values = new ValueWriter(out, TEXTS);
        WireWriter entities = new WireWriter();
        for (EntityState entity : snapshot.entities()) {
            entities.uint32(entity.object());
            entities.uint32(entity.effect());
            entities.uint32(entity.fields().size());
            for (FieldValue entry : entity.fields()) {
                entities.uint32(values.text(entry.field().key(), entry.field().name()));
                values.write(entities, entry.value());
                if (out.size() + entities.size() > Schema.MAX_BODY_BYTES - Long.BYTES) {
                    return null;
                }
            }
        }
        out.field(ENTITIES, entities);
        return out;
    }

    /** The snapshot's frame and hashes, without its entities. */
    static Snapshot peek(WireReader message) {
        return read(message, false);
    }

    static Snapshot read(WireReader message) {
        return read(message, true);
    }

    private static Snapshot read(WireReader message, boolean whole) {
        int frame = 0;
        long stateHash = 0;
        long chainHash = 0;
        Texts texts = new Texts();
        List<EntityState> entities = new ArrayList<>();
        for (WireReader in = message.copy(); in.hasMore(); ) {
            int tag = in.uint32();
            if (tag == FRAME) {
                frame = in.uint32();
            } else if (tag == STATE_HASH) {
                stateHash = in.fixed64();
            } else if (tag == CHAIN_HASH) {
                chainHash = in.fixed64();
            } else if (tag == TEXTS && whole) {
                texts.add(in.text());
            } else if (tag == ENTITIES && whole) {
                readEntities(in.nested(), texts, entities);
            } else {
                in.skip(tag);
            }
        }
        Damage.check(frame >= 0 && frame < Integer.MAX_VALUE, "a snapshot is malformed");
        return new Snapshot(frame, stateHash, chainHash, entities);
    }

    private static void readEntities(WireReader in, Texts texts, List<EntityState> into) {
        ValueReader values = ValueReader.forWorld(texts);
        Map<String, Field> known = new HashMap<>();
        List<FieldValue> fields = new ArrayList<>();
        while (in.hasMore()) {
            int object = in.uint32();
            int effect = in.uint32();
            fields.clear();
            for (long left = in.varint(); left > 0; left--) {
                Field field = known.computeIfAbsent(texts.get(in.varint()).name(), Field::named);
                Object value = values.readBoxed(in);
                if (value == null) {
                    throw new Damage("a field in a snapshot has no value");
                }
                fields.add(new FieldValue(field, value));
            }
            into.add(new EntityState(object, effect, fields));
        }
    }
}
