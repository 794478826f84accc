package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.Code;
import dev.fxreplay.recorder.Schema.FrameTag;
import dev.fxreplay.recorder.Schema.PositionTag;
import dev.fxreplay.recorder.Schema.ShapeTag;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.Symbol;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Interns shapes, so that one small code stands for an event's kind, names, subject and source position. A shape is
 * found by three numbers: its name's key, a second key (the effect's name, or the field's initial value), and its form.
 *
 * <pre>
 * form:  site (32 bits) | arity (24) | kind (4) | SETS_EFFECT | SETS_OBJECT | ON_EFFECT | ON_OBJECT
 * </pre>
 */
final class ShapeWriter {
    static final int ON_OBJECT = 1;
    static final int ON_EFFECT = 2;
    static final int SETS_OBJECT = 4;
    static final int SETS_EFFECT = 8;

    private static final EventKind[] KINDS = EventKind.values();
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;
    private static final int STRIDE = 4;

    private final WireWriter definitions;
    private final ValueWriter values;
    private final SourceMap sources;

    /** The three numbers and the code of each shape, by open addressing. */
    private long[] slots = new long[STRIDE * 256];

    private int count;

    ShapeWriter(WireWriter definitions, ValueWriter values, SourceMap sources) {
        this.definitions = definitions;
        this.values = values;
        this.sources = sources;
    }

    static long form(EventKind kind, int subject, int arity, int site) {
        return (long) site << 32 | (long) arity << 8 | kind.ordinal() << 4 | subject;
    }

    void forgetShapes() {
        Arrays.fill(slots, 0);
        count = 0;
    }

    /** The shape's code, or 0 if it has yet to be defined. */
    int code(long nameKey, long secondKey, long form) {
        return (int) slots[find(slots, nameKey, secondKey, form) + 3];
    }

    private static int find(long[] table, long nameKey, long secondKey, long form) {
        int mask = table.length - STRIDE;
        int slot = (int) ((nameKey + secondKey + form) * GOLDEN >>> 40) & mask;
        while (((table[slot] ^ nameKey) | (table[slot + 1] ^ secondKey) | (table[slot + 2] ^ form)) != 0
                && table[slot + 3] != 0) {
            slot = (slot + STRIDE) & mask;
        }
        return slot;
    }

    /** Defines a shape that {@link #code} did not know, and returns its code. A name key of 0 means no name. */
    int define(long nameKey, String name, long secondKey, @Nullable Symbol effectName, long form) {
        SourcePosition position = form >>> 32 == 0 ? null : sources.position((int) (form >>> 32));
        int nameText = nameKey == 0 ? 0 : values.text(nameKey, name);
        int effectText = effectName == null ? 0 : values.text(effectName.key(), effectName.name());
        int fileText = position == null ? 0 : values.text(position.file());
        int functionText = position == null ? 0 : values.text(position.function());

        int shape = definitions.open(FrameTag.SHAPES);
        definitions.field(ShapeTag.KIND, Schema.number(KINDS[(int) form >> 4 & 15]));
        definitions.field(ShapeTag.NAME, nameText);
        definitions.field(ShapeTag.EFFECT_NAME, effectText);
        definitions.field(ShapeTag.ON_OBJECT, (form & ON_OBJECT) != 0);
        definitions.field(ShapeTag.ON_EFFECT, (form & ON_EFFECT) != 0);
        definitions.field(ShapeTag.SETS_OBJECT, (form & SETS_OBJECT) != 0);
        definitions.field(ShapeTag.SETS_EFFECT, (form & SETS_EFFECT) != 0);
        definitions.field(ShapeTag.ARITY, (int) form >>> 8);
        if (effectName == null && secondKey > 0) {
            definitions.varint(ShapeTag.INITIAL);
            values.write(definitions, secondKey, null);
        }
        if (position != null) {
            int place = definitions.open(ShapeTag.POSITION);
            definitions.field(PositionTag.FILE, fileText);
            definitions.field(PositionTag.FUNCTION, functionText);
            definitions.field(PositionTag.LINE, position.line());
            definitions.field(PositionTag.COLUMN, position.column());
            definitions.close(place);
        }
        definitions.close(shape);
        return remember(nameKey, secondKey, form);
    }

    private int remember(long nameKey, long secondKey, long form) {
        int code = Code.FIRST_SHAPE + count++;
        int slot = find(slots, nameKey, secondKey, form);
        slots[slot] = nameKey;
        slots[slot + 1] = secondKey;
        slots[slot + 2] = form;
        slots[slot + 3] = code;
        // Kept sparse, because a second probe is a mispredicted branch.
        if (8 * STRIDE * count > slots.length) {
            long[] old = slots;
            slots = new long[2 * old.length];
            for (int i = 0; i < old.length; i += STRIDE) {
                if (old[i + 3] != 0) {
                    System.arraycopy(old, i, slots, find(slots, old[i], old[i + 1], old[i + 2]), STRIDE);
                }
            }
        }
        return code;
    }
}
