package dev.fxreplay.sim.lockstep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.lockstep.Table.Seat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class LockstepPropertiesTest {
    private static final int LAST_FRAME = 40;

    @Property(tries = 200, seed = "8")
    void everyPeerHasTheSameEventsWhateverTheNetworkDoes(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 8) int peers) {
        Random random = new Random(seed);
        int quorum = 1 + random.nextInt(peers);
        Table table = new Table(seed, timing(random), quorum);
        Seat stayer = table.seat("m");
        table.settle(() -> !stayer.link.name().isEmpty());
        while (table.seats.size() < quorum) {
            table.seat(name(table));
        }
        while (table.stir()) {
            Seat seat = table.seats.get(random.nextInt(table.seats.size()));
            // Nobody comes or goes before the match has started.
            int roll = random.nextInt(600);
            roll = stayer.peer.nextFrame() == 0 && roll >= 40 ? 600 : roll;
            if (roll < 40 && seat.isPlaying()) {
                seat.submitAtRandom();
            } else if (roll < 46 && table.seats.size() < peers && stayer.peer.nextFrame() < LAST_FRAME - 15) {
                table.seat(name(table));
            } else if (roll == 46 && seat != stayer) {
                seat.peer.leave();
            } else if (roll == 47 && seat != stayer) {
                seat.kill();
            }
        }

        assertThat(stayer.peer.outcome()).isEqualTo(new Outcome.Finished(LAST_FRAME, null));
        assertThat(stayer.events).isEqualTo(playedAlone(table, stayer));
        for (Seat seat : table.seats) {
            int end = seat.peer.nextFrame();
            assertThat(seat.events)
                    .isEqualTo(stayer.events.stream()
                            .filter(event -> event.frame() >= seat.firstFrame && event.frame() < end)
                            .toList());
            assertThat(noticesBetween(seat, seat.firstFrame, end))
                    .isEqualTo(noticesBetween(stayer, seat.firstFrame, end));
            if (!seat.dead && !(seat.peer.outcome() instanceof Outcome.Left)) {
                assertThat(seat.peer.outcome()).isEqualTo(stayer.peer.outcome());
            }
        }
        cover("late joiner", table.seats.stream().anyMatch(seat -> seat.firstFrame > 0));
        cover("leaver", stayer.notices.stream().anyMatch(notice -> notice.endsWith("left")));
        cover("lost peer", stayer.notices.stream().anyMatch(notice -> notice.endsWith("connection")));
    }

    @Property(tries = 150, seed = "8")
    void aPlantedFaultIsReportedOnItsOwnFrame(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 8) int peers,
            @ForAll @IntRange(min = 1, max = LAST_FRAME) int faultyFrame) {
        Random random = new Random(seed);
        Timing timing = timing(random);
        Table table = new Table(seed, timing, peers);
        Seat faulty = table.seat("m", Table.TERMS, Table.content(faultyFrame));
        while (table.seats.size() < peers) {
            table.seat(name(table));
        }
        while (table.stir()) {
            if (random.nextInt(15) == 0) {
                table.seats.get(random.nextInt(peers)).submitAtRandom();
            }
        }

        for (Seat seat : table.seats) {
            Desync desync = (Desync) seat.peer.outcome();
            assertThat(desync.frame()).isEqualTo(faultyFrame);
            assertThat(desync.oddOnesOut()).isEqualTo(peers == 2 ? List.of() : List.of(faulty.name));
            assertThat(seat.peer.nextFrame() - 1).isBetween(faultyFrame, faultyFrame + timing.runAhead());
            assertThat(desync.camps()).hasSize(2).allSatisfy(camp -> {
                Seat witness = camp.peers().contains(faulty.name) ? faulty : table.seats.get(1);
                assertThat(camp.events())
                        .isEqualTo(witness.events.stream()
                                .filter(event -> event.frame() == faultyFrame)
                                .toList());
            });
        }
    }

    private static Timing timing(Random random) {
        int delay = 1 + random.nextInt(5);
        return new Timing(delay, random.nextInt(delay), LAST_FRAME);
    }

    /** Names whose order has nothing to do with that of arrival. */
    private static String name(Table table) {
        return "" + (char) ('a' + table.random.nextInt(26)) + table.seats.size();
    }

    /** The match without a network: each frame runs the inputs of those present, in the order of their names. */
    private static List<Event> playedAlone(Table table, Seat witness) {
        List<Input> inputs = new ArrayList<>(Table.TERMS.sharedInputs());
        for (Seat seat : table.seats.stream()
                .sorted(Comparator.comparing(seat -> seat.name))
                .toList()) {
            List<Integer> changes = witness.notices.stream()
                    .filter(notice -> notice.contains(": " + seat.name + " "))
                    .map(LockstepPropertiesTest::frameOf)
                    .toList();
            int end = changes.isEmpty() ? 0 : changes.size() == 1 ? LAST_FRAME + 1 : changes.get(1);
            seat.submitted.stream().filter(input -> input.frame() < end).forEach(inputs::add);
        }
        List<Event> events = new ArrayList<>();
        World world = World.builder(Table.content(Table.NO_FAULT))
                .settings(Table.TERMS.settings())
                .onEvent(events::add)
                .start();
        while (world.nextFrame() <= LAST_FRAME) {
            inputs.stream().filter(input -> input.frame() == world.nextFrame()).forEach(world::submit);
            world.step();
        }
        return events;
    }

    private static List<String> noticesBetween(Seat seat, int after, int before) {
        return seat.notices.stream()
                .filter(notice -> frameOf(notice) > after && frameOf(notice) < before)
                .toList();
    }

    private static int frameOf(String notice) {
        return Integer.parseInt(notice.substring(0, notice.indexOf(':')));
    }

    private static void cover(String what, boolean happened) {
        Statistics.label(what)
                .collect(happened)
                .coverage(checker -> checker.check(true).percentage(share -> share > 15));
    }
}
