package dev.fxreplay.sim.links;

import static dev.fxreplay.sim.links.Events.ADD_EFFECT;
import static dev.fxreplay.sim.links.Events.DAMAGE;
import static dev.fxreplay.sim.links.Events.DECREMENT;
import static dev.fxreplay.sim.links.Events.DISABLE;
import static dev.fxreplay.sim.links.Events.DISABLE_GROUP_CONTENTS;
import static dev.fxreplay.sim.links.Events.ENABLE;
import static dev.fxreplay.sim.links.Events.ENTER_PLAYER;
import static dev.fxreplay.sim.links.Events.EVALUATE;
import static dev.fxreplay.sim.links.Events.EXIT_PLAYER;
import static dev.fxreplay.sim.links.Events.GIVE_SHINY_OBJECTS;
import static dev.fxreplay.sim.links.Events.INCREMENT;
import static dev.fxreplay.sim.links.Events.REMOVE_EFFECT;
import static dev.fxreplay.sim.links.Events.RESET;
import static dev.fxreplay.sim.links.Events.RUN;
import static dev.fxreplay.sim.links.Events.SCENE_PREPARE;
import static dev.fxreplay.sim.links.Events.STOP;
import static dev.fxreplay.sim.links.Events.TIMER_ADD;
import static dev.fxreplay.sim.links.Events.TIMER_SET;
import static dev.fxreplay.sim.links.Events.count;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.Watched;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinksTest {
    private static final int PING = 1000;

    private Watched match;

    private void start(Asset... assets) {
        match = new Watched(Scene.of(assets));
    }

    private static Asset plain(String name, Link... links) {
        return Asset.of(name, AssetKind.PLAIN, links);
    }

    private SimObject object(String name) {
        return match.world.object(name);
    }

    /** Sends an event, and lists what was delivered because of it. */
    private List<String> send(String name, int event, float... parameters) {
        match.events.clear();
        Links.send(object(name), event, parameters);
        return delivered();
    }

    private List<String> delivered() {
        return match.events(EventKind.CALL, "SendEvent").stream()
                .map(call -> match.world.object(call.object()).label() + "."
                        + call.args().get(0))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"SPONGEBOB, 0xBD7097E3", "spongebob, 0xBD7097E3", "AB, 0x00002185"})
    void anIdIsAHashOfTheName(String name, String id) {
        assertThat(AssetId.hex(AssetId.of(name))).isEqualTo(id);
    }

    @Test
    void deliveryIsDepthFirstAndSkipsMissingTargets() {
        start(
                plain("A", Link.of(PING, PING, "B"), Link.of(PING, PING, "nobody"), Link.of(PING, PING, "C")),
                plain("B", Link.of(PING, PING, "D")),
                plain("C"),
                plain("D"));

        assertThat(send("A", PING)).containsExactly("B.1000", "D.1000", "C.1000");
    }

    @ParameterizedTest
    @CsvSource({"0, 5000, 4900", "40, 0, 0", "99000, 5000, 99899", "200, 0.9, 100", "200, -0.9, 100"})
    void shinyObjectsAreTruncatedAndClamped(int before, float gift, int after) {
        start(
                Asset.of("bob", new Player(before)),
                Asset.of(
                        "clam",
                        new Trigger.Box(10, 10, 5, 5),
                        Link.of(ENTER_PLAYER, Message.of(GIVE_SHINY_OBJECTS, gift), "bob"),
                        Link.of(EXIT_PLAYER, Message.of(GIVE_SHINY_OBJECTS, -100), "bob")));
        Links.place(object("bob"), 15, 10);
        match.world.runTo(3);
        Links.place(object("bob"), 16, 10);
        match.runCheckingSnapshots(6);

        assertThat(object("bob").get(Player.SHINY_OBJECTS)).isEqualTo(after);
        assertThat(delivered())
                .filteredOn(name -> name.startsWith("clam"))
                .containsExactly("clam.EnterPlayer", "clam.ExitPlayer");
    }

    @Test
    void disableLinksNeverFireAndTheFlagIsCheckedOnce() {
        start(
                plain(
                        "A",
                        Link.of(DISABLE, PING, "B"),
                        Link.of(ENABLE, RUN, "B"),
                        Link.of(PING, DISABLE, "A"),
                        Link.of(PING, STOP, "B")),
                plain("B"));

        assertThat(send("A", PING)).containsExactly("A.Disable", "B.Stop");
        assertThat(send("A", PING)).isEmpty();
        assertThat(send("A", ENABLE)).containsExactly("B.Run");
    }

    @Test
    void aLinkChecksTheSenderAndSendsItsOwnParameters() {
        start(
                plain("A", Link.of(PING, Message.of(PING, 1), "C")),
                plain("B", Link.of(PING, PING, "C")),
                plain("C", Link.of(PING, Message.of(RUN, 2.5f), "B").onlyFrom("a")),
                Asset.of("G", Group.of(Group.Mode.ALL, "C")));

        assertThat(send("B", PING)).containsExactly("C.1000");
        assertThat(send("G", PING)).containsExactly("C.1000");
        assertThat(send("A", PING, 9)).containsExactly("C.1000", "B.Run");
        assertThat(match.events(EventKind.CALL, "SendEvent").get(1).args())
                .containsExactly("Run", 2.5, object("C").ref());
    }

    @Test
    void aGroupForwardsBeforeItsLinksWithoutASenderAndKeepsEveryBit() {
        List<Message> heard = new ArrayList<>();
        match = new Watched(Scene.builder()
                .add(Asset.of("G", Group.of(Group.Mode.ALL, "B", "A"), Link.of(PING, RUN, "B")))
                .add(Asset.builder("A", AssetKind.PLAIN)
                        .definition(Watched.HERO.id())
                        .build())
                .add(plain("B"))
                .listen(Watched.HERO.id(), (self, message, sender) -> heard.add(sender == null ? message : null))
                .build());
        Message odd =
                Message.ofBits(PING, 0x7FC00123, 0x80000000, 7, 0xFF800000).with(0x1234);
        Links.send(object("G"), odd, object("B"));

        assertThat(delivered()).containsExactly("B.1000", "A.1000", "B.Run");
        assertThat(heard).containsExactly(odd);
        assertThat(send("G", DISABLE_GROUP_CONTENTS)).containsExactly("B.Disable", "A.Disable");
        assertThat(send("G", DISABLE)).isEmpty();
    }

    @Test
    void groupsServeTheNextOrARandomMember() {
        start(
                Asset.of("next", Group.of(Group.Mode.ofFlags(2), "A", "B", "C")),
                Asset.of("any", Group.of(Group.Mode.ofFlags(3), "A", "B")),
                Asset.of("none", Group.of(Group.Mode.RANDOM)),
                plain("A"),
                plain("B"),
                plain("C"));

        assertThat(IntStream.of(RUN, RUN, RUN, RUN, RESET, RUN)
                        .mapToObj(event -> send("next", event))
                        .flatMap(List::stream))
                .containsExactly("A.Run", "B.Run", "C.Run", "A.Run", "A.Reset", "B.Run");
        assertThat(IntStream.range(0, 20).mapToObj(i -> send("any", RUN)))
                .containsOnly(List.of("A.Run"), List.of("B.Run"));
        assertThat(send("none", RUN)).isEmpty();
    }

    @Test
    void aCounterExpiresOnceAndWaitsForAReset() {
        start(Asset.of("C", new Counter(2)), Asset.of("top", new Counter(Short.MAX_VALUE)));

        assertThat(send("C", DECREMENT)).containsExactly("C.Count1");
        assertThat(send("C", DECREMENT)).containsExactly("C.Expired");
        assertThat(send("C", DECREMENT)).isEmpty();
        send("C", count(5));
        assertThat(object("C").get(Counter.COUNT)).isZero();
        send("C", RESET);
        assertThat(send("C", INCREMENT)).containsExactly("C.Count3");
        send("C", count(20));
        assertThat(send("C", INCREMENT)).isEmpty();
        send("top", INCREMENT);
        assertThat(object("top").get(Counter.COUNT)).isEqualTo(Short.MIN_VALUE);
    }

    @Test
    void aTimerRunsPausesAndExpiresWithoutReloading() {
        start(Asset.of("T", new Timer(1, 0)));
        match.world.runTo(5);
        send("T", RUN);
        match.world.runTo(13);
        send("T", STOP);
        match.world.runTo(100);
        assertThat(Timer.secondsLeft(object("T"))).isEqualTo(0.75);
        send("T", RUN);
        send("T", TIMER_ADD, 0.26f);
        match.runCheckingSnapshots(140);

        assertThat(match.events(EventKind.CALL, "SendEvent"))
                .extracting(Event::frame)
                .containsExactly(133);
        assertThat(Timer.isRunning(object("T"))).isFalse();
        assertThat(Timer.secondsLeft(object("T"))).isNegative();
        send("T", TIMER_SET, 3);
        assertThat(Timer.secondsLeft(object("T"))).isEqualTo(3);
        send("T", RUN);
        send("T", RESET);
        assertThat(Timer.secondsLeft(object("T"))).isEqualTo(1);
        assertThat(Timer.isRunning(object("T"))).isFalse();
    }

    @Test
    void eachLoadingMovesATimerWithinItsRange() {
        start(Asset.of("T", new Timer(100, 60)));
        List<Double> times = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            send("T", RESET);
            times.add(Timer.secondsLeft(object("T")));
        }

        assertThat(Collections.min(times)).isBetween(40.0, 45.0);
        assertThat(Collections.max(times)).isBetween(155.0, 159.999);
    }

    @ParameterizedTest
    @CsvSource({
        "counter, EQUAL, -1, True",
        "counter, GREATER, 5, True",
        "counter, LESS, 5, False",
        "counter, GREATER_OR_EQUAL, -1, True",
        "counter, LESS_OR_EQUAL, -2, False",
        "counter, NOT_EQUAL, 0, True",
        "enabled, EQUAL, 1, True",
        "static.score, EQUAL, 0, True",
        "weather, NOT_EQUAL, 7, False"
    })
    void aConditionalComparesWithoutSign(String variable, Conditional.Operator operator, int constant, String answer) {
        start(Asset.of("C", new Counter(-1)), Asset.of("if", Conditional.of(variable, "C", operator, constant)));

        assertThat(send("if", EVALUATE)).containsExactly("if." + answer);
    }

    @Test
    void linksAddEffectsAndDealDamageAndEffectsSendEvents() {
        EffectType shield = EffectType.builder("Shield", 100)
                .onDamage((effect, amount, cause, player) -> {
                    Links.send(effect.world().object("hits"), INCREMENT);
                    return amount / 2;
                })
                .build();
        Scene scene = Scene.of(
                Asset.builder("hero", new Player(0))
                        .definition(Watched.HERO.id())
                        .build(),
                Asset.of("hits", new Counter(0)),
                plain(
                        "trap",
                        Link.of(SCENE_PREPARE, Message.of(ADD_EFFECT, 150).with("Shield"), "hero"),
                        Link.of(RUN, Message.of(DAMAGE, 30), "hero"),
                        Link.of(RUN, Message.of(REMOVE_EFFECT).with("Shield"), "hero")));
        match = new Watched(scene, content -> content.add(shield));
        match.world.runTo(1);
        assertThat(object("hero").effect("Shield").orElseThrow().priority()).isEqualTo(150);
        send("trap", RUN);
        send("trap", RUN);

        assertThat(object("hero").energy()).isEqualTo(55_000);
        assertThat(object("hits").get(Counter.COUNT)).isOne();
    }

    @Test
    void aCycleIsAnErrorThatShowsIt() {
        start(
                plain("door", Link.of(PING, RUN, "A")),
                plain("A", Link.of(RUN, STOP, "B")),
                plain("B", Link.of(STOP, RUN, "A")));

        assertThat(send("door", PING)).hasSize(Links.MAX_DEPTH);
        assertThat(match.errors())
                .containsExactly("link cycle: A.Run -> B.Stop -> A.Run (events may nest at most 64 deep)");
        assertThat(send("door", STOP)).isEmpty();
        assertThat(match.errors()).hasSize(1);
    }

    @Test
    void aFanOutStopsAtTheFramesBudget() {
        List<Asset> chain = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            chain.add(plain("n" + i, Link.of(RUN, RUN, "n" + (i + 1)), Link.of(RUN, RUN, "n" + (i + 1))));
        }
        World world = World.start(Content.of(Scene.of(chain.toArray(Asset[]::new))));
        Links.send(world.object("n0"), RUN);
        world.step();
        Links.send(world.object("n25"), RUN);

        assertThat(world.errors())
                .singleElement()
                .satisfies(error -> assertThat(error).hasMessageContaining("100000 events"));
    }

    @Test
    void refusesTheTwoHundredFiftySixthLinkAndClashingIds() {
        Link[] links = Collections.nCopies(256, Link.of(RUN, RUN, "B")).toArray(Link[]::new);

        assertThatThrownBy(() -> plain("A", links)).hasMessageContaining("at most 255 links");
        assertThatThrownBy(() -> Scene.of(plain("door"), plain("DOOR"))).hasMessageContaining("same id");
    }
}
