package dev.fxreplay.script.check;

import static dev.fxreplay.script.check.EffectIndex.PREFIX;

import dev.fxreplay.script.check.EffectIndex.Addition;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.script.syntax.Spelling;
import dev.fxreplay.sim.Fire;
import dev.fxreplay.sim.value.Wildcard;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Warns of effects that will not do what their author meant, and of those that break the manual's tables. */
final class EffectLint {
    private static final int INTERNAL = 1;
    private static final int LOWEST_LISTED = 20;
    private static final int LOWEST_MAGIC = 50;
    private static final int HIGHEST_PERMANENT = 100;
    private static final int LOWEST_MALEVOLENT = 120;
    private static final int LOWEST_BENEVOLENT = 150;
    private static final int LOWEST_BAN = 180;
    private static final int LOWEST_UNBANNABLE = 250;
    private static final int HIGHEST_LISTED = 350;

    private final EffectIndex effects;
    private final Set<String> otherEffects;
    private final Set<Diagnostic> found;

    EffectLint(EffectIndex effects, Set<String> otherEffects, Set<Diagnostic> found) {
        this.effects = effects;
        this.otherEffects = otherEffects;
        this.found = found;
    }

    void run() {
        for (ScriptFunction function : effects.written) {
            if (function.name().regionMatches(true, 0, PREFIX, 0, PREFIX.length())) {
                warn(function, function.syntax().at(), spellingProblem(function));
            }
        }
        Set<String> named = new HashSet<>();
        for (Addition addition : effects.additions) {
            ScriptFunction caller = addition.caller();
            int nameAt = Literals.argument(addition.call(), 0).at();
            warn(caller, nameAt, callbackProblem(addition));
            if (named.add(addition.name())) {
                warn(caller, nameAt, nameProblem(addition.name()));
            }
            Expression priority = Literals.argument(addition.call(), 2);
            if (Literals.valueOf(priority, caller) instanceof Integer number) {
                warn(caller, priority.at(), priorityProblem(addition.name(), number));
            }
        }
    }

    private void warn(ScriptFunction function, int at, @Nullable String problem) {
        if (problem != null) {
            found.add(function.source().warning(at, problem));
        }
    }

    private @Nullable String spellingProblem(ScriptFunction function) {
        String name = function.name();
        String effect = effects.effectOf(name);
        String ending = effect == null ? "" : name.substring(PREFIX.length() + effect.length());
        boolean standard = EffectIndex.STANDARD.contains(ending);
        boolean used = standard
                ? effects.given.contains(effect) || otherEffects.contains(effect) || Fire.NAME.equals(effect)
                : effects.customCallbacks.contains(ending);
        if (used || effects.called.contains(name)) {
            return null;
        }
        String meant = standard && effect != null
                ? callbackOfSimilarEffect(function, effect, ending)
                : Spelling.closest(name, missingCallbacks(function));
        if (meant != null) {
            return "nothing calls " + name + "; did you mean " + meant + "?";
        }
        return effect == null || standard || effects.computesCallbacks
                ? null
                : "nothing calls " + name + ": " + ending + " is none of " + String.join(", ", EffectIndex.STANDARD)
                        + ", and no EffectCall names it";
    }

    /** No call need name the effect, since names can be computed; but one that nearly does is telling. */
    private @Nullable String callbackOfSimilarEffect(ScriptFunction near, String effect, String ending) {
        String similar = Spelling.closest(effect, effects.given);
        String name = PREFIX + similar + ending;
        return similar != null && near.owner().find(name) == null ? name : null;
    }

    private List<String> missingCallbacks(ScriptFunction near) {
        List<String> missing = new ArrayList<>();
        for (String effect : effects.known) {
            for (String callback : EffectIndex.STANDARD) {
                String name = PREFIX + effect + callback;
                if (near.owner().find(name) == null) {
                    missing.add(name);
                }
            }
        }
        return missing;
    }

