package dev.fxreplay.sim;

import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.MatchAborted;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One match, for one thread at a time. A frame is its inputs and then a {@link #step}, which advances the frame
 * counter and runs the objects and the global effects. Frame 0 is the content's set-up and its inputs alone.
 *
 * <p>A {@link ScriptError} aborts one callback and is reported. A {@link MatchAborted} ends its frame and the match, and
 * is thrown on to the caller.
 */
public final class World {
    /** The cue of {@link #log}. */
    public static final Symbol LOG = Symbol.of("Log");

    private static final Symbol SET_UP = Symbol.of("SetUp");
    private static final int ERRORS_KEPT = 100;
    private static final int ONE_DRAW = 1 << 16;

    final Door door;
    final Scheduler scheduler = new Scheduler();
    final NameMatcher names = new NameMatcher();
    final Removing removing;
    final Adding adding;
    Roster roster = new Roster(this);

    private final Content content;
    private final Settings settings;
    private final Output output;
    private final Suspensions suspensions = new Suspensions();

    @SuppressWarnings("UnnecessaryLambda") // Made once, so that the end of a frame allocates nothing.
    private final Supplier<Snapshot> snapshots = () -> Snapshots.take(this);

    private final List<ScriptError> errors = new ArrayList<>();

    private final Map<Class<?>, Object> frameScratch = new HashMap<>();
    private Host globals;
    private int nextFrame;
    /** Whether anything of the next frame has run. */
    private boolean frameBegun = true;

    private boolean stepping;
    private @Nullable MatchAborted aborted;
    private @Nullable Object attachment;

    private World(Builder builder) {
        content = builder.content;
        settings = builder.settings;
        output = builder.output;
        door = new Door(this, settings.stepsPerFrame());
        globals = new Host(door, 0);
        removing = new Removing(suspensions);
        adding = new Adding(suspensions, removing, settings.rules());
    }

    public static Builder builder(Content content) {
        return new Builder(content);
    }

    /** Starts a match with the default settings, to which nobody listens. */
    public static World start(Content content) {
        return builder(content).start();
    }

    public Content content() {
        return content;
    }

    public Settings settings() {
        return settings;
    }

    public Rules rules() {
        return settings.rules();
    }

    /** The frame counter: the frame whose timers are running or ran last. */
    public int frame() {
        return scheduler.frame;
    }

    /** The frame that inputs now belong to, and that {@link #step} completes. */
    public int nextFrame() {
        return nextFrame;
    }

    /** A hash of all state, always up to date. */
    public long stateHash() {
        return door.stateHash;
    }

    /** A hash of all events so far. Unlike the state hash it never agrees again once two matches have parted. */
    public long chainHash() {
        return door.chainHash;
    }

    /** Holds the global fields and effects. */
    public Host globals() {
        return globals;
    }

    /** The object's stack of effects, or for null the global one. */
    public EffectStack effectsOf(@Nullable SimObject object) {
        return object == null ? globals.effects() : object.effects();
    }

    public @Nullable SimObject object(int number) {
        return roster.byNumber(number);
    }

    /** The object that was spawned under that name, or else the one in the script's static variable of that name. */
    public @Nullable SimObject object(String name) {
        SimObject named = roster.byName(name);
        return named == null && globals.peek(Field.named("static." + name)) instanceof SimObject held ? held : named;
    }

    public int objectCount() {
        return roster.size();
    }

    /** How many objects have that id. */
    public int objectCount(Id id) {
        return roster.count(id);
    }

    /** Of the objects with that id, the last whose {@link SimObject#runOrder} is below the given one. */
    public @Nullable SimObject lastObjectBefore(Id id, long runOrder) {
        return roster.lastBefore(id, runOrder);
    }

    /** The object that runs first; {@link SimObject#later} leads on from it. */
    public @Nullable SimObject firstObject() {
        return roster.first();
    }

    /** The object that runs last; {@link SimObject#earlier} leads on from it. */
    public @Nullable SimObject lastObject() {
        return roster.last();
    }

    /** The objects, in the order in which they run. */
    public List<SimObject> objects() {
        List<SimObject> objects = new ArrayList<>(objectCount());
        for (SimObject object = firstObject(); object != null; object = object.later) {
            objects.add(object);
        }
        return objects;
    }

    /** Creates an object, with a name for inputs and reports if it is given one. */
    public SimObject spawn(Definition definition, @Nullable String name) {
        content.checkRegistered(definition);
        SimObject object = spawn(definition.id(), name, Args.NONE);
        if (object == null) {
            throw new IllegalStateException(
                    "the new " + definition + " did not last: its name is taken, or it deleted itself");
        }
        return object;
    }

    /** Creates an object. Null if there is no such definition, or the object deleted itself at once. */
    public @Nullable SimObject spawn(Id id, @Nullable String name, Args args) {
        return BuiltIn.CREATE_OBJECT.issue(globals, args.after(id, name)).get(0, SimObject.class);
    }

    /** Draws a number from 0 to {@code bound} - 1, or 0 for a bound of 0. It is always below 65,536. */
    public int random(int bound) {
        if (bound == 0) {
            return 0;
        }
        int state = globals.get(CoreFields.RANDOM) * 214013 + 2531011;
        int result = Integer.remainderUnsigned(state >>> 16, bound);
        door.draw(bound, result);
        globals.set(CoreFields.RANDOM, state);
        return result;
    }

    /** Draws a number from 0 to {@code bound} - 1 for any bound up to 2^32. Above 65,536 that takes three draws. */
    public long randomBelow(long bound) {
        if (bound < 1 || bound > 1L << 32) {
            throw new IllegalArgumentException("the bound must be 1 to 2^32, not " + bound);
        } else if (bound <= ONE_DRAW) {
            return random((int) bound);
        }
        return ((long) random(ONE_DRAW) << 32 | (long) random(ONE_DRAW) << 16 | random(ONE_DRAW)) % bound;
    }

    public void log(String line) {
        globals.cue(LOG, Args.of(line));
    }

    void deliverCue(Symbol name, Host source, Args args) {
        if (name.key() == LOG.key()) {
            output.log(String.valueOf(args.get(0)));
        } else {
            output.cue(name.name(), source, args);
        }
    }

    /** Marks the match as over once this frame ends. False if it already was. */
    public boolean gameOver() {
        boolean first = !isOver();
        globals.set(CoreFields.GAME_OVER, true);
        return first;
    }

    /** Whether the content has ended the match. Going on all the same is the host's choice. */
    public boolean isOver() {
        return globals.get(CoreFields.GAME_OVER);
    }

    /** Whether part of {@link #nextFrame} has run: the set-up, or an input. */
    public boolean isFrameBegun() {
        return frameBegun;
    }

    /** What aborted the match, if anything did. */
    public @Nullable MatchAborted abortedBy() {
        return aborted;
    }

    /** The first hundred errors that aborted a callback or an input, since the start or the latest restore. */
    public List<ScriptError> errors() {
        return List.copyOf(errors);
    }

    /** Reports an error after which the match goes on. Those that abort a callback are reported without this. */
    public void report(ScriptError error) {
        error.locate(door.site);
        if (errors.size() < ERRORS_KEPT) {
            errors.add(error);
        }
        output.error(error);
    }

    /** Runs an input of {@link #nextFrame} now. Returns the command's result, or null after an error. */
    public @Nullable Object submit(Input input) {
        checkIdle();
        if (input.frame() != nextFrame) {
            throw new IllegalArgumentException("the input is for frame " + input.frame() + ", not " + nextFrame);
        }
        frameBegun = true;
        door.input(input);
        try {
            return Inputs.run(this, input);
        } catch (ScriptError error) {
            door.recover(0, error);
            return null;
        } catch (MatchAborted abort) {
            throw abort(abort);
        }
    }

    @Nullable
    Object submit(String command, Host target, Args args) {
        return submit(new Input(nextFrame, command, target instanceof SimObject ? target : null, args.asList()));
    }

    /** Completes {@link #nextFrame}. */
    public void step() {
        checkIdle();
        if (nextFrame > 0) {
            stepping = true;
            try {
                scheduler.runObjects();
                roster.resort();
                scheduler.runGlobals();
            } catch (MatchAborted abort) {
                throw abort(abort);
            }
        }
        endFrame();
    }

    /** Completes the frames up to and including that one, but stops before the first in which anything may be due. */
    public void runWhileIdle(int frame) {
        checkIdle();
        while (nextFrame > 0 && nextFrame <= frame && scheduler.wheel.isIdleIn(nextFrame) && !roster.hasUnsorted()) {
            scheduler.frame = nextFrame;
            endFrame();
        }
    }

    /** Completes all frames up to and including that one. */
    public void runTo(int frame) {
        while (nextFrame <= frame) {
            step();
        }
    }

    /**
     * Runs frames with their inputs, which are in frame order, up to {@code lastFrame} or the frame in which the match is
     * over. Inputs of earlier frames are skipped, so a resumed world takes the same list.
     */
    public void play(List<Input> inputs, int lastFrame) {
        int first = nextFrame;
        boolean over = !frameBegun && isOver();
        Iterator<Input> rest = inputs.iterator();
        Input input = rest.hasNext() ? rest.next() : null;
        while (nextFrame <= lastFrame && !over) {
            for (; input != null && input.frame() <= nextFrame; input = rest.hasNext() ? rest.next() : null) {
                if (input.frame() >= first) {
                    submit(input);
                }
            }
            step();
            over = isOver();
        }
    }

    private void endFrame() {
        stepping = false;
        frameBegun = false;
        frameScratch.clear();
        door.endFrame(nextFrame++, snapshots);
    }

    private MatchAborted abort(MatchAborted abort) {
        door.unwind(0, abort);
        door.endUpkeep();
        aborted = abort;
        scheduler.frame = nextFrame;
        endFrame();
        return abort;
    }

    private void checkIdle() {
        if (aborted != null) {
            throw new IllegalStateException("the match was aborted: " + aborted.getMessage());
        } else if (stepping || !door.isOutside()) {
            throw new IllegalStateException("a frame is running, or an exception has left one unfinished");
        }
    }

    /** The state after the latest frame. Take it before the next frame's first input. */
    public Snapshot snapshot() {
        checkIdle();
        if (frameBegun) {
            throw new IllegalStateException("frame " + nextFrame + " has begun; take a snapshot right after step()");
        }
        return snapshots.get();
    }

    /**
     * Goes to a snapshot's state, from any state and without events. Objects and effects that were at hand count as
     * deleted afterwards: look them up again.
     */
    public void restore(Snapshot snapshot) {
        for (SimObject object = firstObject(); object != null; object = object.later) {
            abandon(object);
        }
        abandon(globals);
        door.reset(snapshot.chainHash());
        scheduler.reset(snapshot.frame());
        suspensions.reset();
        errors.clear();
        frameScratch.clear();
        roster = new Roster(this);
        globals = new Host(door, 0);
        nextFrame = snapshot.frame() + 1;
        frameBegun = false;
        stepping = false;
        aborted = null;
        Snapshots.restore(this, snapshot);
    }

    private static void abandon(Host host) {
        host.abandon();
        for (int i = 0; i < host.effects().size(); i++) {
            host.effects().at(i).abandon();
        }
    }

    /** Replaces the sink; null for none. */
    public void listen(@Nullable EventSink sink) {
        door.listen(sink);
    }

    /**
     * This frame's one instance of a type, for what a mechanism must know across nested calls, such as a budget or the
     * chain of calls so far. It is forgotten when the frame ends, so no snapshot can miss it.
     */
    public <T> T scratch(Class<T> type, Supplier<T> create) {
        T scratch = type.cast(frameScratch.get(type));
        if (scratch == null) {
            scratch = create.get();
            frameScratch.put(type, scratch);
        }
        return scratch;
    }

    // The rest is for script engines.

    /** Counts work against the frame's budget, and aborts the match when that is used up. */
    public void charge(int steps) {
        door.charge(steps);
    }

    /** Counts a function call as a step and that many levels of depth. After an error the depth rights itself. */
    public void enterFunction(int levels) {
        door.charge(1);
        door.callDepth += levels;
        if (door.callDepth > Limits.CALL_DEPTH) {
            throw ScriptError.overBudget(
                    "functions may nest at most " + Limits.CALL_DEPTH + " deep; is this endless recursion?");
        }
    }

    public void leaveFunction(int levels) {
        door.callDepth -= levels;
    }

    /** Tells the {@link Output} that a script compiled for coverage took the branch with that number. */
    public void reach(int branch) {
        output.branch(branch);
    }

    /** Says where the script is, for the events and errors that follow. A call or callback puts it back as it ends. */
    public void setSite(int site) {
        door.site = site;
    }

    public int site() {
        return door.site;
    }

    /** What {@link #setIndex} was given since the start or the latest restore. */
    public @Nullable ObjectIndex index() {
        return roster.index;
    }

    /** Keeps an index informed of the changes to objects from now on. */
    public void setIndex(ObjectIndex index) {
        roster.index = index;
    }

    /** A script engine's scratch space for this world. It is not state: it must not carry anything between callbacks. */
    public @Nullable Object attachment() {
        return attachment;
    }

    public void attach(Object scratch) {
        attachment = scratch;
    }

    /** Chooses settings and listeners. */
    public static final class Builder {
        private final Content content;
        private Settings settings = Settings.DEFAULT;
        private Output output = Output.NONE;
        private final List<EventSink> sinks = new ArrayList<>();
        private final List<Consumer<Event>> consumers = new ArrayList<>();

        private Builder(Content content) {
            this.content = content;
        }

        public Builder settings(Settings value) {
            settings = value;
            return this;
        }

        public Builder output(Output value) {
            output = value;
            return this;
        }

        /** Adds a sink, such as a recorder. */
        public Builder sink(EventSink sink) {
            sinks.add(sink);
            return this;
        }

        /** Adds a listener that gets each event as an object. */
        public Builder onEvent(Consumer<Event> consumer) {
            consumers.add(consumer);
            return this;
        }

        /** Begins frame 0 with the content's set-up. */
        public World start() {
            World world = create(0);
            world.door.beginUpkeep();
            try {
                world.globals.set(CoreFields.RANDOM, Long.hashCode(settings.seed()));
                world.globals.callback(SET_UP, Args.NONE, (globals, args) -> {
                    content.setUps().forEach(setUp -> setUp.accept(world));
                    return null;
                });
            } catch (MatchAborted abort) {
                throw world.abort(abort);
            }
            world.door.endUpkeep();
            return world;
        }

        /** Goes on from a snapshot. */
        public World resume(Snapshot snapshot) {
            World world = create(snapshot.frame() + 1);
            world.restore(snapshot);
            return world;
        }

        private World create(int firstFrame) {
            List<EventSink> all = new ArrayList<>(sinks);
            for (Consumer<Event> consumer : consumers) {
                all.add(new EventCollector(firstFrame, content.sourceMap(), consumer));
            }
            World world = new World(this);
            EventSink joined = null;
            for (EventSink sink : all) {
                joined = joined == null ? sink : joined.and(sink);
            }
            world.listen(joined);
            return world;
        }
    }
}
