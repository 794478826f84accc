package dev.fxreplay.sim.lockstep;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.ObjectName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;

/** Peers around a coordinator, on a network that delays, reorders and repeats packets by a seed. */
final class Table {
    static final ObjectName HERO = new ObjectName("hero");
    static final int NO_FAULT = -1;
    static final Terms TERMS = new Terms(
            Settings.DEFAULT.withSeed(7),
            Map.of("Spells.c", "a1"),
            List.of(
                    Input.of(0, "CreateObject", null, Id.of("HERO"), "hero"),
                    Input.of(0, "AddEffect", null, "Weather", 1, 1)),
            Permissions.of("AddEffect:Poison", "AddEffect:Shield", "RemoveEffect:Shield", "DoEnergy"));

    private static final IntField WIND = IntField.named("wind");

    final Coordinator coordinator;
    final List<Seat> seats = new ArrayList<>();
    final Random random;
    private final List<Runnable> inFlight = new ArrayList<>();

    Table(long seed, Timing timing, int quorum) {
        random = new Random(seed);
        coordinator = new Coordinator(TERMS, timing, quorum);
    }

    /** Content whose weather is off by one in that frame. */
    static Content content(int faultyFrame) {
        return Content.builder()
                .add(Definition.living("HERO", 1000))
                .add(EffectType.builder("Weather", 1)
                        .onTimer((effect, age) -> {
                            World world = effect.world();
                            effect.set(WIND, world.random(100) + (world.frame() == faultyFrame ? 1000 : 0));
                            return true;
                        })
                        .build())
                .add(EffectType.builder("Poison", 50)
                        .onTimer((effect, age) -> {
                            effect.target().doEnergy(-effect.world().random(900), DamageCause.ENERGY_SCRIPT);
                            return age < 9;
                        })
                        .build())
                .add(EffectType.builder("Shield", 100)
                        .onDamage((effect, amount, cause, player) -> amount / 2)
                        .build())
                .build();
    }

    final class Seat implements Peer.Game {
        final String name;
        final Peer peer;
        final Coordinator.Link link;
        final List<Event> events = new ArrayList<>();
        final List<String> notices = new ArrayList<>();
        final List<Input> submitted = new ArrayList<>();
        private final Content content;
        int firstFrame;
        boolean dead;

        Seat(String name, Terms terms, Content content) {
            this.name = name;
            this.content = content;
            link = coordinator.connect(packet -> post(() -> deliver(packet)));
            peer = new Peer(name, terms, this, packet -> post(() -> link.receive(packet)));
        }

        private void deliver(Packet packet) {
            if (!dead) {
                peer.receive(packet);
            }
        }

        @Override
        public World.Builder prepare(Snapshot from) {
            firstFrame = from == null ? 0 : from.frame() + 1;
            return World.builder(content).onEvent(events::add);
        }

        @Override
        public void joined(String who, int frame) {
            notices.add(frame + ": " + who + " joined");
        }

        @Override
        public void departed(String who, int frame, String reason) {
            notices.add(frame + ": " + who + " " + reason);
        }

        @Override
        public void missed(Input input) {
            submitted.remove(input);
        }

        boolean isPlaying() {
            return !dead && peer.outcome() == null;
        }

        void kill() {
            dead = true;
            post(() -> link.drop("lost its connection"));
        }

        void submitAtRandom() {
            int frame = peer.earliestInputFrame() + random.nextInt(3);
            Input input = switch (random.nextInt(4)) {
                case 0 -> Input.of(frame, "AddEffect", HERO, "Poison", 50, 1 + random.nextInt(3));
                case 1 -> Input.of(frame, "AddEffect", HERO, "Shield", 100, 7);
                case 2 -> Input.of(frame, "RemoveEffect", HERO, "Shield");
                default -> Input.of(frame, "DoEnergy", HERO, random.nextInt(2000) - 1000);
            };
            peer.submit(input);
            submitted.add(input);
        }
    }

    Seat seat(String name) {
        return seat(name, TERMS, content(NO_FAULT));
    }

    Seat seat(String name, Terms terms, Content content) {
        Seat seat = new Seat(name, terms, content);
        seats.add(seat);
        return seat;
    }

    private void post(Runnable delivery) {
        inFlight.add(delivery);
        if (random.nextInt(5) == 0) {
            inFlight.add(delivery);
        }
    }

    /** Delivers any one packet, or lets any one peer run a frame. False once nothing is left to do. */
    boolean stir() {
        List<Seat> ready = seats.stream()
                .filter(seat -> !seat.dead && seat.peer.canAdvance())
                .toList();
        if (inFlight.isEmpty() && ready.isEmpty()) {
            return false;
        }
        int choice = random.nextInt(inFlight.size() + ready.size());
        if (choice < ready.size()) {
            ready.get(choice).peer.advance();
        } else {
            inFlight.remove(choice - ready.size()).run();
        }
        return true;
    }

    /** Stirs until the goal is reached or nothing is left to do. */
    void settle(BooleanSupplier goal) {
        boolean busy = true;
        while (busy && !goal.getAsBoolean()) {
            busy = stir();
        }
    }

    void settle() {
        settle(() -> false);
    }
}
