package dev.fxreplay.sim;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A timing wheel of what is due in later frames: effects, and hosts for their alarms. Its lists link numbered nodes, so
 * that a booking moves nothing that the garbage collector must watch.
 */
final class Wheel {
    private static final int SLOTS = 2048;

    /** Node 0 ends a list and absorbs writes. The heads of the slots follow it. */
    private static final int FIRST_NODE = 1 + SLOTS;

    private static final int FIRST_CAPACITY = 64;

    private int[] next = new int[FIRST_NODE + FIRST_CAPACITY];
    private int[] previous = new int[next.length];

    // These two leave out the nodes before the first.
    private int[] frames = new int[FIRST_CAPACITY];
    private @Nullable Entity[] owners = new Entity[FIRST_CAPACITY];

    private int nodesMade;

    /** The first of the nodes without an owner, which are linked by {@link #next}. */
    private int unused;

    void clear() {
        Arrays.fill(next, 0, FIRST_NODE, 0);
        Arrays.fill(owners, 0, nodesMade, null);
        nodesMade = 0;
        unused = 0;
    }

    /** Books the entity for that frame, in place of any other. */
    void book(Entity entity, int frame) {
        cancel(entity);
        add(entity, frame);
    }

    /** As {@link #book}, for an entity that has no booking. */
    void add(Entity entity, int frame) {
        if (entity.node == 0) {
            entity.node = newNode(entity);
        }
        int node = entity.node;
        int head = headOf(frame);
        int first = next[head];
        next[node] = first;
        previous[node] = head;
        previous[first] = node;
        next[head] = node;
        frames[node - FIRST_NODE] = frame;
    }

    /** Takes back the entity's booking, if it has one. */
    void cancel(Entity entity) {
        if (entity.node != 0) {
            unlink(entity.node);
        }
    }

    private void unlink(int node) {
        int before = previous[node];
        int after = next[node];
        next[before] = after;
        previous[after] = before;
        next[node] = 0;
        previous[node] = 0;
    }

    /** Forgets an entity that has left the world. */
    void release(Entity entity) {
        int node = entity.node;
        if (node != 0) {
            unlink(node);
            owners[node - FIRST_NODE] = null;
            next[node] = unused;
            unused = node;
            entity.node = 0;
        }
    }

    boolean isIdleIn(int frame) {
        return next[headOf(frame)] == 0;
    }

    /** Takes out the bookings of that frame, and tells the scheduler of each. */
    void turnTo(int frame, Scheduler scheduler) {
        for (int node = next[headOf(frame)]; node != 0; ) {
            int following = next[node];
            Entity owner = owners[node - FIRST_NODE];
            if (frames[node - FIRST_NODE] == frame && owner != null) {
                unlink(node);
                scheduler.makeDue(owner);
            }
            node = following;
        }
    }

    private static int headOf(int frame) {
        return 1 + (frame & (SLOTS - 1));
    }

    private int newNode(Entity owner) {
        int node = unused;
        if (node != 0) {
            unused = next[node];
        } else {
            if (nodesMade == owners.length) {
                grow();
            }
            node = FIRST_NODE + nodesMade++;
        }
        owners[node - FIRST_NODE] = owner;
        return node;
    }

    private void grow() {
        owners = Arrays.copyOf(owners, nodesMade + nodesMade / 2);
        frames = Arrays.copyOf(frames, owners.length);
        next = Arrays.copyOf(next, FIRST_NODE + owners.length);
        previous = Arrays.copyOf(previous, next.length);
    }
}
