package dev.fxreplay.sim.lockstep;

import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.lockstep.Message.Checksum;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The host's side of a match: admits peers, releases each frame once all its inputs are in, and compares hashes. It
 * simulates nothing; a host that plays also runs a {@link Peer}, on a link like any other. It is for one thread, and
 * a transport must not call back into it while sending.
 */
public final class Coordinator {
    public static final int MAX_PEERS = 64;

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_.-]{1,32}");

    private final Terms terms;
    private final Timing timing;
    private final int quorum;

    /** Those that play, longest first. */
    private final List<Link> members = new ArrayList<>();

    /** Those that wait for the start, or for a snapshot. */
    private final List<Link> joiners = new ArrayList<>();

    private final List<Message.Departure> departures = new ArrayList<>();
    private Phase phase = Phase.GATHERING;
    private int nextRelease;
    private int nextCheck;
    private @Nullable Checksum agreed;

    /** The member that owes a snapshot. */
    private @Nullable Link donor;

    /** After a desync, the members by their hashes. */
    private final Map<Checksum, List<Link>> camps = new LinkedHashMap<>();

    private enum Phase {
        GATHERING,
        PLAYING,
        HALTED,
        OVER
    }

    /** Starts the match once {@code quorum} peers are there. Later ones join it under way. */
    public Coordinator(Terms terms, Timing timing, int quorum) {
        if (quorum < 1 || quorum > MAX_PEERS) {
            throw new IllegalArgumentException("a match takes 1 to " + MAX_PEERS + " peers, not " + quorum);
        }
        this.terms = terms;
        this.timing = timing;
        this.quorum = quorum;
    }

    /** Refuses what cannot be a peer's name. */
    public static String checkName(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("a peer's name is 1 to 32 letters, digits, dots, dashes or underscores");
        }
        return name;
    }

    /** Opens a link to a new peer, whose packets go out through {@code transport}. */
    public Link connect(Consumer<Packet> transport) {
        return new Link(new Channel(transport));
    }

    public boolean isOver() {
        return phase == Phase.OVER;
    }

    /** The peer at the other end of one connection. */
    public final class Link {
        private final Channel channel;
        private final Deque<List<Input>> turns = new ArrayDeque<>();
        private final Deque<Checksum> checksums = new ArrayDeque<>();
        private String name = "";
        private boolean played;
        private @Nullable List<Event> evidence;
        private @Nullable String dismissal;

        private Link(Channel channel) {
            this.channel = channel;
        }

        /** Empty until the peer has said hello. */
        public String name() {
            return name;
        }

        /** Whether the peer has taken part in a frame, so that the other peers know of it. */
        public boolean hasPlayed() {
            return played;
        }

        /** Takes a packet from this peer. One that breaks the protocol or the permissions gets the peer dropped. */
        public void receive(Packet packet) {
            try {
                channel.receive(packet, message -> {
                    if (dismissal == null && phase != Phase.OVER) {
                        handle(this, message);
                        proceed();
                    }
                });
            } catch (Breach breach) {
                drop(breach.getMessage());
            }
        }

        /** Goes on without this peer, from the first frame that is not yet released. The reason follows its name. */
        public void drop(String reason) {
            if (dismissal == null && phase != Phase.OVER) {
                dismiss(this, reason);
                proceed();
            }
        }

        /** Why the peer was refused or is gone, after which the connection can be closed. Null until then. */
        public @Nullable String dismissal() {
            return dismissal;
        }

        /** Whether the match stands still for this peer. How long that may last is for the transport to say. */
        public boolean isAwaited() {
            if (!members.contains(this) || phase == Phase.OVER) {
                return false;
            } else if (phase == Phase.HALTED) {
                return evidence == null;
            }
            return this == donor || (nextCheck < nextRelease ? checksums.isEmpty() : turns.isEmpty());
        }
    }

    private void handle(Link link, Message message) {
        boolean member = members.contains(link);
        if (message instanceof Message.Hello hello && link.name.isEmpty()) {
            greet(link, hello);
        } else if (message instanceof Message.Leave) {
            dismiss(link, "left");
        } else if (message instanceof Message.Turn turn && member) {
            accept(link, turn);
        } else if (message instanceof Checksum checksum && member) {
            boolean due = checksum.frame() == nextCheck + link.checksums.size() && checksum.frame() < nextRelease;
            Breach.unless(due, "sent hashes for a frame that is not due");
            link.checksums.add(checksum);
        } else if (message instanceof Message.State state && link == donor) {
            Snapshot snapshot = state.snapshot();
            Checksum claimed = new Checksum(snapshot.frame(), snapshot.stateHash(), snapshot.chainHash(), false);
            Breach.unless(claimed.equals(agreed), "sent a snapshot of another state than the agreed one");
            donor = null;
            welcome(snapshot);
        } else if (message instanceof Message.Evidence sent && phase == Phase.HALTED && link.isAwaited()) {
            link.evidence = sent.events();
        } else {
            throw Breach.unexpected(message);
        }
    }

    private void greet(Link link, Message.Hello hello) {
        String name = hello.name();
        Breach.unless(NAME.matcher(name).matches(), "has a name that no peer may have");
        link.name = name;
        List<String> differences = terms.differences(hello.facts(), name);
        if (!differences.isEmpty()) {
            dismiss(link, "has other content or rules:\n  " + String.join("\n  ", differences));
        } else if (hasPeer(members, name) || hasPeer(joiners, name)) {
            dismiss(link, "is a name that another peer has taken");
        } else if (members.size() + joiners.size() == MAX_PEERS) {
            dismiss(link, "came when the match had its " + MAX_PEERS + " peers");
        } else {
            joiners.add(link);
        }
    }

    private static boolean hasPeer(List<Link> links, String name) {
        return links.stream().anyMatch(link -> link.name.equals(name));
    }

    private void accept(Link link, Message.Turn turn) {
        boolean due = turn.frame() == nextRelease + link.turns.size() && link.turns.size() < timing.inputDelay();
        Breach.unless(
                due && turn.inputs().stream().allMatch(input -> input.frame() == turn.frame()),
                "sent inputs for a frame that is not due");
        String objection = terms.permissions().objection(turn.inputs());
        if (objection != null) {
            throw new Breach("sent a forbidden input: " + objection);
        }
        link.turns.add(turn.inputs());
    }

    private void dismiss(Link link, String reason) {
        link.dismissal = reason;
        link.channel.send(new Message.Dismissal(reason));
        joiners.remove(link);
        if (members.remove(link)) {
            departures.add(new Message.Departure(link.name, reason));
        }
        if (link == donor) {
            donor = null;
        }
    }

    /** Does all that has become possible. */
    private void proceed() {
        if (phase == Phase.GATHERING && joiners.size() >= quorum) {
            phase = Phase.PLAYING;
            welcome(null);
        }
        if (phase != Phase.GATHERING && members.isEmpty()) {
            close();
        }
        while (phase == Phase.PLAYING && members.stream().noneMatch(member -> member.checksums.isEmpty())) {
            compare();
        }
        while (phase == Phase.PLAYING && mayRelease()) {
            release();
        }
        if (phase == Phase.PLAYING && !joiners.isEmpty() && nextCheck == nextRelease && donor == null) {
            fetchState();
        }
        if (phase == Phase.HALTED && members.stream().noneMatch(Link::isAwaited)) {
            end(new Message.Verdict(diagnose()));
        }
    }

    private void fetchState() {
        if (nextRelease == 0) {
            welcome(null);
        } else {
            donor = members.get(0);
            donor.channel.send(new Message.StateRequest());
        }
    }

    private void welcome(@Nullable Snapshot snapshot) {
        joiners.forEach(joiner -> joiner.channel.send(new Message.Welcome(timing, snapshot)));
        members.addAll(joiners);
        joiners.clear();
    }

    /** The match pauses for a joiner, so that any member can give it the latest state. */
    private boolean mayRelease() {
        return joiners.isEmpty()
                && donor == null
                && nextRelease <= timing.lastFrame()
                && nextRelease - nextCheck <= timing.runAhead()
                && members.stream().noneMatch(member -> member.turns.isEmpty());
    }

    private void release() {
        List<Message.PeerTurn> turns = new ArrayList<>();
        for (Link member : membersByName()) {
            member.played = true;
            turns.add(new Message.PeerTurn(member.name, member.turns.remove()));
        }
        broadcast(new Message.Tick(nextRelease++, List.copyOf(turns), List.copyOf(departures)));
        departures.clear();
    }

    private void compare() {
        camps.clear();
        for (Link member : membersByName()) {
            camps.computeIfAbsent(member.checksums.remove(), hashes -> new ArrayList<>())
                    .add(member);
        }
        int frame = nextCheck++;
        if (camps.size() > 1) {
            phase = Phase.HALTED;
            broadcast(new Message.Halt(frame));
            return;
        }
        agreed = camps.keySet().iterator().next();
        if (agreed.ended() || frame == timing.lastFrame()) {
            end(new Message.Finish(frame));
        }
    }

    private Desync diagnose() {
        List<Desync.Camp> found = new ArrayList<>();
        camps.forEach((hashes, links) -> {
            List<Event> events = List.of();
            for (Link link : links) {
                events = events.isEmpty() && link.evidence != null ? link.evidence : events;
            }
            List<String> names = links.stream().map(Link::name).toList();
            found.add(new Desync.Camp(names, hashes.stateHash(), hashes.chainHash(), events));
        });
        return new Desync(nextCheck - 1, found);
    }

    private void end(Message last) {
        broadcast(last);
        close();
    }

    private void close() {
        List.copyOf(joiners).forEach(joiner -> dismiss(joiner, "came when the match was over"));
        phase = Phase.OVER;
    }

    private List<Link> membersByName() {
        List<Link> sorted = new ArrayList<>(members);
        sorted.sort(Comparator.comparing(Link::name));
        return sorted;
    }

    private void broadcast(Message message) {
        members.forEach(member -> member.channel.send(message));
    }
}
