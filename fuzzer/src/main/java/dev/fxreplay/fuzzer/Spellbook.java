package dev.fxreplay.fuzzer;

import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Playbook;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.MatchAborted;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Content's spells and actors, surveyed and ready to be played. Any number of threads can share it. */
public final class Spellbook {
    /** What a frame may take during the search. A match that needs more is tried again with a larger budget. */
    public static final int SEARCH_STEPS = 4_000_000;

    final Repertoire repertoire;

    /** The spells that reach a function which the simulator lacks, with its message. */
    final Map<Spell, String> leftOut = new LinkedHashMap<>();

    private final Settings settings;
    private final Map<String, Facet> facets = new ConcurrentHashMap<>();
    private final List<Predicate<World>> busyTests;
    private final List<Slot> providedActors;
    private final List<Spell> spells = new ArrayList<>();
    private final List<Id> actors = new ArrayList<>();
    private final List<Playbook.Check> checks = new ArrayList<>();
    private final Deque<Referee> idleReferees = new ConcurrentLinkedDeque<>();

    private Spellbook(Repertoire repertoire, Settings settings) {
        this.repertoire = repertoire;
        this.settings = settings;
        this.busyTests = Playbook.of(repertoire.content).busyTests();
        this.providedActors = providedActors(repertoire.content, settings);
    }

    /** The actors whose names the content's own set-up has given to objects. */
    private static List<Slot> providedActors(Content content, Settings settings) {
        try {
            List<SimObject> objects =
                    World.builder(content).settings(settings).start().objects();
            return Slot.ACTORS.stream()
                    .filter(slot -> objects.stream()
                            .anyMatch(object -> slot.toString().equals(object.get(CoreFields.OBJECT_NAME))))
                    .toList();
        } catch (MatchAborted abort) {
            throw new BadInputException("the content cannot start a match: " + abort.getMessage());
        }
    }

    /** With no actors given, it chooses them. */
    static Spellbook survey(
            Repertoire repertoire, Settings settings, List<Id> actors, Predicate<Spell> wanted, int threads) {
        Spellbook book = new Spellbook(repertoire, settings);
        List<Spell> spells = repertoire.spells().stream().filter(wanted).toList();
        try (Workers<Arena> workers = new Workers<>(threads, () -> new Arena(book, SEARCH_STEPS))) {
            List<Id> candidates = actors.isEmpty() ? book.usable(repertoire.actorCandidates()) : actors;
            actors.forEach(actor -> book.setUp(new Match.Stage(actor, true, settings.seed())));
            book.actors.addAll(new Survey(book, workers).run(spells, candidates, actors.isEmpty(), book.leftOut));
        }
        spells.stream().filter(spell -> !spell.casts.isEmpty()).forEach(book.spells::add);
        book.checks.addAll(repertoire.checks());
        return book;
    }

    private List<Id> usable(List<Id> candidates) {
        List<Id> usable = new ArrayList<>();
        BadInputException refusal = new BadInputException("the content has no living definition to cast its spells");
        for (Id candidate : candidates) {
            try {
                setUp(new Match.Stage(candidate, true, settings.seed()));
                usable.add(candidate);
            } catch (BadInputException unusable) {
                refusal = unusable;
            }
        }
        if (usable.isEmpty()) {
            throw refusal;
        }
        return usable;
    }

    /** The names of the spells that can be cast. */
    public List<String> spellNames() {
        return spells.stream().map(spell -> spell.name).toList();
    }

    /** A random match of that many moves, spread over that many frames. */
    public Match randomMatch(long seed, int moves, int frames) {
        SplittableRandom random = new SplittableRandom(seed);
        Id actor = actors.get(random.nextInt(actors.size()));
        Director director = new Director(castsOf(actor), List.of(Director.Mishap.values())).choosing(random::nextInt);
        random.ints(moves, 1, frames + 1).sorted().forEach(director::moveAt);
        return director.finishAt(new Match.Stage(actor, true, seed(0)), frames).until(frames);
    }

    /**
     * Plays the match and judges it by all invariants.
     *
     * @throws AssertionError describing the first finding, shrunk
     */
    public void check(Match match) {
        Referee idle = idleReferees.poll();
        Referee referee = idle == null ? new Referee(this, SEARCH_STEPS) : idle;
        Referee.Verdict verdict = referee.judge(match);
        idleReferees.push(referee);
        if (!verdict.violations().isEmpty()) {
            Triage triage = new Triage(this, List.of());
            triage.add(verdict);
            if (!triage.findings().isEmpty()) {
                throw new AssertionError(triage.findings().get(0).text());
            }
        }
    }

    Content content() {
        return repertoire.content;
    }

    Settings settings() {
        return settings;
    }

    /** Matches use a few seeds, so that they can share their stages. */
    long seed(int index) {
        return settings.seed() + index;
    }

    List<Spell> spells() {
        return spells;
    }

    List<Id> actors() {
        return actors;
    }

    List<Cast> casts() {
        return spells.stream().flatMap(spell -> spell.casts.stream()).toList();
    }

    List<Cast> castsOf(Id actor) {
        List<Cast> casts =
                casts().stream().filter(cast -> cast.actors.contains(actor)).toList();
        if (casts.isEmpty()) {
            throw new BadInputException("the content has no spell that " + actor + " can cast");
        }
        return casts;
    }

    /** The first actor who can make both casts. */
    @Nullable
    Id actorFor(Cast one, Cast other) {
        return actors.stream()
                .filter(actor -> one.actors.contains(actor) && other.actors.contains(actor))
                .findFirst()
                .orElse(null);
    }

    List<Playbook.Check> checks() {
        return checks;
    }

    Facet facet(Field field) {
        return facets.computeIfAbsent(field.name(), name -> repertoire.facet(field));
    }

    String show(Facet facet, @Nullable Object value) {
        return repertoire.show(facet, value);
    }

    boolean hasSpellsOutsideStacks() {
        return !busyTests.isEmpty();
    }

    boolean isBusy(World world) {
        return hasSpellsOutsideStacks() && busyTests.stream().anyMatch(test -> test.test(world));
    }

    /** The world after the stage's frame 0. */
    World setUp(Match.Stage stage) {
        try {
            World world = World.builder(content())
                    .settings(settings.withSeed(stage.seed()))
                    .start();
            for (Input spawn : spawns(stage)) {
                if (world.submit(spawn) == null) {
                    throw new BadInputException("no " + stage.actor() + " can be created to cast the spells"
                            + world.errors().stream()
                                    .findFirst()
                                    .map(error -> ": " + error.getMessage())
                                    .orElse(""));
                }
            }
            world.step();
            return world;
        } catch (MatchAborted abort) {
            throw new BadInputException("a match with " + stage.actor() + " cannot start: " + abort.getMessage());
        }
    }

    private List<Input> spawns(Match.Stage stage) {
        List<Slot> slots = stage.withRival() ? Slot.ACTORS : List.of(Slot.HERO);
        return slots.stream()
                .filter(slot -> !providedActors.contains(slot))
                .map(slot -> repertoire.spawn(stage.actor(), slot))
                .toList();
    }

    /** A played match as a file that any run can repeat. */
    MatchFile file(Match match, @Nullable Input extra) {
        List<Input> inputs = new ArrayList<>(spawns(match.stage));
        match.steps.forEach(step -> inputs.addAll(step.inputs()));
        if (extra != null) {
            inputs.add(extra);
        }
        return new MatchFile(match.stage.seed(), settings.rules(), inputs, match.lastFrame);
    }
}
