package dev.fxreplay.sim.lockstep;

import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.value.MatchAborted;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One player's side of a match. Hand it what the {@link Coordinator} sends, {@link #submit} inputs, and call {@link
 * #advance} once for each frame of your game loop. It is for one thread, and a transport must not call back into it
 * while sending.
 */
public final class Peer {
    /** The program around a peer. */
    public interface Game {
        /**
         * The builder of this peer's world, with its content, journal and output. Called once, on admission.
         *
         * @param from the state that a late joiner starts from; null at the start of the match
         */
        World.Builder prepare(@Nullable Snapshot from);

        /** A peer, perhaps this one, takes part from that frame on. */
        default void joined(String peer, int frame) {}

        /** That frame is the first without the peer. The reason follows its name in a sentence. */
        default void departed(String peer, int frame, String reason) {}

        /** An input was for a frame before this peer joined, and will not run. */
        default void missed(Input input) {}
    }

    private final String name;
    private final Terms terms;
    private final Game game;
    private final Channel channel;
    private final Deque<Input> sharedInputs;

    /** This peer's inputs by frame, until they have come back in a tick. */
    private final SortedMap<Integer, List<Input>> submitted = new TreeMap<>();

    private final Deque<Message.Tick> ticks = new ArrayDeque<>();
    private final List<String> present = new ArrayList<>();
    private @Nullable Admission admission;
    private @Nullable World world;
    private int nextFrame;
    private int nextTurn;

    /** Whether this peer runs no more frames, and waits to hear how the match ended. */
    private boolean stopped;

    private @Nullable MatchAborted abort;
    private @Nullable Outcome outcome;

    private record Admission(Timing timing, World.Builder builder, RecentFrames recent) {}

    /** Asks to join, through {@code transport}. */
    public Peer(String name, Terms terms, Game game, Consumer<Packet> transport) {
        this.name = Coordinator.checkName(name);
        this.terms = terms;
        this.game = game;
        sharedInputs = new ArrayDeque<>(terms.sharedInputs());
        channel = new Channel(transport);
        channel.send(new Message.Hello(name, terms.facts()));
    }

    public String name() {
        return name;
    }

    /** The earliest frame that an input can still be submitted for. */
    public int earliestInputFrame() {
        return nextTurn;
    }

    /** The frame that {@link #advance} runs next. */
    public int nextFrame() {
        return nextFrame;
    }

    /** The world, to look at and never to change. Null until there is a state. */
    public @Nullable World world() {
        return world;
    }

    /** Null while the match goes on. */
    public @Nullable Outcome outcome() {
        return outcome;
    }

    /** Queues an input for its frame. Refuses one that comes too late, or that the match does not allow. */
    public void submit(Input input) {
        if (input.frame() < nextTurn) {
            throw new IllegalArgumentException(
                    "frame " + input.frame() + " is closed to inputs; the earliest is " + nextTurn);
        }
        List<Input> turn = new ArrayList<>(submitted.getOrDefault(input.frame(), List.of()));
        turn.add(input);
        String objection = terms.permissions().objection(turn);
        if (objection != null) {
            throw new IllegalArgumentException(objection);
        }
        submitted.put(input.frame(), List.copyOf(turn));
    }

    /** Takes a packet from the coordinator. */
    public void receive(Packet packet) {
        try {
            channel.receive(packet, message -> {
                if (outcome == null) {
                    handle(message);
                }
            });
        } catch (Breach breach) {
            hostLost(breach.getMessage());
        }
    }

    /** Ends the match for this peer, unless it is over already. The reason follows "the host" in a sentence. */
    public void hostLost(String reason) {
        quit(new Outcome.HostLost(reason));
    }

    /** Leaves the match; the others go on. */
    public void leave() {
        quit(new Outcome.Left());
    }

    private void quit(Outcome why) {
        if (outcome == null) {
            outcome = why;
            channel.send(new Message.Leave());
        }
    }

    /** Whether all inputs of the next frame are in. */
    public boolean canAdvance() {
        return outcome == null && !stopped && !ticks.isEmpty();
    }

    /** Runs the next frame if all its inputs are in, and says whether it did. */
    public boolean advance() {
        if (!canAdvance()) {
            return false;
        }
        Admission admitted = Objects.requireNonNull(admission);
        Message.Tick tick = ticks.remove();
        announce(tick);
        try {
            stopped = run(tick, admitted.builder());
        } catch (MatchAborted aborted) {
            abort = aborted;
            stopped = true;
        }
        submitted.remove(nextFrame++);
        channel.send(admitted.recent().checksum(stopped));
        sendTurns(admitted.timing());
        return true;
    }

