package dev.fxreplay.replayer.inspect;

import dev.fxreplay.replayer.report.EventText;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.replayer.state.ObjectState;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Reference;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Picks objects as a user names them: by number ({@code 3}, {@code #3}, {@code hero#3}), by the name that they were
 * spawned under, by a script's static variable that holds one, by their definition's id, or as {@code world}.
 */
public final class ObjectPicker {
    private static final Pattern NUMBERED = Pattern.compile("(?:.*#)?(\\d{1,9})");
    private static final int LABELS_LISTED = 12;

    private final String text;
    private final String staticField;
    private final int number;

    public ObjectPicker(String text) {
        this.text = text;
        staticField = "static." + text;
        Matcher numbered = NUMBERED.matcher(text);
        number = numbered.matches() ? Integer.parseInt(numbered.group(1)) : text.equals("world") ? 0 : -1;
    }

    /** Whether this picks the object with that number, which may have just been deleted. */
    public boolean picks(int object, MatchState state) {
        if (number >= 0 || object == 0) {
            return object == number;
        }
        ObjectState found = state.object(object);
        if (found == null) {
            return state.label(object).equals(text + "#" + object);
        }
        Id id = found.id();
        return text.equals(found.name())
                || (id != null && id.name().equals(text))
                || (state.world().get(staticField) instanceof Reference held && held.number() == object);
    }

    /**
     * The objects of that state that this picks.
     *
     * @throws BadInputException if there is none
     */
    public List<ObjectState> all(MatchState state) {
        List<ObjectState> objects = state.objects();
        List<ObjectState> picked = number == 0
                ? List.of(state.world())
                : objects.stream().filter(each -> picks(each.number(), state)).toList();
        if (picked.isEmpty()) {
            throw new BadInputException("no object is " + text + " after frame " + state.frame() + "; there "
                    + (objects.isEmpty() ? "are none" : "are " + labels(objects)));
        }
        return picked;
    }

    /**
     * The number of the one object that this picks. One that is given by number need not exist in that state.
     *
     * @throws BadInputException if it picks none or several
     */
    public int one(MatchState state) {
        if (number >= 0) {
            return number;
        }
        List<ObjectState> picked = all(state);
        if (picked.size() > 1) {
            throw new BadInputException(text + " could be any of " + labels(picked) + "; give one's number");
        }
        return picked.get(0).number();
    }

    private static String labels(List<ObjectState> objects) {
        String first = objects.stream()
                .limit(LABELS_LISTED)
                .map(object -> EventText.plain(object.label()))
                .collect(Collectors.joining(", "));
        return objects.size() > LABELS_LISTED ? first + " and " + (objects.size() - LABELS_LISTED) + " more" : first;
    }
}
