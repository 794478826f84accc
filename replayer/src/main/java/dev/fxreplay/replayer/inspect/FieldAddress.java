package dev.fxreplay.replayer.inspect;

import dev.fxreplay.replayer.report.EventText;
import dev.fxreplay.replayer.state.EffectState;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.replayer.state.ObjectState;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.value.Wildcard;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One field of one object or effect.
 *
 * @param object 0 for the world
 * @param effect 0 for the object's own field
 * @param path indexes and keys that lead to one element of it; empty for all of it
 */
public record FieldAddress(int object, int effect, String name, List<@Nullable Object> path) {
    private static final Pattern FIELD = Pattern.compile("([^\\[]+)((?:\\[[^\\]]*])*+)");
    private static final Pattern KEY = Pattern.compile("\\[\\s*(?:(\\d{1,9})|\"?([^\\]]*?)\"?)\\s*]");
    private static final List<String> PREFIXES = List.of("", "local.", "static.", "effect.", "object.", "world.");

    /**
     * Finds the field that a user means in that state.
     *
     * @param object as for {@link ObjectPicker}
     * @param effect an effect's number, a pattern for the name of one, or null for the object itself
     * @param field such as {@code energy}, {@code var0[2]}, or a script variable with or without its {@code static.} or
     *     {@code local.}
     * @throws BadInputException if that is no object or effect, or more than one
     */
    public static FieldAddress find(MatchState state, String object, @Nullable String effect, String field) {
        int host = new ObjectPicker(object).one(state);
        int number = effect == null ? 0 : effectNumber(state, host, effect);
        Matcher parts = FIELD.matcher(field);
        if (!parts.matches()) {
            throw new BadInputException(field + " is no field; write it like energy, var0 or var0[2]");
        }
        List<@Nullable Object> path = new ArrayList<>();
        for (Matcher key = KEY.matcher(parts.group(2)); key.find(); ) {
            path.add(key.group(1) == null ? key.group(2) : Integer.valueOf(key.group(1)));
        }
        String name = PREFIXES.stream()
                .map(prefix -> prefix + parts.group(1))
                .filter(full -> state.value(host, number, full, List.of()) != null)
                .findFirst()
                .orElse(parts.group(1));
        return new FieldAddress(host, number, name, path);
    }

    private static int effectNumber(MatchState state, int host, String effect) {
        if (effect.matches("\\d{1,9}")) {
            return Integer.parseInt(effect);
        }
        ObjectState object = state.object(host);
        List<EffectState> stack = object == null ? List.of() : object.effects();
        List<EffectState> named = stack.stream()
                .filter(each -> Wildcard.matches(each.name(), effect))
                .toList();
        if (named.size() == 1) {
            return named.get(0).number();
        }
        String listed = (named.isEmpty() ? stack : named)
                .stream().map(each -> each.number() + " " + each.name()).collect(Collectors.joining(", "));
        throw new BadInputException(EventText.plain(state.label(host) + " has "
                + (named.isEmpty() ? "no effect " + effect : "several effects " + effect) + " after frame "
                + state.frame() + (listed.isEmpty() ? "" : "; give the number of one of " + listed)));
    }

    /** What the field or element reads as in that state. */
    public @Nullable Object valueIn(MatchState state) {
        return state.value(object, effect, name, path);
    }

    /** Whether a write to this field with that path can change the element that is meant. */
    boolean overlaps(List<@Nullable Object> written) {
        int shared = Math.min(path.size(), written.size());
        return path.subList(0, shared).equals(written.subList(0, shared));
    }
}
