package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.SourcePosition;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Turns violations into findings: shrinks those that look new, confirms them, and merges those of one cause. */
final class Triage {
    /** A violation that does not survive its confirmation is tried again this often, in other matches. */
    private static final int RETRIES = 3;

    /** A frame that takes this many steps counts as endless. The simulator's own budget would take seconds to reach. */
    private static final int CONFIRMING_STEPS = 25 * Spellbook.SEARCH_STEPS;

    /** A match that fails with this many other seeds too does not need luck. */
    private static final int OTHER_SEEDS = 8;

    /** Far apart, because close seeds start with similar draws. */
    private static final int SEED_SPACING = 1_000_003;

    /** How many more matches to shrink for a finding that needs luck. */
    private static final int RETRIALS = 12;

    private final Spellbook book;
    private final List<Waiver> waivers;
    private final Referee referee;
    private final Referee confirmer;
    private final Map<String, Finding> byCause = new LinkedHashMap<>();

    /** The finding that a violation with those spells, or with that spell among others, is put down to. */
    private final Map<String, Finding> bySigns = new HashMap<>();

    private final Map<String, Integer> dismissals = new HashMap<>();
    private final Set<String> remarks = new TreeSet<>();
    private final Set<Spell> costly = new HashSet<>();

    Triage(Spellbook book, List<Waiver> waivers) {
        this.book = book;
        this.waivers = waivers;
        this.referee = new Referee(book, Spellbook.SEARCH_STEPS);
        this.confirmer = new Referee(book, CONFIRMING_STEPS);
    }

    /** In the order in which they were found, waived ones included. */
    List<Finding> findings() {
        return List.copyOf(byCause.values());
    }

    /** What kept matches from being judged. */
    Set<String> remarks() {
        return remarks;
    }

    /** Whether matches with that spell are known to use up their budget, and so to take long. */
    boolean isCostly(Spell spell) {
        return costly.contains(spell);
    }

    boolean hasCostly() {
        return !costly.isEmpty();
    }

    void add(Referee.Verdict verdict) {
        for (Violation violation : verdict.violations()) {
            String signs = signs(
                    violation,
                    violation.suspects().stream()
                            .map(spell -> spell.name)
                            .sorted()
                            .toList());
            Finding known = bySigns.get(signs);
            for (int i = 0; known == null && i < violation.suspects().size(); i++) {
                known = bySigns.get(
                        signs(violation, "with " + violation.suspects().get(i)));
                // Other company may show the same mistake for certain.
                if (known != null && known.needsLuck && known.retrials++ < RETRIALS) {
                    known = null;
                }
            }
            if (known == null && dismissals.getOrDefault(signs, 0) < RETRIES) {
                known = investigate(verdict.played(), violation);
                if (known == null) {
                    dismissals.merge(signs, 1, Integer::sum);
                } else {
                    bySigns.put(signs, known);
                }
            }
            if (known != null) {
                known.hits++;
            }
        }
    }

    /** One faulty temporary call can show anywhere, so for those the subject tells nothing. */
    private static String signs(Violation violation, Object spells) {
        String subject = violation.invariant() == Invariant.NEUTRAL ? "" : violation.subject();
        return violation.invariant() + "\n" + subject + "\n"
                + (violation.invariant() == Invariant.CUSTOM ? "" : spells);
    }

