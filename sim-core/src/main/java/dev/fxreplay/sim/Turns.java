package dev.fxreplay.sim;

import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * The hosts that have yet to take their turn in this frame, in run order. It knows a host by its ticket, a small number.
 * From time to time the tickets are issued anew in run order. Then a bit for each ticket sorts the hosts, and only those
 * that have come since need a heap.
 */
final class Turns {
    private static final int FIRST_TICKETS = 64;

    /** Sorting the tickets pays once newcomers have taken this many turns for each. */
    private static final int TURNS_PER_TICKET = 4;

    private static final Comparator<Host> BY_ORDER = new Comparator<>() {
        @Override
        public int compare(Host one, Host other) {
            return Long.compare(one.order, other.order);
        }
    };

    /** By ticket, which counts from 1. */
    private Host[] hosts = new Host[FIRST_TICKETS];

    private int issued;

    /** The tickets up to this one are in run order. */
    private int sorted;

    private long[] sortedDue = new long[1];
    private int sortedDueCount;

    /** No word of {@link #sortedDue} before this one has a bit. */
    private int lowestWord;

    private final RunQueue newcomersDue = new RunQueue();
    private int newcomerTurns;

    void clear() {
        Arrays.fill(hosts, null);
        Arrays.fill(sortedDue, 0);
        newcomersDue.clear();
        issued = 0;
        sorted = 0;
        newcomerTurns = 0;
        sortedDueCount = 0;
    }

    /** Gives the host a turn, unless it has one. */
    void add(Host host) {
        int ticket = host.ticket;
        if (ticket > 0 && ticket <= sorted) {
            long word = sortedDue[ticket >> 6];
            sortedDue[ticket >> 6] = word | 1L << ticket;
            sortedDueCount += (int) (~word >>> ticket) & 1;
            lowestWord = Math.min(lowestWord, ticket >> 6);
        } else if (!host.isQueued) {
            addNewcomer(host);
        }
    }

    private void addNewcomer(Host host) {
        if (host.ticket == 0) {
            if (++issued == hosts.length) {
                hosts = Arrays.copyOf(hosts, 2 * issued);
                sortedDue = Arrays.copyOf(sortedDue, hosts.length >> 6);
            }
            hosts[issued] = host;
            host.ticket = issued;
        }
        host.isQueued = true;
        newcomersDue.add(host.order, host.ticket);
        newcomerTurns++;
    }

    /** Takes the first host, if it runs before that order. */
    @Nullable
    Host takeBefore(long order) {
        if (sortedDueCount == 0) {
            return newcomersDue.hasBefore(order) ? takeNewcomer() : null;
        }
        while (sortedDue[lowestWord] == 0) {
            lowestWord++;
        }
        long word = sortedDue[lowestWord];
        Host first = hosts[(lowestWord << 6) + Long.numberOfTrailingZeros(word)];
        if (newcomersDue.hasBefore(Math.min(order, first.order))) {
            return takeNewcomer();
        } else if (first.order >= order) {
            return null;
        }
        sortedDue[lowestWord] = word & (word - 1);
        sortedDueCount--;
        return first;
    }

    private Host takeNewcomer() {
        Host host = hosts[newcomersDue.take()];
        host.isQueued = false;
        return host;
    }

    /** Call it while no host waits. */
    void sortTicketsIfItPays() {
        if (newcomerTurns > FIRST_TICKETS + TURNS_PER_TICKET * sorted) {
            sortTickets();
        }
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
        for (int ticket = 1; ticket <= kept; ticket++) {
            hosts[ticket].ticket = ticket;
        }
        issued = kept;
        sorted = kept;
        newcomerTurns = 0;
    }
}
