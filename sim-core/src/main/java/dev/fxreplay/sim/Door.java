package dev.fxreplay.sim;

import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Digests;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.MatchAborted;
import dev.fxreplay.sim.value.MatchException;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one door: everything that happens passes here, to be counted, hashed and told to the sink. */
final class Door {
    // What events cost in steps, so that an endless loop of them stops before its journal fills a disk.
    private static final int WRITE_STEPS = 32;
    private static final int CALL_STEPS = 64;
    private static final int CUE_STEPS = 1000;

    private static final long FAILED = -1;

    final World world;
    long stateHash;
    long chainHash;

    /** The script position that is running. */
    int site;

    /** Script functions that are running. */
    int callDepth;

    private final int stepsPerFrame;
    private int stepsLeft;

    /** How many events are open. */
    private int level;

    /** 1 during upkeep, and otherwise 0. */
    private int upkeep;

    /** For each open event, the site and call depth to return to. */
    private long[] callers = new long[16];

    private final Tuple args = new Tuple();
    private @Nullable EventSink sink;
    /** The sink, if it wants more than inputs and frame ends. */
    private @Nullable EventSink detail;

    Door(World world, int stepsPerFrame) {
        this.world = world;
        this.stepsPerFrame = stepsPerFrame;
        this.stepsLeft = stepsPerFrame;
    }

    void listen(@Nullable EventSink listener) {
        sink = listener;
        detail = listener != null && listener.wantsDetail() ? listener : null;
    }

    int level() {
        return level;
    }

    /** Whether no command or callback is running. */
    boolean isOutside() {
        return (level | upkeep) == 0;
    }

    /** Allows the simulator's own writes between callbacks, such as sweeping a dead effect. */
    void beginUpkeep() {
        upkeep = 1;
    }

    void endUpkeep() {
        upkeep = 0;
    }

    void checkInside() {
        if (isOutside()) {
            throw changeFromOutside();
        }
    }

    private static IllegalStateException changeFromOutside() {
        return new IllegalStateException(
                "state can change only inside a command or callback, or a replay would miss the change;"
                        + " do this in a Command, and issue that");
    }