    /** Returns whether the content has ended the match. */
    private boolean run(Message.Tick tick, World.Builder builder) {
        World running = world == null ? builder.start() : world;
        world = running;
        while (!sharedInputs.isEmpty() && sharedInputs.element().frame() == tick.frame()) {
            running.submit(sharedInputs.remove());
        }
        for (Message.PeerTurn turn : tick.turns()) {
            turn.inputs().forEach(running::submit);
        }
        running.step();
        return running.isOver();
    }

    private void announce(Message.Tick tick) {
        for (Message.Departure departure : tick.departures()) {
            if (present.remove(departure.peer())) {
                game.departed(departure.peer(), tick.frame(), departure.reason());
            }
        }
        for (Message.PeerTurn turn : tick.turns()) {
            if (!present.contains(turn.peer())) {
                present.add(turn.peer());
                game.joined(turn.peer(), tick.frame());
            }
        }
    }

    private void sendTurns(Timing timing) {
        for (; nextTurn - nextFrame < timing.inputDelay(); nextTurn++) {
            channel.send(new Message.Turn(nextTurn, submitted.getOrDefault(nextTurn, List.of())));
        }
    }

    private void handle(Message message) {
        if (message instanceof Message.Dismissal dismissal) {
            outcome = new Outcome.Dismissed(dismissal.reason());
        } else if (admission == null) {
            if (!(message instanceof Message.Welcome welcome)) {
                throw Breach.unexpected(message);
            }
            enter(welcome);
        } else if (message instanceof Message.Tick tick) {
            check(tick);
            ticks.add(tick);
        } else if (message instanceof Message.StateRequest && world != null && abort == null) {
            channel.send(new Message.State(world.snapshot()));
        } else if (message instanceof Message.Halt halt) {
            stopped = true;
            channel.send(new Message.Evidence(admission.recent().eventsOf(halt.frame())));
        } else if (message instanceof Message.Verdict verdict) {
            outcome = verdict.desync();
        } else if (message instanceof Message.Finish finish && finish.frame() == nextFrame - 1) {
            outcome = new Outcome.Finished(finish.frame(), abort);
        } else {
            throw Breach.unexpected(message);
        }
    }

    private void enter(Message.Welcome welcome) {
        Snapshot snapshot = welcome.snapshot();
        RecentFrames recent = new RecentFrames(welcome.timing().runAhead() + 1);
        World.Builder builder =
                game.prepare(snapshot).settings(terms.settings()).onEvent(recent);
        if (snapshot != null) {
            try {
                world = builder.resume(snapshot);
            } catch (RuntimeException unfit) {
                throw new Breach("sent a snapshot that cannot be restored: " + unfit.getMessage());
            }
            nextFrame = snapshot.frame() + 1;
            nextTurn = nextFrame;
            sharedInputs.removeIf(input -> input.frame() < nextFrame);
            submitted.headMap(nextFrame).values().forEach(turn -> turn.forEach(game::missed));
            submitted.headMap(nextFrame).clear();
        }
        admission = new Admission(welcome.timing(), builder, recent);
        sendTurns(welcome.timing());
    }

    /** The host is held to the same permissions as everyone, and cannot speak for this peer. */
    private void check(Message.Tick tick) {
        int frame = tick.frame();
        Breach.unless(frame == nextFrame + ticks.size() && frame < nextTurn, "released a frame that is not due");
        Breach.unless(tick.turns().size() <= Coordinator.MAX_PEERS, "sent the inputs of too many peers");
        List<Input> own = null;
        String before = "";
        for (Message.PeerTurn turn : tick.turns()) {
            Breach.unless(
                    turn.peer().compareTo(before) > 0
                            && turn.inputs().stream().allMatch(input -> input.frame() == frame),
                    "sent inputs out of order");
            String objection = terms.permissions().objection(turn.inputs());
            if (objection != null) {
                throw new Breach("passed on a forbidden input: " + objection);
            }
            before = turn.peer();
            own = before.equals(name) ? turn.inputs() : own;
        }
        Breach.unless(submitted.getOrDefault(frame, List.of()).equals(own), "changed the inputs of " + name);
    }
}
