package dev.fxreplay.replayer.trace.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The stacks that are followed, and when each must next be judged, so that an idle one costs a frame nothing. */
final class Agenda {
    private static final long NEVER = Long.MAX_VALUE;
    private static final Comparator<Entry> BY_SENIORITY = (a, b) -> Long.compare(a.seniority, b.seniority);

    private static final class Entry {
        final StackFollower follower;
        final long seniority;
        boolean due;
        long alarm = NEVER;

        Entry(StackFollower follower, long seniority) {
            this.follower = follower;
            this.seniority = seniority;
        }
    }

    /** One that no longer agrees with its entry has been superseded. */
    private record Alarm(long frame, Entry entry) {}

    private final Map<Integer, Entry> entries = new HashMap<>();
    private final List<Entry> due = new ArrayList<>();
    private final Queue<Alarm> alarms = new PriorityQueue<>((a, b) -> Long.compare(a.frame, b.frame));
    private long added;

    /** Follows one more stack, which is judged in this frame. */
    StackFollower add(StackFollower follower) {
        Entry entry = new Entry(follower, added++);
        entries.put(follower.object, entry);
        makeDue(entry);
        return follower;
    }

    /** The follower of that object's stack, if there is one. It is then judged in this frame. */
    @Nullable
    StackFollower wake(int object) {
        Entry entry = entries.get(object);
        if (entry == null) {
            return null;
        }
        makeDue(entry);
        return entry.follower;
    }

    private void makeDue(Entry entry) {
        if (!entry.due) {
            entry.due = true;
            due.add(entry);
        }
    }

    /** Offers the stacks that have steps or timers in the frame, in the order of adding, and drops those not to keep. */
    void endFrame(int frame, Predicate<StackFollower> judgeAndKeep) {
        while (!alarms.isEmpty() && alarms.element().frame <= frame) {
            Alarm alarm = alarms.remove();
            if (alarm.entry.alarm == alarm.frame) {
                alarm.entry.alarm = NEVER;
                makeDue(alarm.entry);
            }
        }
        due.sort(BY_SENIORITY);
        for (Entry entry : due) {
            entry.due = false;
            if (judgeAndKeep.test(entry.follower)) {
                long next = entry.follower.nextWorkAfter(frame);
                if (next < entry.alarm) {
                    entry.alarm = next;
                    alarms.add(new Alarm(next, entry));
                }
            } else {
                entry.alarm = NEVER;
                entries.remove(entry.follower.object);
            }
        }
        due.clear();
    }
}
