package dev.fxreplay.sim.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.Watched;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.value.ValueMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LaunchTest {
    private static final Datablock RING = Datablock.builder("afxZodiacData", "Ring")
            .set("radius", "$$ %%._scale*3.5")
            .build();

    private static final Datablock NOVA = Datablock.builder("afxMagicSpellData", "Nova")
            .set("_scale", 1)
            .set("duration", 2)
            .add(RING)
            .build();

    private Watched match;
    private SimObject hero;

    private static Datablock.Builder visual(String name) {
        return Datablock.builder("afxZodiacData", name);
    }

    private static Datablock.Builder group(String name, Datablock child) {
        return Datablock.builder("afxEffectGroupData", name).add(child);
    }

    private static Datablock.Builder wrapper(String name, Datablock child) {
        return Datablock.builder("afxEffectWrapperData", name).add(child);
    }

    private void start(ContentPack... packs) {
        match = new Watched(packs);
        hero = match.spawn("hero");
    }

    /** Launches the first of the datablocks. */
    private void launch(Datablock... datablocks) {
        start(Datablocks.of(datablocks));
        Spell.launch(datablocks[0], hero, null, Map.of());
    }

    /** That field of each visual effect so far. */
    private List<Object> shown(String field) {
        return match.events(EventKind.CUE, "ShowEffect").stream()
                .map(cue -> ((ValueMap) cue.args().get(2)).get(field))
                .toList();
    }

    @Test
    void theCallersParametersOverlayTheTemplates() {
        start(Datablocks.of(NOVA, RING));
        Spell large = Spell.launch(NOVA, hero, null, Map.of("_scale", 2)).orElseThrow();
        Spell.launch(NOVA, hero, null, Map.of());

        assertThat(shown("radius")).containsExactly(7, 3.5);
        assertThat(large.parameter("_scale")).isEqualTo(2);
        assertThat(RING.fields().size()).as("the template is untouched").isZero();
    }

    @Test
    void randomValuesComeFromTheMatchsGenerator() {
        launch(visual("Any").set("radius", "$$ getRandomF(0.5,3.5)").build());

        int drawn = (int) match.events.stream()
                .filter(event -> event.kind() == EventKind.DRAW)
                .findFirst()
                .orElseThrow()
                .value();
        assertThat(shown("radius")).containsExactly(0.5 + 3 * drawn / 65536.0);
    }

    @ParameterizedTest
    @CsvSource({"true, 10, '20, 22, 24'", "false, 10, '0, 0, 0'", "true, 257, '2, 4, 6'"})
    void aGroupRepeatsItsChildrenWithAnIndex(boolean assign, int offset, String radii) {
        Datablock ring = visual("Ring").set("radius", "$$ ##*2").build();
        launch(
                group("Rings", ring)
                        .set("count", 3)
                        .set("indexOffset", offset)
                        .set("assignIndices", assign)
                        .build(),
                ring);

        assertThat(shown("radius")).hasToString("[" + radii + "]");
    }

    @Test
    void nestedGroupsSubstituteOnceWithTheInheritedIndex() {
        Datablock ring = visual("Ring").set("radius", "$$ ##").build();
        Datablock inner = group("Inner", ring)
                .set("count", "$$ ##")
                .set("groupEnabled", "$$ ## != 2")
                .build();
        launch(group("Outer", inner).set("count", 4).set("assignIndices", true).build(), inner, ring);

        assertThat(shown("radius")).containsExactly(1, 3, 3, 3);
    }

    @Test
    void anEmptyResultAbandonsTheRestOfItsTemplate() {
        Datablock.Builder block = visual("Four");
        List.of("a", "b", "c", "d").forEach(field -> block.set(field, 1));
        launch(block.set("a", "$$ 5")
                .set("b", "$$ ~~")
                .set("c", "$$ %%._missing")
                .set("d", "$$ 9")
                .build());

        assertThat(Stream.of("a", "b", "c", "d").map(field -> shown(field).get(0)))
                .containsExactly(5, 1, 1, 1);
        assertThat(match.errors()).singleElement().asString().contains("Four.c");
    }

    @Test
    void reassigningKeepsThePlaceAndABareTokenDeletes() {
        Datablock block = visual("Order")
                .set("a", "$$ 1")
                .set("b[2]", "$$ 2")
                .set("c", "$$ 3")
                .set("A", "$$ 4")
                .set("a", 9)
                .set("c", "$$")
                .build();
        launch(block);

        assertThat(block.substitutedFields()).containsExactly("a", "b[2]");
        assertThat(shown("a")).containsExactly(4);
    }

    @Test
    void someFieldsCanOnlyBeKeptOrClearedAndChildrenNotEvenThat() {
        launch(visual("Bolt")
                .set("trail", "Smoke")
                .set("sound", "Hiss")
                .keepOrClearOnly("trail")
                .keepOrClearOnly("sound")
                .set("trail", "$$ 'Sparks'")
                .set("sound", "$$ ~0")
                .build());

        assertThat(shown("trail")).containsExactly("Smoke");
        assertThat(shown("sound")).containsOnlyNulls();
        assertThat(match.errors()).singleElement().asString().contains("Bolt.trail can only be kept");
        assertThatThrownBy(() -> wrapper("W", RING).set("effect", "$$ ~~"))
                .hasMessageContaining("cannot be substituted");
    }

    @Test
    void onlyATemplateWithSubstitutionsIsCloned() {
        Datablock plain = visual("Plain").set("radius", 2).build();
        Datablock both = group("Both", plain).add(RING).build();
        start(Datablocks.of(both, plain, RING));
        SimObject spell = Spell.launch(both, hero, null, Map.of("_scale", 2))
                .orElseThrow()
                .object();

        assertThat(Instance.of(spell.effect("Plain").orElseThrow()).values()).isSameAs(plain.fields());
        assertThat(Instance.of(spell.effect("Ring").orElseThrow()).number("radius"))
                .isEqualTo(7);
        assertThat(match.events(EventKind.WRITE, "launch.clone")).hasSize(1);
        match.world.runTo(1);
        assertThat(spell.isDeleted()).isTrue();
    }

    @Test
    void preactivateEditsOrCancels() {
        start(Datablocks.of(NOVA, RING).onPreactivate(NOVA, spell -> {
            spell.setParameter("_scale", 2 * Scalars.number(spell.parameter("_scale")));
            return spell.target() != null;
        }));

        assertThat(Spell.launch(NOVA, hero, null, Map.of())).isEmpty();
        assertThat(match.world.objects()).containsExactly(hero);
        assertThat(Spell.launch(NOVA, hero, hero, Map.of("_scale", 3))).isPresent();
        assertThat(shown("radius")).containsExactly(21);
    }

    @Test
    void theSpellThenWrappersThenEffectsAreSubstitutedBeforeAnyDelay() {
        Datablock late = wrapper("Late", RING).set("delay", "$$ %%._scale").build();
        Datablock off = wrapper("Off", RING).set("effectEnabled", "$$ 0").build();
        Datablock spell = Datablock.builder("afxMagicSpellData", "Spell")
                .set("_scale", 1)
                .set("castingDur", "$$ %%._scale / 2")
                .add(late)
                .add(off)
                .set("addImpactEffect", "Late")
                .build();
        launch(spell, late, off, RING);
        assertThat(match.events(EventKind.CALLBACK, "Substitute"))
                .extracting(event -> event.args().get(0))
                .containsExactly("Spell", "Late", "Off", "Late", "Ring", "Ring");

        match.runCheckingSnapshots(50);
        assertThat(match.events(EventKind.CUE, "ShowEffect"))
                .extracting(Event::frame)
                .containsExactly(32, 48);
    }

    @Test
    void aStackEffectReadsItsFieldsFromItsStartUntilItsLifetimeEnds() {
        EffectType burn = EffectType.builder("Burn", 1)
                .whileActive(
                        (effect, parameters) ->
                                effect.world().log("on " + Instance.of(effect).text("heat")),
                        effect -> effect.world().log("off at " + effect.world().frame()))
                .build();
        Datablock heat = Datablock.builder("EffectData", "Heat")
                .set("effectName", "Burn")
                .set("priority", 120)
                .set("heat", "$$ %%._heat / 2")
                .build();
        Datablock timed =
                wrapper("Timed", heat).set("delay", 0.1).set("lifetime", 0.5).build();
        start(Datablocks.of(timed, heat), content -> content.add(burn));
        SimObject target = match.spawn("target");
        Spell.launch(timed, hero, target, Map.of("_heat", 5));
        match.world.runTo(4);
        assertThat(target.effect("Burn").orElseThrow().priority()).isEqualTo(120);
        match.runCheckingSnapshots(25);
        assertThat(match.log).containsExactly("on 2.5", "off at 20");

        SimObject cutShort = Spell.launch(timed, hero, target, Map.of("_heat", 8))
                .orElseThrow()
                .object();
        match.world.runTo(30);
        cutShort.delete();
        assertThat(match.log).endsWith("on 4", "off at 30");
    }

    @Test
    void anEndSparesAnEffectThatHasTakenTheNumber() {
        Datablock mark = Datablock.builder("EffectData", "Mark")
                .set("effectName", "Mark")
                .build();
        launch(wrapper("Timed", mark).set("lifetime", 0.5).build(), mark);
        hero.removeEffect("Mark");
        match.world.runTo(2);
        hero.addEffect("Mark", 100, 0);
        match.world.runTo(20);

        assertThat(hero.effect("Mark")).isPresent();
    }

    @Test
    void refusesCyclesMissingChildrenAndEndlessExpansion() {
        Datablock a = Datablock.builder("afxEffectGroupData", "A")
                .set("addEffect", "B")
                .build();
        assertThatThrownBy(() -> Datablocks.of(a)).hasMessage("there is no datablock named B");
        assertThatThrownBy(() -> Datablocks.of(a, group("B", a).build())).hasMessage("A contains itself: A -> B -> A");

        launch(group("Many", RING).set("count", Integer.MAX_VALUE).build(), RING);
        assertThat(match.errors()).singleElement().asString().contains("at most 10000 effects");
        assertThat(match.world.objects()).containsExactly(hero);
    }
}
