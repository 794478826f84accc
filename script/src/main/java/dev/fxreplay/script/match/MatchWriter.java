package dev.fxreplay.script.match;

import dev.fxreplay.script.pack.ContentException;
import dev.fxreplay.script.pack.TextFile;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import dev.fxreplay.sim.value.Values;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes an input in the shortest form that means the same. */
final class MatchWriter {
    private MatchWriter() {}

    static String line(Input input) {
        Verb verb = Verb.of(input.command());
        if (verb != null) {
            try {
                String line = input.frame() + " " + verb + " "
                        + String.join(" ", words(verb, input)).strip();
                if (MatchFile.parse(new TextFile("", line)).inputs().equals(List.of(input))) {
                    return line;
                }
            } catch (ContentException | ScriptError unusualArguments) {
                return spelledOut(input);
            }
        }
        return spelledOut(input);
    }

    private static String spelledOut(Input input) {
        String command = input.command();
        boolean taken =
                Verb.named(command) != null || Stream.of(Verb.RAW, Verb.END).anyMatch(command::equalsIgnoreCase);
        String line = input.frame() + (taken ? " " + Verb.RAW + " " : " ") + word(command) + " " + target(input);
        return input.args().isEmpty() ? line : line + " " + values(input.args(), 0);
    }

    /** Empty words may come last. */
    private static List<String> words(Verb verb, Input input) {
        Args args = Args.of(input.args().toArray());
        String target = target(input);
        return switch (verb) {
            case SPAWN ->
                List.of(
                        value(new ObjectName(args.require(1, String.class))),
                        value(args.get(0)),
                        values(input.args(), 2));
            case ADD -> {
                String rest = values(input.args(), 5);
                String interval = args.getInt(2) == 0 && rest.isEmpty() ? "" : value(args.get(2));
                yield List.of(target, word(args.require(0, String.class)), value(args.get(1)), interval, rest);
            }
            case REMOVE ->
                List.of(target, word(args.require(0, String.class)), args.getInt(1) == 0 ? "" : value(args.get(1)));
            case ENERGY -> {
                String points = BigDecimal.valueOf(args.getInt(0), 3)
                        .stripTrailingZeros()
                        .toPlainString();
                yield List.of(target, points + cause(verb, args.getInt(1)), player(args, 2));
            }
            case DAMAGE -> List.of(target, args.getInt(0) + cause(verb, args.getInt(1)), player(args, 2));
            case BLAST -> List.of(target, value(args.get(0)), player(args, 1));
            case KILL -> List.of(target, args.getBool(0) ? "forced" : "");
            case IGNITE -> List.of(target, player(args, 0));
            case REVIVE, DELETE, EXTINGUISH -> List.of(target);
            case CAST -> {
                Object aim = args.get(1);
                yield List.of(
                        target,
                        value(args.get(0)),
                        aim == null ? "" : (aim instanceof Integer ? "angle " : "at ") + value(aim));
            }
            case USE, GIVE, DROP, HIT -> List.of(target, value(args.get(0)));
            case CALL -> List.of(target, word(args.require(0, String.class)), values(input.args(), 1));
        };
    }

    private static String cause(Verb verb, int code) {
        int index = verb.causes().indexOf(DamageCause.of(code));
        return index == 0 ? "" : " " + (index < 0 ? String.valueOf(code) : Verb.word(DamageCause.of(code)));
    }

    private static String player(Args args, int index) {
        return args.getInt(index) == SimObject.NO_PLAYER ? "" : "by " + args.getInt(index);
    }

    private static String target(Input input) {
        return input.target() == null ? Line.WORLD : value(input.target());
    }

    static String word(String text) {
        return text.matches("[\\p{L}\\d_*?:.-]+") ? text : quote(text);
    }

    private static String values(List<@Nullable Object> values, int from) {
        return String.join(
                " ", values.stream().skip(from).map(MatchWriter::value).toList());
    }

    private static String value(@Nullable Object value) {
        if (value instanceof String text) {
            return quote(text);
        } else if (value instanceof Id id) {
            return Line.isId(id.name()) ? id.name() : "id" + quote(id.name());
        } else if (value instanceof ObjectName name) {
            return Line.isPlainName(name.name()) ? name.name() : "@" + quote(name.name());
        } else if (value instanceof ValueArray array) {
            StringJoiner elements = new StringJoiner(", ", "[", "]");
            for (int i = 0; i < array.size(); i++) {
                elements.add(value(array.get(i)));
            }
            return elements.toString();
        } else if (value instanceof ValueMap map) {
            StringJoiner entries = new StringJoiner(", ", "{", "}");
            map.keys().forEach(key -> entries.add(value(key) + " = " + value(map.get(key))));
            return entries.toString();
        }
        return Values.show(value);
    }

    private static String quote(String text) {
        StringBuilder out = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                out.append('\\').append(c);
            } else if (c == '\n') {
                out.append("\\n");
            } else if (Character.isISOControl(c) || Character.isSurrogate(c)) {
                out.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
            } else {
                out.append(c);
            }
        }
        return out.append('"').toString();
    }
}
