package dev.fxreplay.replayer.inspect;

import dev.fxreplay.replayer.report.Codes;
import dev.fxreplay.replayer.report.Frames;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.value.Wildcard;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Says which events to list. An event must meet every criterion that is set, each in one of the ways given. A return
 * counts as having the effect, reason and cause of what it closes. Frame ends are listed only if their kind is asked for.
 */
public final class EventFilter {
    private final List<ObjectPicker> objects = new ArrayList<>();
    private final List<String> effects = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final Set<EventKind> kinds = EnumSet.noneOf(EventKind.class);
    private final Set<String> reasons = new HashSet<>();
    private final Set<String> causes = new HashSet<>();
    private int from;
    private int to = Integer.MAX_VALUE;

    /** Both frames are included. */
    public EventFilter frames(int first, int last) {
        from = first;
        to = last;
        return this;
    }

    /** An object, as for {@link ObjectPicker}. */
    public EventFilter object(String object) {
        objects.add(new ObjectPicker(object));
        return this;
    }

    /** An effect's number, or a pattern for its name: its callbacks and writes, and the commands that name it. */
    public EventFilter effect(String numberOrPattern) {
        effects.add(numberOrPattern);
        return this;
    }

    /** A pattern for the name of the command, callback, field or cue. */
    public EventFilter name(String pattern) {
        names.add(pattern);
        return this;
    }

    public EventFilter kind(EventKind kind) {
        kinds.add(kind);
        return this;
    }

    /** A kind by its name, such as {@code call} or {@code frame-end}. */
    public EventFilter kind(String kind) {
        List<String> words = Stream.of(EventKind.values()).map(Codes::word).toList();
        return kind(EventKind.valueOf(
                known("kind", kind, words).get(0).toUpperCase(Locale.ROOT).replace('-', '_')));
    }

    /** One of {@link Codes#reasons}. */
    public EventFilter reason(String reason) {
        reasons.addAll(known("reason", reason, Codes.reasons()));
        return this;
    }

    /** One of {@link Codes#causes}, or its ending: {@code fire} is both {@code damage-fire} and {@code energy-fire}. */
    public EventFilter cause(String cause) {
        causes.addAll(known("cause", cause, Codes.causes()));
        return this;
    }

    private static List<String> known(String what, String given, List<String> words) {
        String word = given.toLowerCase(Locale.ROOT).replace('_', '-');
        List<String> meant = words.stream()
                .filter(each -> each.equals(word) || each.equals("damage-" + word) || each.equals("energy-" + word))
                .toList();
        if (meant.isEmpty()) {
            throw new BadInputException(
                    "no " + what + " is called " + given + "; there are " + String.join(", ", words));
        }
        return meant;
    }

    int from() {
        return from;
    }

    int to() {
        return to;
    }

    boolean takes(EventKind kind) {
        return kinds.isEmpty() ? kind != EventKind.FRAME_END : kinds.contains(kind);
    }

    /** Whether the event meets all criteria but its kind. */
    boolean concerns(Event event, MatchState state) {
        return (objects.isEmpty() || objects.stream().anyMatch(picker -> picker.picks(event.object(), state)))
                && (effects.isEmpty() || effects.stream().anyMatch(effect -> isAbout(event, effect)))
                && (names.isEmpty() || names.stream().anyMatch(name -> Wildcard.matches(event.name(), name)))
                && (reasons.isEmpty() || reasons.contains(Codes.reason(event)))
                && (causes.isEmpty() || causes.contains(Codes.cause(event)));
    }

    private static boolean isAbout(Event event, String effect) {
        if (event.effect() != 0) {
            return effect.equals(Integer.toString(event.effect()))
                    || (event.effectName() != null && Wildcard.matches(event.effectName(), effect));
        }
        int first = event.kind() == EventKind.INPUT ? 1 : 0;
        return Frames.isStackCommand(event)
                && event.args().size() > first
                && event.args().get(first) instanceof String name
                && (Wildcard.matches(name, effect) || Wildcard.matches(effect, name));
    }
}
