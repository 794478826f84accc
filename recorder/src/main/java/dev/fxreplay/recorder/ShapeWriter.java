package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.Code;
import dev.fxreplay.recorder.Schema.FrameTag;
import dev.fxreplay.recorder.Schema.PositionTag;
import dev.fxreplay.recorder.Schema.ShapeTag;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * Interns shapes, so that one small code stands for an event's kind, names, subject and source position. A shape is
 * found by a digest of its name's key, a second key (the effect's name, or the field's initial value), and its form. As
 * with the keys themselves, equal digests count as equal shapes.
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

    private static final int PLACES_KEPT = 2048;
    private static final EventKind[] KINDS = EventKind.values();
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private final WireWriter definitions;
    private final ValueWriter values;
    private final SourceMap sources;

    /** Kept sparse, because a second probe is a mispredicted branch. */
    private final DigestTable codes = new DigestTable(16);

    /** Recent sites, since each restart of the tables defines the same shapes again. */
    private final @Nullable Place[] places = new Place[PLACES_KEPT];

    private record Place(int site, @Nullable SourcePosition position, long fileKey, long functionKey) {}

    ShapeWriter(WireWriter definitions, ValueWriter values, SourceMap sources) {
        this.definitions = definitions;
        this.values = values;
        this.sources = sources;
    }

    @SuppressWarnings("EnumOrdinal") // A form never leaves the process.
    static long form(EventKind kind, int subject, int arity, int site) {
        return (long) site << 32 | (long) arity << 8 | kind.ordinal() << 4 | subject;
    }

    void forgetShapes() {
        codes.clear();
    }

    /** The shape's code, or 0 if it has yet to be defined. */
    int code(long nameKey, long secondKey, long form) {
        return codes.get(digest(nameKey, secondKey, form));
    }

    private static long digest(long nameKey, long secondKey, long form) {
        return nameKey + secondKey * 0xD6E8FEB86659FD93L + form * GOLDEN;
    }

    /** Defines a shape that {@link #code} did not know, and returns its code. A name key of 0 means no name. */
    int define(long nameKey, String name, long secondKey, @Nullable Symbol effectName, long form) {
        Place place = placeOf((int) (form >>> 32));
        SourcePosition position = place.position;
        int nameText = nameKey == 0 ? 0 : values.text(nameKey, name);
        int effectText = effectName == null ? 0 : values.text(effectName.key(), effectName.name());
        int fileText = position == null ? 0 : values.text(place.fileKey, position.file());
        int functionText = position == null ? 0 : values.text(place.functionKey, position.function());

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
            int start = definitions.open(ShapeTag.POSITION);
            definitions.field(PositionTag.FILE, fileText);
            definitions.field(PositionTag.FUNCTION, functionText);
            definitions.field(PositionTag.LINE, position.line());
            definitions.field(PositionTag.COLUMN, position.column());
            definitions.close(start);
        }
        definitions.close(shape);
        int code = Code.FIRST_SHAPE + codes.size();
        codes.put(digest(nameKey, secondKey, form), code);
        return code;
    }

    private Place placeOf(int site) {
        Place place = places[site & (PLACES_KEPT - 1)];
        if (place == null || place.site != site) {
            SourcePosition position = site == 0 ? null : sources.position(site);
            place = position == null
                    ? new Place(site, null, 0, 0)
                    : new Place(site, position, Values.bits(position.file()), Values.bits(position.function()));
            places[site & (PLACES_KEPT - 1)] = place;
        }
        return place;
    }
}
