package dev.fxreplay.sim;

import dev.fxreplay.sim.value.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What content tells a fuzzer about itself: moves to try, and what should hold afterwards. It changes no match. Add any
 * number of playbooks to a {@link Content.Builder}; they add up.
 */
public final class Playbook implements ContentPack {
    public static final Playbook EMPTY = new Playbook(List.of());

    /**
     * A field that spells must leave as they found it.
     *
     * @param normal gives one value for all that mean the same
     */
    public record Restored(Field field, UnaryOperator<@Nullable Object> normal) {}

    /**
     * An invariant of the content's own.
     *
     * @param complaint says what is wrong with a world, or gives null
     */
    public record Check(String name, Function<World, @Nullable String> complaint) {}

    private record Lasting(Field field) {}

    private record Mundane(String move) {}

    private record Busy(Predicate<World> test) {}

    private final List<Object> entries;

    private Playbook(List<Object> entries) {
        this.entries = entries;
    }

    /** The sum of the playbooks in that content. */
    public static Playbook of(Content content) {
        Playbook playbook = content.service(Playbook.class);
        return playbook == null ? EMPTY : playbook;
    }

    /** Adds a move. A Java effect that no move is named after is tried with no parameters. */
    public Playbook offer(Move move) {
        return with(List.of(move));
    }

    /** Adds many moves at the cost of one. */
    public Playbook offer(List<Move> moves) {
        return with(List.copyOf(moves));
    }

    /** Adds moves that are no spells, such as a blow or a trap. Their harm stands even if their effects are vetoed. */
    public Playbook offerMundane(List<Move> moves) {
        List<Object> more = new ArrayList<>(moves);
        moves.forEach(move -> more.add(new Mundane(move.name())));
        return with(more);
    }

    /** Marks a field that must be as before once all spells have ended, like a colour or a speed. */
    public Playbook restores(Field field) {
        return restores(field, value -> value);
    }

    /** As {@link #restores(Field)}, for a field in which several values mean the same. */
    public Playbook restores(Field field, UnaryOperator<@Nullable Object> normal) {
        return with(List.of(new Restored(field, normal)));
    }

    /** Marks a field that may stay changed, like mana or a position. */
    public Playbook lasting(Field field) {
        return with(List.of(new Lasting(field)));
    }

    /** Adds an invariant. It must not change the world. */
    public Playbook check(String name, Function<World, @Nullable String> complaint) {
        return with(List.of(new Check(name, complaint)));
    }

    /** For content that keeps running spells outside the effect stacks: says whether any has yet to end. */
    public Playbook busyWhile(Predicate<World> test) {
        return with(List.of(new Busy(test)));
    }

    public List<Move> moves() {
        return all(Move.class);
    }

    /** The names of the moves of {@link #offerMundane}. */
    public List<String> mundane() {
        return all(Mundane.class).stream().map(Mundane::move).toList();
    }

    public List<Restored> restored() {
        return all(Restored.class);
    }

    public List<Field> lasting() {
        return all(Lasting.class).stream().map(Lasting::field).toList();
    }

    public List<Check> checks() {
        return all(Check.class);
    }

    /** The tests of {@link #busyWhile}. */
    public List<Predicate<World>> busyTests() {
        return all(Busy.class).stream().map(Busy::test).toList();
    }

    @Override
    public void addTo(Content.Builder content) {
        Playbook earlier = content.service(Playbook.class);
        content.service(Playbook.class, earlier == null ? this : earlier.with(entries));
    }

    private Playbook with(List<Object> more) {
        List<Object> joined = new ArrayList<>(entries);
        joined.addAll(more);
        return new Playbook(joined);
    }

    private <T> List<T> all(Class<T> type) {
        return entries.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