    private @Nullable String callbackProblem(Addition addition) {
        String name = addition.name();
        List<ScriptFunction> callbacks = effects.callbacksOf(name);
        if (name.equals(Fire.NAME) || otherEffects.contains(name)) {
            return null;
        } else if (!callbacks.isEmpty()) {
            boolean anyGlobal =
                    callbacks.stream().anyMatch(callback -> callback.syntax().global());
            return anyGlobal || hasCommandTarget(addition)
                    ? null
                    : "the callbacks of " + name + " are not global, so they need a command target or id here";
        } else if (name.startsWith("Int") && effects.sought.stream().anyMatch(each -> Wildcard.matches(name, each))) {
            return null;
        }
        List<String> defined = effects.known.stream()
                .filter(other -> !effects.callbacksOf(other).isEmpty())
                .toList();
        String meant = Spelling.closest(name, defined);
        return "the effect " + name + " has no callbacks anywhere"
                + (meant == null ? "" : "; did you mean " + meant + "?");
    }

    private static boolean hasCommandTarget(Addition addition) {
        Object target = Literals.valueOf(Literals.argument(addition.call(), 4), addition.caller());
        Object id = Literals.valueOf(Literals.argument(addition.call(), 5), addition.caller());
        return !(Integer.valueOf(0).equals(target) && Integer.valueOf(0).equals(id));
    }

    private @Nullable String nameProblem(String name) {
        if (name.isEmpty()) {
            return "an effect without a name is never added";
        } else if (name.startsWith("Int")) {
            return null;
        } else if (name.contains(Fire.NAME) && !name.equals(Fire.NAME) && !forwardsToFire(name)) {
            return name + " has Fire in its name, so its target counts as burning and Extinguish removes it";
        } else if (name.contains("Spell") && !name.endsWith("Spell")) {
            return "the manual puts Spell at the end of a name; searches for *Spell miss " + name;
        } else if (name.contains("Potion") && !name.endsWith("Potion")) {
            return "the manual puts Potion at the end of a name; searches for *Potion miss " + name;
        }
        boolean prevents = effects.callbacksOf(name).stream()
                .anyMatch(callback ->
                        callback.name().endsWith("Effect") || callback.name().endsWith("Damage"));
        return isBan(name) && !prevents && !otherEffects.contains(name)
                ? "the manual keeps Ban for effects that prevent others, but " + name + " has no Effect callback"
                : null;
    }

    /** Bandage and Banner are no bans. */
    private static boolean isBan(String name) {
        return name.matches(".*Ban([^a-z].*)?");
    }

    private boolean forwardsToFire(String name) {
        return effects.callbacksOf(name).stream()
                .flatMap(callback -> callback.syntax().uses().stream())
                .anyMatch(use -> Literals.calledName(use).startsWith(PREFIX + Fire.NAME));
    }

    private static @Nullable String priorityProblem(String name, int priority) {
        if (priority == 0) {
            return "an effect with priority 0 is never added";
        }
        String listed = listedPriorities(name, priority);
        return listed == null ? null : name + " has priority " + priority + ", but the manual gives " + listed;
    }

    /** What the manual's table says, if the priority breaks it. */
    private static @Nullable String listedPriorities(String name, int priority) {
        boolean permanent = priority >= LOWEST_MAGIC && priority <= HIGHEST_PERMANENT;
        if (priority != INTERNAL && (priority < LOWEST_LISTED || priority > HIGHEST_LISTED)) {
            return "1 for internal effects and 20 to 350 for all others";
        } else if (name.matches("Int([^a-z].*)?")) {
            return priority == INTERNAL ? null : "1 for internal effects";
        } else if (!name.endsWith("Spell") || priority >= LOWEST_UNBANNABLE) {
            return null;
        } else if (isBan(name)) {
            return priority >= LOWEST_BAN ? null : "180 to 250 for ban spells";
        } else if (name.endsWith("PSpell")) {
            boolean brief = priority >= LOWEST_BENEVOLENT && priority <= LOWEST_BAN;
            return brief || permanent ? null : "150 to 180 for benevolent spells, or 50 to 100 for permanent ones";
        } else if (name.endsWith("NSpell")) {
            boolean brief = priority >= LOWEST_MALEVOLENT && priority <= LOWEST_BENEVOLENT;
            return brief || permanent ? null : "120 to 150 for malevolent spells, or 50 to 100 for permanent ones";
        }
        return priority >= LOWEST_MAGIC ? null : "50 or more for spells";
    }
}
