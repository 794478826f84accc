package dev.fxreplay.sim;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A timing wheel of what is due in later frames: effects, and hosts for their alarms. Its lists link nodes in one array
 * of numbers, so that a booking moves nothing that the garbage collector must watch.
 */
final class Wheel {
    private static final int SLOTS = 2048;

    // A node is the index of its first cell, which holds the next node. These follow.
    private static final int PREVIOUS = 1;
    private static final int FRAME = 2;
    private static final int PERIOD = 3;
    private static final int CELLS = 4;

    /** Node 0 ends a list and absorbs writes. After it comes a single cell for the head of each slot. */
    private static final int FIRST_NODE = CELLS + SLOTS;

    private static final int FIRST_CAPACITY = 64;

    private int[] cells = new int[FIRST_NODE + CELLS * FIRST_CAPACITY];
    private @Nullable Entity[] owners = new Entity[FIRST_CAPACITY];
    private int nodesMade;

    /** The first in the list of nodes without an owner. */
    private int unused;

    void clear() {
        Arrays.fill(cells, 0, FIRST_NODE, 0);
        Arrays.fill(owners, 0, nodesMade, null);
        nodesMade = 0;
        unused = 0;
    }

    /** Books the entity for that frame and, with a period above 0, again and again. Any other booking ends. */
    void book(Entity entity, long frame, int period) {
        if (entity.node == 0 && frame < Scheduler.NEVER) {
            entity.node = newNode(entity);
        }
        int node = entity.node;
        if (node != 0) {
            unlink(node);
            cells[node + PERIOD] = period;
            link(node, frame);
        }
    }

    /** Forgets an entity that has left the world. */
    void release(Entity entity) {
        int node = entity.node;
        if (node != 0) {
            unlink(node);
            owners[placeOf(node)] = null;
            cells[node] = unused;
            unused = node;
            entity.node = 0;
        }
    }

    boolean isIdleIn(int frame) {
        return cells[headOf(frame)] == 0;
    }

    /** Tells the scheduler of each booking for that frame, and moves it on by its period. */
    void turnTo(int frame, Scheduler scheduler) {
        int node = cells[headOf(frame)];
        cells[headOf(frame)] = 0;
        while (node != 0) {
            int following = cells[node];
            int booked = cells[node + FRAME];
            Entity owner = owners[placeOf(node)];
            if (booked == frame && owner != null) {
                link(node, after(frame, cells[node + PERIOD]));
                scheduler.makeDue(owner);
            } else {
                link(node, booked);
            }
            node = following;
        }
    }

    /** The frame in which a booking comes round again. */
    static long after(int frame, int period) {
        return period == 0 ? Scheduler.NEVER : (long) frame + period;
    }

    /** A node that is never due stays outside all lists, linked to node 0 on both sides. */
    private void link(int node, long frame) {
        int head = frame < Scheduler.NEVER ? headOf((int) frame) : 0;
        int first = cells[head];
        cells[node] = first;
        cells[node + PREVIOUS] = head;
        cells[node + FRAME] = (int) frame;
        cells[first + PREVIOUS] = node;
        cells[head] = head == 0 ? 0 : node;
    }

    private void unlink(int node) {
        int before = cells[node + PREVIOUS];
        int after = cells[node];
        cells[before] = after;
        cells[after + PREVIOUS] = before;
    }

    private static int headOf(int frame) {
        return CELLS + (frame & (SLOTS - 1));
    }

    private static int placeOf(int node) {
        return (node - FIRST_NODE) >> 2;
    }

    private int newNode(Entity owner) {
        int node = unused;
        if (node != 0) {
            unused = cells[node];
        } else {
            if (nodesMade == owners.length) {
                owners = Arrays.copyOf(owners, nodesMade + nodesMade / 2);
                cells = Arrays.copyOf(cells, FIRST_NODE + CELLS * owners.length);
            }
            node = FIRST_NODE + CELLS * nodesMade++;
        }
        link(node, Scheduler.NEVER);
        owners[placeOf(node)] = owner;
        return node;
    }
}
