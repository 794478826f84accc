package dev.fxreplay.replayer.trace;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.fxreplay.recorder.schema.trace.Line;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The fields that each kind of line may have. Any other would be lost on import, and so is refused. */
final class LineShapes {
    private static final String POSITION = " file line column function";
    private static final Map<Line.Kind, List<FieldDescriptor>> FIELDS = new EnumMap<>(Line.Kind.class);
    /** The same as sets, by the kind's number. */
    private static final long[] ALLOWED = new long[Line.Kind.values().length];

    static {
        define(
                Line.Kind.KIND_HEADER,
                "format holds names build rules seed steps_per_frame compact content_roots content_files notes");
        define(Line.Kind.KIND_INPUT, "frame name object target args unstarted" + POSITION);
        define(Line.Kind.KIND_CALL, "frame name object effect args" + POSITION);
        define(Line.Kind.KIND_CALLBACK, "frame name object effect effect_name args" + POSITION);
        define(Line.Kind.KIND_RETURN, "frame value");
        define(Line.Kind.KIND_ERROR, "frame message" + POSITION);
        define(Line.Kind.KIND_WRITE, "frame name object effect args value initial" + POSITION);
        define(Line.Kind.KIND_DRAW, "frame args value" + POSITION);
        define(Line.Kind.KIND_CUE, "frame name object args" + POSITION);
        define(Line.Kind.KIND_FRAME_END, "frame state_hash chain_hash");
        define(Line.Kind.KIND_STATE, "object effect fields");
        define(Line.Kind.KIND_SNAPSHOT, "frame state_hash chain_hash");
        define(Line.Kind.KIND_END, "frame reason message");
    }

    private LineShapes() {}

    private static void define(Line.Kind kind, String names) {
        List<String> allowed = List.of(("kind " + names).split(" "));
        FIELDS.put(
                kind,
                Line.getDescriptor().getFields().stream()
                        .filter(field -> allowed.contains(field.getName()))
                        .toList());
        fieldsOf(kind).forEach(field -> ALLOWED[kind.getNumber()] |= bit(field.getNumber()));
    }

    static List<FieldDescriptor> fieldsOf(Line.Kind kind) {
        List<FieldDescriptor> fields = FIELDS.get(kind);
        if (fields == null) {
            throw new Malformed("the line needs a known \"kind\"");
        }
        return fields;
    }

    /** Whether lines of that kind are inputs, calls and the like, which are nearly all of a trace. */
    static boolean isEvent(Line.Kind kind) {
        return kind.compareTo(Line.Kind.KIND_INPUT) >= 0 && kind.compareTo(Line.Kind.KIND_CUE) <= 0;
    }

    static boolean isSet(Message message, FieldDescriptor field) {
        return field.isRepeated() ? message.getRepeatedFieldCount(field) > 0 : message.hasField(field);
    }

    /** A field in a set of fields. The schema has fewer than 64. */
    static long bit(int fieldNumber) {
        return 1L << fieldNumber;
    }

    /** Looks only at the set of fields that were given, since asking a message for each of its own is slow. */
    static Line check(Line line, long given) {
        fieldsOf(line.getKind());
        for (long odd = given & ~ALLOWED[line.getKindValue()]; odd != 0; odd &= odd - 1) {
            FieldDescriptor field = Line.getDescriptor().findFieldByNumber(Long.numberOfTrailingZeros(odd));
            if (isSet(line, field)) {
                throw new Malformed("\"" + field.getName() + "\" does not belong in a line of the kind " + word(line));
            }
        }
        Malformed.unless(
                (line.getFrame() | line.getObject() | line.getEffect() | line.getLine() | line.getColumn()) >= 0,
                "numbers of frames, objects, effects and lines must be below 2^31");
        return line;
    }

    /** The line's kind as JSON has it. */
    static String word(Line line) {
        return JsonOutput.word(line.getKind().getValueDescriptor());
    }
}