    private @Nullable Finding investigate(Match match, Violation violation) {
        if (isExcused(match, violation)) {
            return null;
        }
        Shrinker shrinker = new Shrinker(referee, book.seed(0), match, violation);
        shrinker.shrink();
        Match shrunk = shrinker.match();
        Violation confirmed = confirm(shrunk, shrinker.violation());
        if (confirmed == null) {
            return null;
        }
        if (confirmed.invariant() == Invariant.TERMINATION) {
            costly.addAll(confirmed.suspects());
        }
        Input evidence = confirmed.invariant() == Invariant.CUSTOM ? confirmer.arena.run.evidence : null;
        shrunk = shrunk.until(confirmed.frame());
        Culprit culprit = new Blame(referee.arena).of(confirmed, shrunk);
        Finding fresh = new Finding(book, confirmed, culprit, shrunk, evidence);
        fresh.needsLuck = needsLuck(shrunk, confirmed);
        Finding finding = byCause.merge(cause(confirmed, culprit), fresh, this::steadier);
        finding.invariants.add(confirmed.invariant());
        finding.meetings.add(shrunk.steps.stream()
                .filter(Step::isCast)
                .map(step -> step.requireCast().spell.name)
                .toList());
        bySigns.putIfAbsent(signs(confirmed, "with " + culprit.spell()), finding);
        for (Waiver waiver : waivers) {
            if (finding.waiver == null && waiver.covers(confirmed.invariant(), culprit)) {
                finding.waiver = waiver;
            }
        }
        return finding;
    }

    private boolean needsLuck(Match match, Violation violation) {
        // Only the costly confirmation could judge an endless frame.
        for (int i = 1; i <= OTHER_SEEDS && violation.invariant() != Invariant.TERMINATION; i++) {
            if (referee.judge(match.withSeed(book.seed(i * SEED_SPACING))).like(violation) == null) {
                return true;
            }
        }
        return false;
    }

    /** Of two findings with one cause, keeps the first, unless only the second needs no luck. */
    private Finding steadier(Finding earlier, Finding later) {
        if (!earlier.needsLuck || later.needsLuck) {
            return earlier;
        }
        later.succeed(earlier);
        bySigns.replaceAll((signs, finding) -> finding == earlier ? later : finding);
        return later;
    }

    private boolean isExcused(Match match, Violation violation) {
        String excuse = violation.invariant() == Invariant.NO_ERROR
                ? book.repertoire.excuse(violation.actual(), match.stage.actor())
                : null;
        if (excuse != null) {
            violation.suspects().forEach(spell -> remarks.add(book.repertoire.title(spell) + ": " + excuse));
        }
        return excuse != null;
    }

    /** Plays it again with a larger budget. What was left behind also has to stay for good. */
    private @Nullable Violation confirm(Match match, Violation violation) {
        boolean endless = violation.invariant() == Invariant.TERMINATION;
        // What grows from frame to frame reaches the larger budget a little later.
        Violation confirmed = confirmer
                .judge(endless ? match.until(match.lastFrame + Director.USUAL_PATIENCE) : match)
                .like(violation);
        if (confirmed == null && endless) {
            violation
                    .suspects()
                    .forEach(spell -> remarks.add(book.repertoire.title(spell) + ": a frame takes more than "
                            + Spellbook.SEARCH_STEPS + " steps, so its matches are cut short"));
        } else if (confirmed != null && isLeftover(confirmed)) {
            return referee.judge(match.until(match.lastFrame + Director.PATIENCE))
                                    .like(violation)
                            == null
                    ? null
                    : confirmed;
        }
        return confirmed;
    }

    private static boolean isLeftover(Violation violation) {
        return violation.invariant() == Invariant.RESTORE
                || (violation.invariant() == Invariant.DENIAL && violation.control() == null);
    }

    private String cause(Violation violation, Culprit culprit) {
        Mend.Cause cause = culprit.mend().cause;
        if (cause == Mend.Cause.ERROR || cause == Mend.Cause.CHECK) {
            return violation.subject();
        } else if (cause == Mend.Cause.SUSPENSION) {
            // The error that cut a Start short has its finding already.
            for (Map.Entry<String, Finding> entry : byCause.entrySet()) {
                Finding error = entry.getValue();
                if (error.invariant() == Invariant.NO_ERROR && Objects.equals(error.effect(), culprit.effect())) {
                    return entry.getKey();
                }
            }
        }
        // Spells that share a script share its mistakes.
        SourcePosition position = book.content().sourceMap().position(culprit.site());
        String effect = cause == Mend.Cause.VETO ? "" : culprit.effect();
        return cause + "\n" + (position == null ? culprit.spell() : position.file()) + "\n" + effect;
    }
}
