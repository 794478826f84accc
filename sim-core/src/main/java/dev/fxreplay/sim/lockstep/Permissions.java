package dev.fxreplay.sim.lockstep;

import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The inputs that peers may send. An entry is a command and then every string and id among its arguments, joined by
 * colons: {@code DoEnergy}, {@code AddEffect:Haste}. After the first of these, {@code *} stands for any one word.
 * Numbers and objects are free. Since no other text gets through, a peer cannot send script, whatever the listed
 * functions do with their arguments.
 */
public final class Permissions {
    /** Inputs of one peer for one frame. */
    public static final int INPUTS_PER_TURN = 64;

    /** Values in one input, those inside arrays and maps included. */
    public static final int VALUES_PER_INPUT = 64;

    private static final String ANY_WORD = "*";
    private static final Pattern WORD = Pattern.compile("\\w{1,100}");
    private static final int OBJECT_NAME_LENGTH = 100;
    private static final Set<String> RUN_SCRIPT_TEXT =
            Set.of("eval", "schedule", "schedulecall", "intschedule", "intschedulecall");

    private final List<List<String>> entries = new ArrayList<>();

    private Permissions(Collection<String> listed) {
        for (String entry : new TreeSet<>(listed)) {
            List<String> parts = List.of(entry.split(":", -1));
            for (int i = 0; i < parts.size(); i++) {
                String part = parts.get(i);
                if (runsScriptText(part)) {
                    throw new IllegalArgumentException(
                            entry + " cannot be allowed: " + part + " runs whatever it is given");
                } else if (!WORD.matcher(part).matches() && !(i > 1 && part.equals(ANY_WORD))) {
                    throw new IllegalArgumentException(entry + " cannot be allowed: write a command, then the function,"
                            + " effect or id by its name, such as AddEffect:Haste");
                }
            }
            entries.add(parts);
        }
    }

    /** Refuses an entry that is malformed, or that names {@code eval} or {@code Schedule}. */
    public static Permissions of(Collection<String> entries) {
        return new Permissions(entries);
    }

    public static Permissions of(String... entries) {
        return of(List.of(entries));
    }

    /** Why a peer may not send these inputs for one frame, or null if it may. */
    public @Nullable String objection(List<Input> turn) {
        if (turn.size() > INPUTS_PER_TURN) {
            return "a peer may send at most " + INPUTS_PER_TURN + " inputs for one frame";
        }
        for (Input input : turn) {
            List<String> signature = new ArrayList<>(List.of(input.command()));
            if (collect(input.args(), signature) > VALUES_PER_INPUT) {
                return "an input may hold at most " + VALUES_PER_INPUT + " values";
            } else if (isOverlong(input.target())) {
                return "an object's name may have at most " + OBJECT_NAME_LENGTH + " characters";
            } else if (entries.stream().noneMatch(entry -> covers(entry, signature))) {
                signature.replaceAll(part -> WORD.matcher(part).matches() ? part : "(text)");
                return "the match does not allow " + String.join(":", signature);
            }
        }
        return null;
    }

    /** Adds the strings and ids among the values to the signature, and counts the values. */
    private static int collect(List<@Nullable Object> values, List<String> signature) {
        int count = values.size();
        for (int i = 0; i < values.size() && count <= VALUES_PER_INPUT; i++) {
            Object value = values.get(i);
            List<@Nullable Object> inner = new ArrayList<>();
            if (value instanceof String || value instanceof Id || isOverlong(value)) {
                signature.add(String.valueOf(value));
            } else if (value instanceof ValueArray array) {
                for (int index = 0; index < array.size(); index++) {
                    inner.add(array.get(index));
                }
            } else if (value instanceof ValueMap map) {
                for (Object key : map.keys()) {
                    inner.add(key);
                    inner.add(map.get(key));
                }
            }
            count += collect(inner, signature);
        }
        return count;
    }

    private static boolean isOverlong(@Nullable Object value) {
        return value instanceof ObjectName name && name.name().length() > OBJECT_NAME_LENGTH;
    }

    private static boolean covers(List<String> entry, List<String> signature) {
        if (entry.size() != signature.size()) {
            return false;
        }
        for (int i = 0; i < entry.size(); i++) {
            String given = signature.get(i);
            boolean fits = entry.get(i).equals(ANY_WORD)
                    ? WORD.matcher(given).matches() && !runsScriptText(given)
                    : entry.get(i).equals(given);
            if (!fits) {
                return false;
            }
        }
        return true;
    }

    private static boolean runsScriptText(String name) {
        return RUN_SCRIPT_TEXT.contains(name.toLowerCase(Locale.ROOT));
    }

    /** The entries in alphabetical order. */
    @Override
    public String toString() {
        return entries.stream().map(parts -> String.join(":", parts)).toList().toString();
    }
}
