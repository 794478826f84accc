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
 * What a code stands for: a decoded {@code Shape} message, or one of the fixed codes. It repeats what the decoder would
 * otherwise have to follow a pointer for.
 *
 * @param effectKey the key of the effect's name, or 0
 * @param objectMask all ones if the event is about the current object, otherwise 0
 * @param effectMask likewise for the current effect
 */
record Shape(
        Role role,
        EventKind kind,
        Symbol name,
        long nameKey,
        @Nullable Symbol effectName,
        long effectKey,
        Field field,
        int objectMask,
        int effectMask,
        boolean setsObject,
        boolean setsEffect,
        int arity,
        int site) {

    /** How an event is decoded. */
    enum Role {
        SUBMIT,
        /** An input or a callback. */
        OPEN,
        CALL,
        RETURN,
        ERROR,
        WRITE,
        ELEMENT_WRITE,
        DRAW,
        CUE,
        FRAME_END
    }

    /** Arguments of one event. */
    static final int MAX_ARITY = Limits.ARRAY_LENGTH;

    static final Shape RETURN_ZERO = fixed(Role.RETURN, EventKind.RETURN, 0);
    static final Shape RETURN = fixed(Role.RETURN, EventKind.RETURN, 1);
    /** A submission is no event, so it has a kind that nothing is compared with. */
    static final Shape SUBMIT = fixed(Role.SUBMIT, EventKind.FRAME_END, 0);

    static final Shape FRAME_END = fixed(Role.FRAME_END, EventKind.FRAME_END, 0);

    private static final String MALFORMED = "a shape is malformed";

    private static Shape fixed(Role role, EventKind kind, int arity) {
        return new Shape(role, kind, Symbol.of(""), 0, null, 0, Field.named(""), 0, 0, false, false, arity, 0);
    }

    boolean setsSubject() {
        return setsObject || setsEffect;
    }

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
                case ShapeTag.INITIAL -> initial = ValueReader.ofEvents(texts).read(in);
                case ShapeTag.POSITION -> site = sites.siteOf(position(in.nested(), texts));
                default -> in.skip(tag);
            }
        }
        EventKind kind = Schema.kind(kindNumber);
        Damage.check(arity >= 0 && arity <= MAX_ARITY && !Values.hasRef(initial), MALFORMED);
        return new Shape(
                roleOf(kind, arity),
                kind,
                name,
                name.key(),
                effectName,
                effectName == null ? 0 : effectName.key(),
                new Field(name.name(), name.key(), initial),
                objectMask,
                effectMask,
                setsObject,
                setsEffect,
                arity,
                site);
    }

    private static Role roleOf(EventKind kind, int arity) {
        Damage.check((kind != EventKind.DRAW || arity == 1) && (kind != EventKind.ERROR || arity == 0), MALFORMED);
        return switch (kind) {
            case INPUT, CALLBACK -> Role.OPEN;
            case CALL -> Role.CALL;
            case ERROR -> Role.ERROR;
            case WRITE -> arity == 0 ? Role.WRITE : Role.ELEMENT_WRITE;
            case DRAW -> Role.DRAW;
            case CUE -> Role.CUE;
            default -> throw new Damage(MALFORMED);
        };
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
