package dev.fxreplay.fuzzer;

import dev.fxreplay.script.Contents;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Playbook;
import dev.fxreplay.sim.Rules;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Wildcard;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds ordering bugs in spells. The same content, seed and number of runs give the same findings on any number of
 * threads.
 *
 * <pre>{@code
 * FuzzReport report = Fuzzer.of(content).runs(5_000).run();
 * report.findings().forEach(finding -> System.out.println(finding.text()));
 * }</pre>
 */
public final class Fuzzer {
    /** Without a limit of runs or time, this many random matches follow those for each spell and each pair. */
    public static final int DEFAULT_RANDOM_RUNS = 6_000;

    /** Hears how far a run has come. */
    public interface Progress {
        /** The total is {@link Long#MAX_VALUE} if only time limits the run. */
        void update(long runs, long total, int findings);
    }

    private final Repertoire repertoire;
    private final Set<Id> actors = new LinkedHashSet<>();
    private final Set<Id> defaultActors = new LinkedHashSet<>();
    private final List<String> defaultSpells = new ArrayList<>();
    private final List<String> spells = new ArrayList<>();
    private final List<Waiver> waivers = new ArrayList<>();
    private Settings settings = Settings.DEFAULT;
    private int threads = Runtime.getRuntime().availableProcessors();
    private long runs;
    private @Nullable Duration time;
    private Progress progress = (done, total, findings) -> {};

    private Fuzzer(Repertoire repertoire) {
        this.repertoire = repertoire;
    }

    /** Fuzzes the Java effects of that content, and the moves in its {@link Playbook}. */
    public static Fuzzer of(Content content) {
        return new Fuzzer(new Repertoire(content));
    }

    /**
     * Fuzzes the spells, items and effects of scripts too, as their {@code Fuzz*} functions say. Load them with
     * coverage, so that the search can follow their branches.
     */
    public static Fuzzer of(Contents contents) {
        Declarations declarations = new Declarations(contents);
        Fuzzer fuzzer = new Fuzzer(new ScriptRepertoire(contents, declarations.playbook()));
        declarations.configure(fuzzer);
        return fuzzer;
    }

    /** Adds a kind of object that casts and is cast on. Without any, the fuzzer chooses among the living kinds. */
    public Fuzzer actor(Id id) {
        actors.add(known(id));
        return this;
    }

    /** Casts only the spells whose id or name matches one of the patterns given so. */
    public Fuzzer spell(String pattern) {
        spells.add(known(pattern));
        return this;
    }

    /** The content's own choice, which any call of {@link #actor} overrules. */
    void defaultActor(Id id) {
        defaultActors.add(known(id));
    }

    /** The content's own choice, which any call of {@link #spell} overrules. */
    void defaultSpell(String pattern) {
        defaultSpells.add(known(pattern));
    }

    private Id known(Id actor) {
        if (repertoire.content.definition(actor) == null) {
            throw new BadInputException("the content has no definition " + actor + " to be the actor; it has "
                    + repertoire.actorCandidates());
        }
        return actor;
    }

    private String known(String pattern) {
        if (repertoire.spells().stream().noneMatch(spell -> Wildcard.matches(spell.name, pattern))) {
            throw new BadInputException("the content has no spell " + pattern);
        }
        return pattern;
    }

    public Fuzzer waive(Waiver waiver) {
        waivers.add(waiver);
        return this;
    }

    public Fuzzer rules(Rules rules) {
        settings = settings.withRules(rules);
        return this;
    }

    public Fuzzer seed(long seed) {
        settings = settings.withSeed(seed);
        return this;
    }

    /** Stops after that many matches. */
    public Fuzzer runs(long count) {
        runs = positive(count, "runs");
        return this;
    }

    /** Stops with the first batch of matches that ends after that time. */
    public Fuzzer time(Duration limit) {
        time = limit;
        return this;
    }

    public Fuzzer threads(int count) {
        threads = (int) positive(count, "threads");
        return this;
    }

    public Fuzzer progress(Progress listener) {
        progress = listener;
        return this;
    }

    private static long positive(long count, String what) {
        if (count < 1) {
            throw new IllegalArgumentException("the number of " + what + " must be at least 1, not " + count);
        }
        return count;
    }

    /** Casts each spell once to see how it works, for {@link SpellArbitraries} or matches of your own choosing. */
    public Spellbook spellbook() {
        List<String> patterns = spells.isEmpty() ? defaultSpells : spells;
        Predicate<Spell> wanted = spell ->
                patterns.isEmpty() || patterns.stream().anyMatch(pattern -> Wildcard.matches(spell.name, pattern));
        return Spellbook.survey(
                repertoire, settings, List.copyOf(actors.isEmpty() ? defaultActors : actors), wanted, threads);
    }

    public FuzzReport run() {
        long start = System.nanoTime();
        Duration limit = time;
        BooleanSupplier timeIsUp = () ->
                limit != null && Duration.ofNanos(System.nanoTime() - start).compareTo(limit) >= 0;
        Search search = new Search(spellbook(), waivers);
        long most = runs > 0 ? runs : limit != null ? Long.MAX_VALUE : search.tourLength() + DEFAULT_RANDOM_RUNS;
        return search.run(most, timeIsUp, threads, progress);
    }
}
