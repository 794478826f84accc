package dev.fxreplay.replayer.report;

import dev.fxreplay.replayer.state.Names;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.value.Reference;
import dev.fxreplay.sim.value.Values;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Events and values as people read them: objects, reasons and causes by name, and always on one line. */
public final class EventText {
    /** Longer values are cut in sentences and tables. */
    static final int VALUE_WIDTH = 60;

    private static final int DEEPEST_INDENT = 24;

    private EventText() {}

    /** Such as {@code callback Haste.Stop(died) on hero#1 effect 2}. Nothing is cut. */
    public static String line(Event event, Names names) {
        String on = " on " + holder(event.object(), event.effect(), null, names);
        String text = switch (event.kind()) {
            case INPUT -> "input " + event.name() + arguments(event, 1, names) + target(event, names);
            case CALL -> "call " + title(event) + arguments(event, 0, names) + on;
            case CALLBACK -> "callback " + title(event) + arguments(event, 0, names) + on;
            case RETURN -> title(event) + " returns " + value(event.value(), names);
            case ERROR -> title(event) + " fails: " + event.value();
            case WRITE ->
                "write " + field(event.name(), event.args(), names) + " = " + value(event.value(), names) + " on "
                        + holder(event.object(), event.effect(), event.effectName(), names);
            case DRAW -> "draw Random" + arguments(event, 0, names) + " = " + event.value();
            case CUE -> "cue " + event.name() + arguments(event, 0, names) + (event.object() == 0 ? "" : on);
            case FRAME_END -> event.toString();
        };
        return plain(text);
    }

    /** The {@link #line}, indented by its nesting. */
    public static String indented(Event event, Names names) {
        return indent(Frames.level(event)) + line(event, names);
    }

    static String indent(int level) {
        return "  ".repeat(Math.min(level, DEEPEST_INDENT));
    }

    /** The event's name, with its effect's for a callback: {@code Haste.Stop}. */
    public static String title(Event event) {
        boolean qualified = event.effectName() != null && event.kind() != EventKind.WRITE;
        return plain(qualified ? event.effectName() + "." + event.name() : event.name());
    }

    /** The script line, or an empty text. */
    public static String position(Event event) {
        return event.position() == null ? "" : plain(event.position().toString());
    }

    /** The value as a script would write it, with objects by their labels. */
    public static String value(@Nullable Object value, Names names) {
        return plain(value instanceof Reference object ? names.label(object.number()) : Values.show(value));
    }

    /** Such as {@code hero#1 effect 2 (Haste)}. */
    public static String holder(int object, int effect, @Nullable String effectName, Names names) {
        String name = effectName == null ? "" : " (" + effectName + ")";
        return plain(names.label(object) + (effect == 0 ? "" : " effect " + effect + name));
    }

    /** Such as {@code var0[3]}. */
    public static String field(String name, List<? extends @Nullable Object> path, Names names) {
        StringBuilder text = new StringBuilder(plain(name));
        for (Object key : path) {
            text.append('[').append(value(key, names)).append(']');
        }
        return text.toString();
    }

    /** Such as {@code 3 in a.fxr and 4 in b.fxr}. Long values are cut around the place where they differ. */
    static String contrast(
            @Nullable Object first, String firstLabel, @Nullable Object second, String secondLabel, Names names) {
        String a = value(first, names);
        String b = value(second, names);
        return around(a, b, VALUE_WIDTH) + " in " + firstLabel + " and " + around(b, a, VALUE_WIDTH) + " in "
                + secondLabel;
    }

    /** The text cut to that width, such that its first difference from the other shows. */
    static String around(String text, String other, int width) {
        if (text.length() <= width && other.length() <= width) {
            return text;
        }
        int differsAt = Arrays.mismatch(text.toCharArray(), other.toCharArray());
        if (differsAt < width * 2 / 3) {
            return cut(text, width);
        }
        int head = width / 3;
        return text.substring(0, head) + "..." + cut(text.substring(differsAt - width / 4), width - head - 3);
    }

    /** The text, or its start if it is longer than that. */
    public static String cut(String text, int width) {
        return text.length() <= width ? text : text.substring(0, width - 3) + "...";
    }

    /** The text with control characters spelled out, so that content cannot steer a terminal or forge a line. */
    public static String plain(String text) {
        StringBuilder plain = null;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c)) {
                plain = plain == null ? new StringBuilder(text.substring(0, i)) : plain;
                plain.append(c == '\n' ? "\\n" : "\\u" + HexFormat.of().toHexDigits(c));
            } else if (plain != null) {
                plain.append(c);
            }
        }
        return plain == null ? text : plain.toString();
    }

    private static String target(Event input, Names names) {
        Object target = input.args().isEmpty() ? null : input.args().get(0);
        if (input.object() != 0) {
            return " on " + names.label(input.object());
        }
        return target == null ? "" : " on " + value(target, names);
    }

    private static String arguments(Event event, int from, Names names) {
        StringJoiner text = new StringJoiner(", ", "(", ")");
        for (int i = from; i < event.args().size(); i++) {
            String word = Codes.word(event, i);
            text.add(word == null ? value(event.args().get(i), names) : word);
        }
        return text.toString();
    }
}
