package dev.fxreplay.sim;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The places of a stack: which effect is where, when it is next due, and which callbacks it listens to. The last two
 * can be searched without touching an effect, and without a branch for each. {@link EffectStack} extends this to save an
 * indirection on every access.
 */
abstract class Places {
    /** How many places {@link #findDue} looks at. */
    static final int WINDOW = 16;

    private static final int FIRST_CAPACITY = 4;

    /** Beyond this many, effects move faster in bulk. */
    private static final int FEW = 16;

    private static final int PLACES_PER_WORD = Long.SIZE / 2;
    private static final long EVERY_PLACE = 0x5555_5555_5555_5555L;

    private static final Effect[] NO_EFFECTS = {};
    private static final int[] NO_FRAMES = {};
    private static final long[] NO_WORDS = {};

    Effect[] effects = NO_EFFECTS;
    int count;

    /** For each place, the frame in which the timer pass next has work there; never, beyond the top. */
    int[] due = NO_FRAMES;

    /** After a timer pass, no effect is due before this frame. */
    int nextDue;

    /** The {@link Effect#rank} of the bottom place. */
    int bottomRank;

    // Two bits for each place, its Binding.listens. Most stacks need only the first word.
    private long firstListeners;
    private long[] moreListeners = NO_WORDS;

    /** Puts an effect at that place. Those from there on move up. */
    final void putAt(int index, Effect effect) {
        if (count == effects.length) {
            grow();
        }
        move(index, 1);
        effects[index] = effect;
        due[index] = Scheduler.NEVER;
        effect.rank = bottomRank + index;
        for (int word = count / PLACES_PER_WORD; word > index / PLACES_PER_WORD; word--) {
            setListeners(word, listeners(word) << 2 | listeners(word - 1) >>> -2);
        }
        long bits = listeners(index / PLACES_PER_WORD);
        long upper = -1L << (2 * index);
        setListeners(
                index / PLACES_PER_WORD,
                (bits & ~upper) | (bits & upper) << 2 | (long) effect.binding.listens << (2 * index));
        count++;
    }

    /** Empties a place. Those above move down. */
    final void removeAt(int index) {
        move(index + 1, -1);
        count--;
        Arrays.fill(effects, count, count + 1, null);
        due[count] = Scheduler.NEVER;
        int first = index / PLACES_PER_WORD;
        long bits = listeners(first);
        long upper = -1L << (2 * index);
        setListeners(first, (bits & ~upper) | ((bits >>> 2) & upper));
        for (int word = first + 1; word <= count / PLACES_PER_WORD; word++) {
            setListeners(word - 1, listeners(word - 1) | listeners(word) << -2);
            setListeners(word, listeners(word) >>> 2);
        }
    }

    private void grow() {
        int capacity = count == 0 ? FIRST_CAPACITY : Math.max(WINDOW, 2 * count);
        effects = Arrays.copyOf(effects, capacity);
        due = Arrays.copyOf(due, capacity);
        Arrays.fill(due, count, capacity, Scheduler.NEVER);
        if (capacity > PLACES_PER_WORD) {
            moreListeners = Arrays.copyOf(moreListeners, capacity / PLACES_PER_WORD - 1);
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
            due[i + step] = due[i];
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
        System.arraycopy(due, from, due, from + step, count - from);
    }

    /** A bit for each place of the window at {@code start} that is due by that frame. The others lower {@link #nextDue}. */
    final int findDue(int start, int frame) {
        int[] frames = due;
        int next = frame + 1;
        int found = dueOfFour(frames, start, next);
        int wait = waitOfFour(frames, start, next);
        if (count - start > FIRST_CAPACITY) {
            found |= dueOfFour(frames, start + 4, next) << 4
                    | dueOfFour(frames, start + 8, next) << 8
                    | dueOfFour(frames, start + 12, next) << 12;
            wait = Math.min(
                    Math.min(wait, waitOfFour(frames, start + 4, next)),
                    Math.min(waitOfFour(frames, start + 8, next), waitOfFour(frames, start + 12, next)));
        }
        nextDue = next + Math.min(nextDue - next, wait);
        return found;
    }

    private static int dueOfFour(int[] frames, int at, int next) {
        return (frames[at] - next) >>> 31
                | (frames[at + 1] - next) >>> 31 << 1
                | (frames[at + 2] - next) >>> 31 << 2
                | (frames[at + 3] - next) >>> 31 << 3;
    }

    /** The fewest frames from the next one on until one is due. Those that are due already count as furthest. */
    private static int waitOfFour(int[] frames, int at, int next) {
        return Math.min(
                Math.min((frames[at] - next) & Integer.MAX_VALUE, (frames[at + 1] - next) & Integer.MAX_VALUE),
                Math.min((frames[at + 2] - next) & Integer.MAX_VALUE, (frames[at + 3] - next) & Integer.MAX_VALUE));
    }

    /** The lowest effect from that place up that has the callback, which is one of {@link Binding#listens}. */
    final @Nullable Effect firstListening(int callback, int from) {
        long wanted = EVERY_PLACE * callback;
        if (count < PLACES_PER_WORD) {
            long found = firstListeners & wanted & -1L << (2 * from);
            return found == 0 ? null : effects[Long.numberOfTrailingZeros(found) >> 1];
        }
        return firstListeningInDeepStack(wanted, from);
    }

    private @Nullable Effect firstListeningInDeepStack(long wanted, int from) {
        long upper = -1L << (2 * from);
        for (int word = from / PLACES_PER_WORD; word * PLACES_PER_WORD < count; word++, upper = -1) {
            long found = listeners(word) & wanted & upper;
            if (found != 0) {
                return effects[word * PLACES_PER_WORD + (Long.numberOfTrailingZeros(found) >> 1)];
            }
        }
        return null;
    }

    /** As {@link #firstListening}, above an effect. */
    final @Nullable Effect nextListening(int callback, Effect below) {
        return below.isDropped() ? null : firstListening(callback, below.rank - bottomRank + 1);
    }

    /** Notes that an effect has other callbacks now. */
    final void noteBinding(Effect effect) {
        int index = effect.index();
        long others = listeners(index / PLACES_PER_WORD) & ~(3L << (2 * index));
        setListeners(index / PLACES_PER_WORD, others | (long) effect.binding.listens << (2 * index));
    }

    private long listeners(int word) {
        return word == 0 ? firstListeners : moreListeners[word - 1];
    }

    private void setListeners(int word, long bits) {
        if (word == 0) {
            firstListeners = bits;
        } else {
            moreListeners[word - 1] = bits;
        }
    }
}
