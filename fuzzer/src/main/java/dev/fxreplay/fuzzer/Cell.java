package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.StopReason;
import dev.fxreplay.sim.value.Digests;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One field of one host during one match: its value, and who has written it. */
final class Cell {
    final Slot slot;
    final Facet facet;
    final long key;

    /** The value before the first step. */
    final @Nullable Object baseline;

    /** The value at the latest checkpoint. */
    @Nullable
    Object value;

    boolean dirty;

    /** Whether any checkpoint has seen it differ from the baseline. */
    boolean everChanged;

    /** The spells that have written it. */
    final List<Spell> writers = new ArrayList<>(2);

    /** The spells that have written it from outside their effects. */
    final List<Spell> directWriters = new ArrayList<>(0);

    final List<LiveEffect> writingEffects = new ArrayList<>(2);

    /** Whether something that is no spell has written it, so that nobody knows what it should be. */
    boolean foreign;

    /** The latest frame in which a timer wrote it. */
    int timedFrame = -1;

    /** Whether the latest write came from a Stop callback at a death. */
    boolean writtenAtDeath;

    /** The spell that made all writes since the checkpoint, all from outside its effects; otherwise null. */
    @Nullable
    Spell soleDirectWriter;

    int lastSite;

    Cell(Slot slot, Facet facet, @Nullable Object baseline) {
        this.slot = slot;
        this.facet = facet;
        this.key = Digests.mix(facet.field().key() + slot.index());
        this.baseline = baseline;
        this.value = baseline;
    }

    Sight sight() {
        return new Sight(slot, facet, null);
    }

    /** Whether spells alone have written it, each of which has to put it back. */
    boolean isOwed() {
        boolean owed = !foreign && !writers.isEmpty();
        for (int i = 0; i < writers.size(); i++) {
            owed &= facet.binds(writers.get(i));
        }
        return owed;
    }

    /** Whether a dye, a cure or the like has overwritten what effects would restore, so that no value is the right one. */
    boolean isChangedForGood() {
        return facet.isRestored() && !isOwed();
    }

    /** A colour that a Stop gave to a corpse on purpose. The spell could not know that the fuzzer would raise it. */
    boolean isMarkOfDeath() {
        return facet.kind() == Facet.Kind.TINT && writtenAtDeath && !Objects.equals(value, baseline);
    }

    void note(Scope scope, int frame, int site) {
        Spell spell = scope.spell;
        boolean direct = scope.effect == null;
        soleDirectWriter = direct && (!dirty || soleDirectWriter == spell) ? spell : null;
        lastSite = site;
        writtenAtDeath = scope.isStop(StopReason.DIED);
        timedFrame = scope.timed ? frame : timedFrame;
        if (spell == null) {
            foreign |= !scope.isTemporary();
            return;
        }
        addOnce(writers, spell);
        if (scope.effect == null) {
            addOnce(directWriters, spell);
        } else {
            addOnce(writingEffects, scope.effect);
        }
    }

    private static <T> void addOnce(List<T> list, T element) {
        if (!list.contains(element)) {
            list.add(element);
        }
    }
}
