package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.PositionTag;
import dev.fxreplay.recorder.Schema.ShapeTag;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * A decoded {@code Shape} message.
 *
 * @param objectMask all ones if the event is about the current object, otherwise 0
 * @param effectMask likewise for the current effect
 * @param hasValue whether a value follows the arguments
 */
record Shape(
        EventKind kind,
        Symbol name,
        @Nullable Symbol effectName,
        Field field,
        int objectMask,
        int effectMask,
        boolean setsObject,
        boolean setsEffect,
        int arity,
        boolean hasValue,
        int site) {

    /** Arguments of one event. */
    static final int MAX_ARITY = Limits.ARRAY_LENGTH;

    static Shape read(WireReader in, Texts texts, Sites sites) {
        long kindNumber = 0;
        Symbol name = texts.get(0);
        Symbol effectName = null;
        int objectMask = 0;
        int effectMask = 0;
        boolean setsObject = false;
        boolean setsEffect = false;
        int arity = 0;
        long initial = Values.NIL;
        int site = 0;
        while (in.hasMore()) {
            int tag = in.uint32();
            switch (tag) {
                case ShapeTag.KIND -> kindNumber = in.varint();
                case ShapeTag.NAME -> name = texts.get(in.varint());
                case ShapeTag.EFFECT_NAME -> effectName = texts.get(in.varint());
                case ShapeTag.ON_OBJECT -> objectMask = in.bool() ? -1 : 0;
                case ShapeTag.ON_EFFECT -> effectMask = in.bool() ? -1 : 0;
                case ShapeTag.SETS_OBJECT -> setsObject = in.bool();
                case ShapeTag.SETS_EFFECT -> setsEffect = in.bool();
                case ShapeTag.ARITY -> arity = in.uint32();
                case ShapeTag.INITIAL -> initial = new ValueReader(texts).read(in);
                case ShapeTag.POSITION -> site = sites.siteOf(position(in.nested(), texts));
                default -> in.skip(tag);
            }
        }
        EventKind kind = Schema.kind(kindNumber);
        Damage.check(
                kind != EventKind.RETURN
                        && kind != EventKind.FRAME_END
                        && arity >= 0
                        && arity <= MAX_ARITY
                        && (kind != EventKind.DRAW || arity == 1)
                        && !Values.hasRef(initial),
                "a shape is malformed");
        boolean hasValue = kind == EventKind.WRITE || kind == EventKind.DRAW || kind == EventKind.ERROR;
        Field field = new Field(name.name(), name.key(), initial);
        return new Shape(
                kind, name, effectName, field, objectMask, effectMask, setsObject, setsEffect, arity, hasValue, site);
    }

    private static SourcePosition position(WireReader in, Texts texts) {
        String file = "";
        String function = "";
        int line = 0;
        int column = 0;
        while (in.hasMore()) {
            int tag = in.uint32();
            switch (tag) {
                case PositionTag.FILE -> file = texts.get(in.varint()).name();
                case PositionTag.FUNCTION -> function = texts.get(in.varint()).name();
                case PositionTag.LINE -> line = in.uint32();
                case PositionTag.COLUMN -> column = in.uint32();
                default -> in.skip(tag);
            }
        }
        return new SourcePosition(file, line, column, function);
    }
}
