package dev.fxreplay.replayer.report;

import dev.fxreplay.replayer.state.Names;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.value.Reference;
import dev.fxreplay.sim.value.Values;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Events and values as people read them: objects, reasons and causes by name, and always on one line. */
public final class EventText {
    /** Longer values are cut in sentences and tables. */
    static final int VALUE_WIDTH = 60;

    private static final int DEEPEST_INDENT = 24;
    private static final List<String> INDENTS =
            IntStream.rangeClosed(0, DEEPEST_INDENT).mapToObj("  "::repeat).toList();
    private static final int USUAL_LENGTH = 100;

    private EventText() {}

    /** Such as {@code callback Haste.Stop(died) on hero#1 effect 2}. Nothing is cut. */
    public static String line(Event event, Names names) {
        return appendLine(new StringBuilder(USUAL_LENGTH), event, names).toString();
    }

    /** The {@link #line}, indented by its nesting. */
    public static String indented(Event event, Names names) {
        return appendIndented(new StringBuilder(USUAL_LENGTH), event, names).toString();
    }

    /** As {@link #indented}, after what the text has already. */
    public static StringBuilder appendIndented(StringBuilder text, Event event, Names names) {
        return appendLine(text.append(indent(Frames.level(event))), event, names);
    }

    // Listings have millions of lines, so each is built in one piece.
    private static StringBuilder appendLine(StringBuilder text, Event event, Names names) {
        int start = text.length();
        EventKind kind = event.kind();
        if (kind == EventKind.FRAME_END) {
            text.append(event);
        } else if (kind.closes()) {
            appendTitle(text, event).append(kind == EventKind.ERROR ? " fails: " : " returns ");
            if (kind == EventKind.ERROR) {
                text.append(event.value());
            } else {
                appendValue(text, event.value(), names);
            }
        } else if (kind == EventKind.WRITE) {
            appendField(text.append("write "), event.name(), event.args(), names);
            appendValue(text.append(" = "), event.value(), names);
            appendHolder(text.append(" on "), event.object(), event.effect(), event.effectName(), names);
        } else {
            appendInvocation(text, event, names);
        }
        for (int i = start; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i))) {
                return text.replace(i, text.length(), plain(text.substring(i)));
            }
        }
        return text;
    }

    private static void appendInvocation(StringBuilder text, Event event, Names names) {
        EventKind kind = event.kind();
        text.append(Codes.word(kind)).append(' ');
        if (kind == EventKind.CALL || kind == EventKind.CALLBACK) {
            appendTitle(text, event);
        } else {
            text.append(kind == EventKind.DRAW ? "Random" : event.name());
        }
        appendArguments(text, event, kind == EventKind.INPUT ? 1 : 0, names);
        if (kind == EventKind.DRAW) {
            text.append(" = ").append(event.value());
        } else if (kind == EventKind.INPUT) {
            text.append(target(event, names));
        } else if (kind != EventKind.CUE || event.object() != 0) {
            appendHolder(text.append(" on "), event.object(), event.effect(), null, names);
        }
    }

    static String indent(int level) {
        return INDENTS.get(Math.min(level, DEEPEST_INDENT));
    }

    /** The event's name, with its effect's for a callback: {@code Haste.Stop}. */
    public static String title(Event event) {
        return plain(appendTitle(new StringBuilder(), event).toString());
    }

    private static StringBuilder appendTitle(StringBuilder text, Event event) {
        if (event.effectName() != null && event.kind() != EventKind.WRITE) {
            text.append(event.effectName()).append('.');
        }
        return text.append(event.name());
    }

    /** The script line, or an empty text. */
    public static String position(Event event) {
        return event.position() == null ? "" : plain(event.position().toString());
    }

    /** The value as a script would write it, with objects by their labels. */
    public static String value(@Nullable Object value, Names names) {
        return plain(appendValue(new StringBuilder(), value, names).toString());
    }

    private static StringBuilder appendValue(StringBuilder text, @Nullable Object value, Names names) {
        if (value instanceof Integer number) {
            return text.append(number.intValue());
        }
        return text.append(value instanceof Reference object ? names.label(object.number()) : Values.show(value));
    }

    /** Such as {@code hero#1 effect 2 (Haste)}. */
    public static String holder(int object, int effect, @Nullable String effectName, Names names) {
        return plain(appendHolder(new StringBuilder(), object, effect, effectName, names)
                .toString());
    }

    private static StringBuilder appendHolder(
            StringBuilder text, int object, int effect, @Nullable String effectName, Names names) {
        text.append(names.label(object));
        if (effect != 0) {
            text.append(" effect ").append(effect);
            if (effectName != null) {
                text.append(" (").append(effectName).append(')');
            }
        }
        return text;
    }

    /** Such as {@code var0[3]}. */
    public static String field(String name, List<? extends @Nullable Object> path, Names names) {
        return plain(appendField(new StringBuilder(), name, path, names).toString());
    }

    private static StringBuilder appendField(
            StringBuilder text, String name, List<? extends @Nullable Object> path, Names names) {
        text.append(name);
        for (int i = 0; i < path.size(); i++) {
            appendValue(text.append('['), path.get(i), names).append(']');
        }
        return text;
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

    private static void appendArguments(StringBuilder text, Event event, int from, Names names) {
        text.append('(');
        for (int i = from; i < event.args().size(); i++) {
            text.append(i == from ? "" : ", ");
            String word = Codes.word(event, i);
            if (word == null) {
                appendValue(text, event.args().get(i), names);
            } else {
                text.append(word);
            }
        }
        text.append(')');
    }
}
