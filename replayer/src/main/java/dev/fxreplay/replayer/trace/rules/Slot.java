package dev.fxreplay.replayer.trace.rules;

import org.jspecify.annotations.Nullable;

/** What events tell of one effect. */
final class Slot {
    final int number;
    String name;

    /** Positive while active, negative while suspended, 0 while dead or not yet started. */
    int priority;

    int interval;

    /** The age counts from a frame in this range: events do not always tell whether a timer pass had gone by. */
    int earliestSince;

    int latestSince;

    /** The command target's number, or 0. */
    int commander;

    /** Where the callbacks are looked up, as {@link Repertoire#scopeOf} names it. */
    String scope = "";

    @Nullable
    Slot above;

    /** Each callback that does not come notes the whole stack, in case it proves to exist. So the text is kept. */
    private @Nullable Description described;

    private record Description(String name, int priority, String text) {}

    Slot(int number, String name) {
        this.number = number;
        this.name = name;
    }

    Slot copy() {
        Slot copy = new Slot(number, name);
        copy.priority = priority;
        copy.interval = interval;
        copy.earliestSince = earliestSince;
        copy.latestSince = latestSince;
        copy.commander = commander;
        copy.scope = scope;
        return copy;
    }

    void countFrom(int frame) {
        earliestSince = frame;
        latestSince = frame;
    }

    boolean isTimed() {
        return priority != 0 && interval != 0;
    }

    boolean mayBeDue(int frame) {
        return isTimed() && ((frame - earliestSince) % interval == 0 || (frame - latestSince) % interval == 0);
    }

    /** The first frame after that one whose timer pass may have anything to do here. */
    long nextWorkAfter(int frame) {
        if (!isTimed()) {
            return priority == 0 ? frame + 1L : Long.MAX_VALUE;
        }
        long period = Math.abs((long) interval);
        long elapsed =
                Math.max(Math.floorMod(frame - earliestSince, period), Math.floorMod(frame - latestSince, period));
        return frame + period - elapsed;
    }

    /** Whether the two are the same, but for a frame in their age. */
    boolean resembles(Slot other) {
        int spread = Math.max(latestSince, other.latestSince) - Math.min(earliestSince, other.earliestSince);
        return number == other.number
                && name.equals(other.name)
                && priority == other.priority
                && interval == other.interval
                && commander == other.commander
                && scope.equals(other.scope)
                && (!isTimed() || spread <= 1);
    }

    @Override
    public String toString() {
        if (described == null || described.priority != priority || !described.name.equals(name)) {
            described = new Description(name, priority, describe());
        }
        return described.text;
    }

    private String describe() {
        String state = priority == 0
                ? "not live"
                : "priority " + Math.abs((long) priority) + (priority < 0 ? ", suspended" : "");
        return "effect " + number + " " + name + " (" + state + ")";
    }
}
