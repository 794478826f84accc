package dev.fxreplay.sim;

import java.util.Arrays;

/** A binary heap of tickets, by the run order of their hosts. */
final class RunQueue {
    private long[] orders = new long[16];
    private int[] tickets = new int[16];
    private int size;

    void clear() {
        size = 0;
    }

    boolean hasBefore(long order) {
        return size > 0 && orders[0] < order;
    }

    void add(long order, int ticket) {
        if (size == orders.length) {
            orders = Arrays.copyOf(orders, 2 * size);
            tickets = Arrays.copyOf(tickets, 2 * size);
        }
        rise(size++, order, ticket);
    }

    int take() {
        int first = tickets[0];
        size--;
        // Sinking the gap to a leaf needs no unpredictable branch, and the last entry rarely rises far from there.
        int gap = 0;
        for (int child = 1; child < size; child = 2 * gap + 1) {
            child += (int) ((orders[child + 1] - orders[child]) >>> 63);
            orders[gap] = orders[child];
            tickets[gap] = tickets[child];
            gap = child;
        }
        if (gap < size) {
            rise(gap, orders[size], tickets[size]);
        }
        return first;
    }

    private void rise(int from, long order, int ticket) {
        int at = from;
        while (at > 0 && orders[(at - 1) >> 1] > order) {
            int parent = (at - 1) >> 1;
            orders[at] = orders[parent];
            tickets[at] = tickets[parent];
            at = parent;
        }
        orders[at] = order;
        tickets[at] = ticket;
    }
}