    void charge(int steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            throw outOfSteps();
        }
    }

    private MatchAborted outOfSteps() {
        return new MatchAborted(
                MatchAborted.Reason.OVER_BUDGET,
                "a frame may take at most " + stepsPerFrame + " steps; is this an endless loop?");
    }

    /** The emptied arguments of the next event. */
    Tuple args() {
        return args.clear();
    }

    /** The arguments so far. */
    Tuple moreArgs() {
        return args;
    }

    void input(Input input) {
        if (sink != null) {
            sink.input(input);
        }
    }

    /** Opens a call with the arguments in {@link #args()}. */
    void beginCall(Symbol name, Entity subject) {
        begin(EventKind.CALL, name, subject, null, site);
    }

    /** Opens an event with the arguments in {@link #args()}. */
    void begin(EventKind kind, Symbol name, Entity subject, @Nullable Symbol effectName, int at) {
        open(args.digest(name.key() + subject.key), at);
        if (detail != null) {
            detail.begin(kind, name, subject.objectNumber, subject.effectNumber, effectName, args, at);
        }
    }

    /** Opens a callback with one integer argument. Most events are these, so they skip the tuple unless heard. */
    void beginCallback(Symbol name, Effect effect, int at, int argument) {
        open(Digests.chain(name.key() + effect.key, Values.intBits(argument)), at);
        if (detail != null) {
            args.clear().addInt(argument);
            detail.begin(
                    EventKind.CALLBACK, name, effect.objectNumber, effect.effectNumber, effect.binding.name, args, at);
        }
    }

    /** Opens a call or callback about harm, which likewise skips the tuple. */
    void beginHarm(
            EventKind kind,
            Symbol name,
            Entity subject,
            @Nullable Symbol effectName,
            int at,
            int amount,
            int cause,
            int player) {
        long digest = Digests.chain(name.key() + subject.key, Values.intBits(amount));
        open(Digests.chain(Digests.chain(digest, Values.intBits(cause)), Values.intBits(player)), at);
        if (detail != null) {
            args.clear().addInt(amount).addInt(cause).addInt(player);
            detail.begin(kind, name, subject.objectNumber, subject.effectNumber, effectName, args, at);
        }
    }

    private void open(long digest, int at) {
        charge(CALL_STEPS);
        if (level == callers.length) {
            deepen();
        }
        callers[level++] = (long) site << 32 | callDepth;
        site = at;
        chainHash = Digests.chain(chainHash, digest);
    }

    private void deepen() {
        if (level == Limits.EVENT_DEPTH) {
            throw ScriptError.overBudget(
                    "calls and callbacks may nest at most " + Limits.EVENT_DEPTH + " deep; is this endless recursion?");
        }
        callers = Arrays.copyOf(callers, Math.min(2 * level, Limits.EVENT_DEPTH));
    }

    void end(long bits, @Nullable Object ref) {
        site = (int) (callers[--level] >>> 32);
        chainHash = Digests.chain(chainHash, bits);
        if (detail != null) {
            detail.end(bits, ref);
        }
    }

    int endInt(int result) {
        end(Values.intBits(result), null);
        return result;
    }

    boolean endBool(boolean result) {
        end(Values.boolBits(result), null);
        return result;
    }

    @Nullable
    Object endValue(@Nullable Object result) {
        end(Values.bits(result), result);
        return result;
    }

    /** Aborts open events until only {@code toLevel} are left. */
    void unwind(int toLevel, MatchException error) {
        error.locate(site);
        while (level > toLevel) {
            long caller = callers[--level];
            site = (int) (caller >>> 32);
            callDepth = (int) caller;
            chainHash = Digests.chain(chainHash, FAILED);
            if (detail != null) {
                detail.fail(error.getMessage(), error.site());
            }
        }
    }

    /** Ends a callback or input that raised an error, and reports it. Such a callback counts as returning 0. */
    int recover(int toLevel, ScriptError error) {
        unwind(toLevel, error);
        world.report(error);
        return 0;
    }

    void write(Field field, Entity owner, long hashChange, long bits, @Nullable Object ref) {
        book(hashChange);
        if (detail != null) {
            detail.write(field, owner.objectNumber, owner.effectNumber, bits, ref, site);
        }
    }

    void writeElement(
            Field field, Entity owner, long hashChange, List<? extends @Nullable Object> path, @Nullable Object value) {
        book(hashChange);
        if (detail != null) {
            detail.writeElement(
                    field,
                    owner.objectNumber,
                    owner.effectNumber,
                    args().addAll(path),
                    Values.bits(value),
                    value,
                    site);
        }
    }

    private void book(long hashChange) {
        stateHash += hashChange;
        chainHash = Digests.chain(chainHash, hashChange);
        // Checked by the next charge: a write must not stop half done.
        stepsLeft -= WRITE_STEPS;
    }

    void draw(int bound, int result) {
        checkInside();
        chainHash = Digests.chain(chainHash, (long) bound << 32 | result);
        if (detail != null) {
            detail.draw(bound, result, site);
        }
    }

    /** Gives out a cue with the arguments in {@link #args()}. */
    void cue(Symbol name, Entity subject) {
        checkInside();
        charge(CUE_STEPS);
        chainHash = Digests.chain(chainHash, args.digest(name.key() + subject.key));
        if (detail != null) {
            detail.cue(name, subject.objectNumber, args, site);
        }
    }

    void endFrame(int frame, Supplier<Snapshot> snapshot) {
        chainHash = Digests.mix(Digests.chain(chainHash, stateHash) + frame);
        stepsLeft = stepsPerFrame;
        if (sink != null) {
            sink.endFrame(frame, stateHash, chainHash, snapshot);
        }
    }

    void reset(long chain) {
        stateHash = 0;
        level = 0;
        callDepth = 0;
        site = 0;
        upkeep = 0;
        chainHash = chain;
        stepsLeft = stepsPerFrame;
    }
}
