package dev.fxreplay.sim.lockstep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.Rules;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.lockstep.Table.Seat;
import dev.fxreplay.sim.value.ValueArray;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LockstepTest {
    private static final Timing TIMING = new Timing(2, 0, 20);

    private final Table table = new Table(1, TIMING, 2);

    @Test
    void refusesOtherContentOrRulesByName() {
        Terms other = new Terms(
                Table.TERMS.settings().withRules(Rules.LEGACYCLONK),
                Map.of("Spells.c", "b2", "Cheat.c", "c3"),
                Table.TERMS.sharedInputs(),
                Table.TERMS.permissions());
        Seat stranger = table.seat("eve", other, Table.content(Table.NO_FAULT));
        table.settle();

        assertThat(((Outcome.Dismissed) stranger.peer.outcome()).reason())
                .contains("rules: the host has manual, eve has legacyclonk")
                .contains("file Spells.c: the host has a1, eve has b2")
                .contains("file Cheat.c: only eve has it");
    }

    @Test
    void refusesANameThatIsTaken() {
        table.seat("ann");
        table.settle();
        Seat impostor = table.seat("ann");
        table.settle();

        assertThat(impostor.peer.outcome()).isEqualTo(new Outcome.Dismissed("is a name that another peer has taken"));
    }

    @Test
    void waitsForASilentPeerUntilItIsDropped() {
        Seat ann = table.seat("ann");
        Seat bob = table.seat("bob");
        table.settle(() -> bob.peer.nextFrame() == 5);
        bob.dead = true;
        table.settle();

        assertThat(ann.peer.nextFrame()).isEqualTo(6);
        assertThat(List.of(ann.link.isAwaited(), bob.link.isAwaited())).containsExactly(false, true);

        bob.link.drop("fell silent");
        table.settle();

        assertThat(ann.notices).endsWith("6: bob fell silent");
        assertThat(ann.peer.outcome()).isEqualTo(new Outcome.Finished(20, null));
    }

    @Test
    void dropsAPeerThatSendsWhatTheMatchDoesNotList() {
        Seat ann = table.seat("ann");
        Coordinator.Link eve = table.coordinator.connect(packet -> {});
        eve.receive(new Packet(0, new Message.Hello("eve", Table.TERMS.facts())));
        table.settle();
        eve.receive(new Packet(1, new Message.Turn(0, List.of(Input.of(0, "Kill", Table.HERO)))));
        table.settle();

        assertThat(eve.dismissal()).isEqualTo("sent a forbidden input: the match does not allow Kill");
        assertThat(ann.events).noneMatch(event -> event.name().equals("Kill"));
        assertThat(ann.peer.outcome()).isEqualTo(new Outcome.Finished(20, null));
    }

    @Test
    void dropsAPeerThatSendsMoreTurnsThanAreDue() {
        table.seat("ann");
        Coordinator.Link eve = table.coordinator.connect(packet -> {});
        eve.receive(new Packet(0, new Message.Hello("eve", Table.TERMS.facts())));
        table.settle();
        for (int frame = 0; frame < 10; frame++) {
            eve.receive(new Packet(frame + 1, new Message.Turn(frame, List.of())));
        }

        assertThat(eve.dismissal()).isEqualTo("sent inputs for a frame that is not due");
    }

    @Test
    void holdsTheHostToThePermissionsAndToEachPeersOwnInputs() {
        Input forbidden = Input.of(0, "Kill", Table.HERO);
        Input allowed = Input.of(0, "DoEnergy", Table.HERO, -1);

        assertThat(afterTick(new Message.PeerTurn("ann", List.of()), new Message.PeerTurn("host", List.of(forbidden))))
                .isEqualTo(new Outcome.HostLost("passed on a forbidden input: the match does not allow Kill"));
        assertThat(afterTick(new Message.PeerTurn("ann", List.of(allowed))))
                .isEqualTo(new Outcome.HostLost("changed the inputs of ann"));
        assertThat(afterTick(new Message.PeerTurn("ann", List.of()), new Message.PeerTurn("host", List.of(allowed))))
                .isNull();
    }

    private static Outcome afterTick(Message.PeerTurn... turns) {
        Peer peer = new Peer("ann", Table.TERMS, from -> World.builder(Table.content(Table.NO_FAULT)), packet -> {});
        peer.receive(new Packet(0, new Message.Welcome(TIMING, null)));
        peer.receive(new Packet(1, new Message.Tick(0, List.of(turns), List.of())));
        return peer.outcome();
    }

    @Test
    void endsForAllWhenTheContentEndsOrAbortsTheMatch() {
        Content ending = weather((effect, age) -> age < 3 || effect.world().gameOver());
        Content aborting = weather((effect, age) -> 1 / (3 - age) >= 0);
        for (Content content : List.of(ending, aborting)) {
            Table running = new Table(1, new Timing(4, 3, 20), 2);
            running.seat("ann", Table.TERMS, content);
            running.seat("bob", Table.TERMS, content);
            running.settle();

            assertThat(running.seats).allSatisfy(seat -> {
                Outcome.Finished finished = (Outcome.Finished) seat.peer.outcome();
                assertThat(finished.frame()).isEqualTo(3);
                assertThat(finished.abort() != null).isEqualTo(content == aborting);
            });
        }
    }

    @Test
    void anAbortOnOnePeerAloneIsADesync() {
        Seat ann = table.seat("ann", Table.TERMS, weather((effect, age) -> true));
        table.seat("bob", Table.TERMS, weather((effect, age) -> 1 / (3 - age) >= 0));
        table.settle();

        assertThat(((Desync) ann.peer.outcome()).frame()).isEqualTo(3);
    }

    private static Content weather(EffectType.Timer timer) {
        return Table.content(Table.NO_FAULT).toBuilder()
                .add(EffectType.builder("Weather", 1).onTimer(timer).build())
                .build();
    }

    @Test
    void refusesAnInputThatComesTooLate() {
        Seat ann = table.seat("ann");
        table.seat("bob");
        table.settle(() -> ann.peer.nextFrame() == 5);

        assertThatThrownBy(() -> ann.peer.submit(Input.of(6, "DoEnergy", Table.HERO, -1)))
                .hasMessage("frame 6 is closed to inputs; the earliest is 7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"eval", "Call:eval", "Call:Schedule", "AddEffect:IntSchedule", "Call:*", "*", "Call:a b"})
    void neverAllowsScriptText(String entry) {
        assertThatThrownBy(() -> Permissions.of(entry)).hasMessageStartingWith(entry + " cannot be allowed");
    }

    @Test
    void letsNoUnlistedTextThrough() {
        Permissions permissions = Permissions.of("Call:Jump", "Call:Say:*");
        List<String> objections = new ArrayList<>();
        for (Object[] args : new Object[][] {
            {"Jump", 3, Table.HERO},
            {"Say", "hello"},
            {"Fly"},
            {"Jump", ValueArray.of(1, "x")},
            {"Say", "Kill(this())"},
            {"Say", "eval"},
            {"Jump", new ValueArray(100)}
        }) {
            objections.add(permissions.objection(List.of(Input.of(0, "Call", null, args))));
        }

        assertThat(objections)
                .containsExactly(
                        null,
                        null,
                        "the match does not allow Call:Fly",
                        "the match does not allow Call:Jump:x",
                        "the match does not allow Call:Say:(text)",
                        "the match does not allow Call:Say:eval",
                        "an input may hold at most 64 values");
        assertThat(permissions.objection(Collections.nCopies(65, Input.of(0, "Call", null, "Jump"))))
                .isEqualTo("a peer may send at most 64 inputs for one frame");
    }
}
