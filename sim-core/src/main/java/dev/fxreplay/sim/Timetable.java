package dev.fxreplay.sim;

import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Which hosts get a turn in which frame. Those due later wait in a timing wheel. It knows a host by its ticket, a small
 * number, so that it moves nothing that the garbage collector must watch.
 *
 * <p>From time to time the tickets are issued anew in run order. Then a bit for each ticket sorts the hosts that are due
 * now, and only those that have come since need a heap.
 */
final class Timetable {
    private static final int WHEEL_SIZE = 2048;
    private static final int FIRST_TICKETS = 64;

    /** Sorting the tickets pays once newcomers have been handled this often for each. */
    private static final int WORK_PER_TICKET = 4;

    private static final Comparator<Host> BY_ORDER = new Comparator<>() {
        @Override
        public int compare(Host one, Host other) {
            return Long.compare(one.order, other.order);
        }
    };

    /** By ticket, which counts from 1. */
    private Host[] hosts = new Host[FIRST_TICKETS];

    // The lists of the wheel: first a node for the head of each slot, then one for each ticket. 0 ends a list.
    private int[] next = new int[WHEEL_SIZE + FIRST_TICKETS];
    private int[] previous = new int[WHEEL_SIZE + FIRST_TICKETS];

    private int issued;

    /** The tickets up to this one are in run order. */
    private int sorted;

    private int newcomerWork;

    private long[] sortedDue = new long[1];
    private int sortedDueCount;

    /** No word of {@link #sortedDue} before this one has a bit. */
    private int lowestWord;

    private final RunQueue newcomersDue = new RunQueue();

    @SuppressWarnings("UnusedVariable") // Only keeps the JIT from dropping the reads that it sums.
    private int fetched;

    void clear() {
        Arrays.fill(hosts, null);
        Arrays.fill(next, 0, WHEEL_SIZE, 0);
        Arrays.fill(sortedDue, 0);
        newcomersDue.clear();
        issued = 0;
        sorted = 0;
        newcomerWork = 0;
        sortedDueCount = 0;
    }

    /** Books a turn in the host's wake frame, which is a later one. */
    void addLater(Host host) {
        int node = WHEEL_SIZE + ticketOf(host);
        int head = slotOf(host.wakeFrame);
        int first = next[head];
        next[node] = first;
        previous[node] = head;
        previous[first] = node;
        next[head] = node;
    }

    void removeLater(Host host) {
        unlink(WHEEL_SIZE + host.ticket);
    }

    private void unlink(int node) {
        int before = previous[node];
        int after = next[node];
        next[before] = after;
        previous[after] = before;
    }

    void addNow(Host host) {
        int ticket = ticketOf(host);
        if (ticket <= sorted) {
            sortedDue[ticket >> 6] |= 1L << ticket;
            sortedDueCount++;
            lowestWord = Math.min(lowestWord, ticket >> 6);
        } else {
            newcomersDue.add(host.order, ticket);
            newcomerWork++;
        }
    }

    boolean isIdleIn(int laterFrame) {
        return next[slotOf(laterFrame)] == 0;
    }

    private static int slotOf(int frame) {
        return frame & (WHEEL_SIZE - 1);
    }

    /** Makes the hosts of that frame due now. None may be left from the frame before. */
    void begin(int frame) {
        if (newcomerWork > FIRST_TICKETS + WORK_PER_TICKET * sorted) {
            sortTickets();
        }
        for (int node = next[slotOf(frame)]; node != 0; node = next[node]) {
            Host host = hosts[node - WHEEL_SIZE];
            if (host.wakeFrame == frame) {
                unlink(node);
                addNow(host);
                // Fetches what the turn will need, for many hosts side by side.
                fetched += host.effects().due.length + host.effects().effects.length;
            }
        }
    }

    /** Takes the first of the hosts that are due now, if it runs before that order. */
    @Nullable
    Host takeBefore(long order) {
        if (sortedDueCount == 0) {
            return newcomersDue.hasBefore(order) ? hosts[newcomersDue.take()] : null;
        }
        while (sortedDue[lowestWord] == 0) {
            lowestWord++;
        }
        long word = sortedDue[lowestWord];
        Host first = hosts[(lowestWord << 6) + Long.numberOfTrailingZeros(word)];
        if (newcomersDue.hasBefore(Math.min(order, first.order))) {
            return hosts[newcomersDue.take()];
        } else if (first.order >= order) {
            return null;
        }
        sortedDue[lowestWord] = word & (word - 1);
        sortedDueCount--;
        return first;
    }

    private int ticketOf(Host host) {
        if (host.ticket == 0) {
            issue(host);
        }
        return host.ticket;
    }

    private void issue(Host host) {
        if (++issued == hosts.length) {
            hosts = Arrays.copyOf(hosts, 2 * issued);
            next = Arrays.copyOf(next, WHEEL_SIZE + hosts.length);
            previous = Arrays.copyOf(previous, next.length);
            sortedDue = Arrays.copyOf(sortedDue, hosts.length >> 6);
        }
        hosts[issued] = host;
        host.ticket = issued;
        newcomerWork++;
    }

    private void sortTickets() {
        int kept = 0;
        for (int ticket = 1; ticket <= issued; ticket++) {
            Host host = hosts[ticket];
            if (host.ticket == ticket && !host.isDropped()) {
                hosts[++kept] = host;
            }
        }
        Arrays.fill(hosts, kept + 1, issued + 1, null);
        Arrays.sort(hosts, 1, kept + 1, BY_ORDER);
        Arrays.fill(next, 0, WHEEL_SIZE, 0);
        for (int ticket = 1; ticket <= kept; ticket++) {
            hosts[ticket].ticket = ticket;
            if (hosts[ticket].wakeFrame != Scheduler.NEVER) {
                addLater(hosts[ticket]);
            }
        }
        issued = kept;
        sorted = kept;
        newcomerWork = 0;
    }
}
