package dev.fxreplay.replayer.trace.rules;

import dev.fxreplay.sim.value.Wildcard;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One state that a stack may be in, going by the events so far. */
final class StackState {
    @Nullable
    Slot bottom;

    /** Whether this frame's timer pass has been here. */
    boolean passed;

    /** Whether the object is deleted. */
    boolean gone;

    /** Whether the object lives, as far as its latest Damage chain has shown. */
    @Nullable
    Boolean alive;

    StackState copy() {
        StackState copy = new StackState();
        copy.passed = passed;
        copy.gone = gone;
        copy.alive = alive;
        Slot top = null;
        for (Slot slot = bottom; slot != null; slot = slot.above) {
            top = copy.insertAbove(top, slot.copy());
        }
        return copy;
    }

    /** Bottom first. */
    List<Slot> slots() {
        List<Slot> slots = new ArrayList<>();
        for (Slot slot = bottom; slot != null; slot = slot.above) {
            slots.add(slot);
        }
        return slots;
    }

    /** Puts a slot just above another, or for null at the bottom, and returns it. */
    Slot insertAbove(@Nullable Slot below, Slot slot) {
        slot.above = below == null ? bottom : below.above;
        if (below == null) {
            bottom = slot;
        } else {
            below.above = slot;
        }
        return slot;
    }

    /** Gives a newcomer its number and place. */
    Slot admit(String name, int priority) {
        int highest = 0;
        Slot below = null;
        boolean placed = false;
        for (Slot slot = bottom; slot != null; slot = slot.above) {
            highest = Math.max(highest, slot.number);
            placed |= Math.abs(slot.priority) >= priority;
            below = placed ? below : slot;
        }
        return insertAbove(below, new Slot(highest + 1, name));
    }

    void unlink(Slot leaver) {
        if (bottom == leaver) {
            bottom = leaver.above;
        }
        for (Slot slot = bottom; slot != null; slot = slot.above) {
            if (slot.above == leaver) {
                slot.above = leaver.above;
                return;
            }
        }
    }

    @Nullable
    Slot byNumber(int number) {
        Slot slot = bottom;
        while (slot != null && slot.number != number) {
            slot = slot.above;
        }
        return slot;
    }

    /** The live effect that a command means by a pattern and an index, or without a pattern by its number. */
    @Nullable
    Slot find(String pattern, int index) {
        int toSkip = index;
        for (Slot slot = bottom; slot != null; slot = slot.above) {
            if (slot.priority != 0
                    && (pattern.isEmpty()
                            ? slot.number == index
                            : Wildcard.matches(slot.name, pattern) && toSkip-- == 0)) {
                return slot;
            }
        }
        return null;
    }

    /** Whether that frame's timer pass may have anything to do. */
    boolean hasWork(int frame) {
        for (Slot slot = bottom; slot != null; slot = slot.above) {
            if (slot.priority == 0 || slot.mayBeDue(frame)) {
                return true;
            }
        }
        return false;
    }

    /** Makes this state stand for the other as well, if they differ in no more than a frame of age. */
    boolean absorb(StackState other) {
        List<Slot> mine = slots();
        List<Slot> theirs = other.slots();
        boolean alike = passed == other.passed && gone == other.gone && mine.size() == theirs.size();
        for (int i = 0; alike && i < mine.size(); i++) {
            alike = mine.get(i).resembles(theirs.get(i));
        }
        for (int i = 0; alike && i < mine.size(); i++) {
            Slot slot = mine.get(i);
            slot.earliestSince = Math.min(slot.earliestSince, theirs.get(i).earliestSince);
            slot.latestSince = Math.max(slot.latestSince, theirs.get(i).latestSince);
        }
        return alike;
    }
}
