package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.EffectHandler;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Field;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first callback that breaks the discipline of the stack for one field: each Stop leaves the field as the
 * Start before it found it.
 */
final class StackBlame implements Watcher.Witness {
    /** An open callback of an effect. */
    private static final class Open {
        final @Nullable Object before;
        int writeSite = -1;

        Open(@Nullable Object before) {
            this.before = before;
        }
    }

    /** What an effect has done to the field. */
    private static final class Hold {
        @Nullable
        Object found;

        boolean applied;
        boolean undoneForNow;
        int site;
    }

    private final Run run;
    private final Slot slot;
    private final Facet facet;
    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<LiveEffect, Hold> holds = new HashMap<>();
    private @Nullable Culprit breach;
    private @Nullable Culprit outsider;
    private @Nullable Culprit lastWriter;

    StackBlame(Run run, Slot slot, Facet facet) {
        this.run = run;
        this.slot = slot;
        this.facet = facet;
    }

    /** The callback that broke the discipline, or else a writer that stands outside it. */
    @Nullable
    Culprit culprit() {
        return breach != null ? breach : outsider;
    }

    @Nullable
    Culprit outsider() {
        return outsider;
    }

    @Nullable
    Culprit lastWriter() {
        return lastWriter;
    }

    private @Nullable Object read() {
        return facet.reader().apply(run.host(slot));
    }

    @Override
    public void opened(Scope scope) {
        if (scope.isCallback) {
            open.push(new Open(read()));
        }
    }

    @Override
    public void wrote(Scope scope, Field field, int object, int effect, long bits, int site) {
        if (effect != 0 && field.equals(CoreFields.PRIORITY.field()) && (int) bits <= 0) {
            leaving(run.census.effect(object, effect), (int) bits < 0);
        }
        if (effect != 0 || run.slotOf(object) != slot || !field.equals(facet.field()) || scope.spell == null) {
            return;
        }
        lastWriter = scope.culprit(site, Mend.KEEPS_PLACE);
        if (scope.effect == null || open.isEmpty()) {
            outsider = scope.culprit(site, Mend.NO_EFFECT);
            return;
        } else if (scope.effect.rank == 1) {
            outsider = scope.culprit(scope.effect.site, Mend.PRIORITY_ONE);
        }
        open.element().writeSite = site;
    }

    private void leaving(@Nullable LiveEffect effect, boolean forNow) {
        Hold hold = holds.get(effect);
        if (effect != null && hold != null && hold.applied && !effect.effect.handles(Callback.STOP)) {
            breach(new Culprit(effect.spell, effect.name(), hold.site, forNow ? Mend.KEEPS_PLACE : Mend.NOT_UNDONE));
        }
    }

    @Override
    public void closed(Scope scope, int result) {
        if (!scope.isCallback) {
            return;
        }
        Open callback = open.pop();
        Hold hold = holds.computeIfAbsent(scope.effect, effect -> new Hold());
        boolean wrote = callback.writeSite >= 0;
        int site = wrote ? callback.writeSite : scope.site;
        if (scope.callback == Callback.STOP) {
            boolean refused = result == EffectHandler.DENY && !scope.isTemporary();
            if (!refused && (hold.applied || wrote)) {
                stopped(scope, hold, wrote, site);
            }
            return;
        } else if (scope.isFirstStart() && wrote && result == EffectHandler.DENY) {
            breach(scope.culprit(site, Mend.REFUSED_START));
        } else if (scope.isTemporary() && hold.undoneForNow && Objects.equals(read(), hold.found) && !wrote) {
            breach(scope.culprit(site, Mend.KEEPS_PLACE));
        }
        if (!hold.applied) {
            hold.found = callback.before;
        }
        hold.undoneForNow = false;
        hold.applied |= wrote;
        hold.site = wrote ? site : hold.site;
    }

    private void stopped(Scope scope, Hold hold, boolean wrote, int site) {
        if (Objects.equals(read(), hold.found)) {
            hold.undoneForNow = hold.applied;
            hold.applied = false;
        } else if (wrote) {
            breach(scope.culprit(site, Mend.WRONG_VALUE));
        } else {
            breach(scope.culprit(site, scope.isTemporary() ? Mend.KEEPS_PLACE : Mend.NOT_UNDONE));
        }
    }

    private void breach(Culprit culprit) {
        if (breach == null && culprit.spell() != null) {
            breach = culprit;
        }
    }
}
