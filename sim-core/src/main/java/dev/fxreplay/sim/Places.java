package dev.fxreplay.sim;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The places of a stack: which effect is where, and marks for those that listen to a callback or are due. A mark is
 * found without touching an effect, and without a branch for each. {@link EffectStack} extends this to save an
 * indirection on every access.
 */
abstract class Places {
    /** The mark of an effect for which this frame's timer pass has work. The others are {@link Binding#listens}. */
    static final int DUE = 4;

    private static final int LISTENS = Binding.EFFECT | Binding.DAMAGE;
    private static final int BITS = 4;
    private static final int PER_WORD = Long.SIZE / BITS;
    private static final long EVERY_PLACE = 0x1111_1111_1111_1111L;

    /** Beyond this many, effects move faster in bulk. */
    private static final int FEW = 16;

    private static final Effect[] NO_EFFECTS = {};
    private static final long[] NO_WORDS = {};

    Effect[] effects = NO_EFFECTS;
    int count;

    /** The {@link Effect#rank} of the bottom place. */
    int bottomRank;

    // Most stacks need only the first word.
    private long firstMarks;
    private long[] moreMarks = NO_WORDS;

    /** Puts an effect at that place. Those from there on move up. */
    final void putAt(int index, Effect effect) {
        if (count == effects.length) {
            grow();
        }
        move(index, 1);
        effects[index] = effect;
        effect.rank = bottomRank + index;
        int first = wordOf(index);
        for (int word = wordOf(count); word > first; word--) {
            setMarks(word, (marks(word) << BITS) | (marks(word - 1) >>> -BITS));
        }
        long upper = marks(first) & at(index, -1);
        setMarks(first, (marks(first) ^ upper) | (upper << BITS) | at(index, effect.binding.listens));
        count++;
    }

    /** Empties a place. Those above move down. */
    final void removeAt(int index) {
        move(index + 1, -1);
        count--;
        Arrays.fill(effects, count, count + 1, null);
        int first = wordOf(index);
        setMarks(first, (marks(first) & ~at(index, -1)) | ((marks(first) >>> BITS) & at(index, -1)));
        for (int word = first + 1; word <= wordOf(count); word++) {
            setMarks(word - 1, marks(word - 1) | (marks(word) << -BITS));
            setMarks(word, marks(word) >>> BITS);
        }
    }

    private void grow() {
        effects = Arrays.copyOf(effects, Math.max(4, 2 * count));
        if (effects.length > PER_WORD) {
            moreMarks = Arrays.copyOf(moreMarks, wordOf(effects.length) - 1);
        }
    }

    /** Moves the effects from that place on by one step, up or down. */
    private void move(int from, int step) {
        int moving = count - from;
        if (moving > FEW) {
            moveInBulk(from, step);
            return;
        }
        for (int i = step > 0 ? count - 1 : from; moving > 0; i -= step, moving--) {
            Effect effect = effects[i];
            effect.rank += step;
            effects[i + step] = effect;
        }
    }

    /** Renumbers those that move or those that stay, whichever are fewer. */
    private void moveInBulk(int from, int step) {
        int staying = Math.min(from, from + step);
        if (staying < count - from) {
            bottomRank -= step;
            for (int i = 0; i < staying; i++) {
                effects[i].rank -= step;
            }
        } else {
            for (int i = from; i < count; i++) {
                effects[i].rank += step;
            }
        }
        System.arraycopy(effects, from, effects, from + step, count - from);
    }

    /** The lowest place from that one up that has the mark, or -1. */
    final int firstMarked(int mark, int from) {
        long wanted = EVERY_PLACE * mark;
        if (count >= PER_WORD) {
            return firstMarkedInDeepStack(wanted, from);
        }
        long found = firstMarks & wanted & at(from, -1);
        return found == 0 ? -1 : placeOf(found);
    }

    private int firstMarkedInDeepStack(long wanted, int from) {
        long upper = at(from, -1);
        for (int word = wordOf(from); word * PER_WORD < count; word++, upper = -1) {
            long found = marks(word) & wanted & upper;
            if (found != 0) {
                return word * PER_WORD + placeOf(found);
            }
        }
        return -1;
    }

    /** The lowest effect from that place up that has the callback, which is one of {@link Binding#listens}. */
    final @Nullable Effect firstListening(int callback, int from) {
        int index = firstMarked(callback, from);
        return index < 0 ? null : effects[index];
    }

    /** As {@link #firstListening}, above an effect. */
    final @Nullable Effect nextListening(int callback, Effect below) {
        return below.isDropped() ? null : firstListening(callback, below.index() + 1);
    }

    /** Notes that an effect has other callbacks now. */
    final void noteBinding(Effect effect) {
        replaceMarks(effect.index(), LISTENS, effect.binding.listens);
    }

    final void replaceMarks(int index, int cleared, int set) {
        setMarks(wordOf(index), (marks(wordOf(index)) & ~at(index, cleared)) | at(index, set));
    }

    private static int wordOf(int index) {
        return index >> 4;
    }

    /** The place within its word of the lowest mark. */
    private static int placeOf(long marks) {
        return Long.numberOfTrailingZeros(marks) >> 2;
    }

    /** The bits moved to that place within its word. */
    private static long at(int index, long bits) {
        return bits << (BITS * index);
    }

    private long marks(int word) {
        return word == 0 ? firstMarks : moreMarks[word - 1];
    }

    private void setMarks(int word, long bits) {
        if (word == 0) {
            firstMarks = bits;
        } else {
            moreMarks[word - 1] = bits;
        }
    }
}
