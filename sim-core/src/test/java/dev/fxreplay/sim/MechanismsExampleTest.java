package dev.fxreplay.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.sim.active.ActiveEffects;
import dev.fxreplay.sim.active.ActiveType;
import dev.fxreplay.sim.battle.DamageType;
import dev.fxreplay.sim.battle.Fighter;
import dev.fxreplay.sim.battle.Hook;
import dev.fxreplay.sim.battle.Hooks;
import dev.fxreplay.sim.battle.Outcome;
import dev.fxreplay.sim.battle.Scores;
import dev.fxreplay.sim.battle.Weapon;
import dev.fxreplay.sim.launch.Datablock;
import dev.fxreplay.sim.launch.Datablocks;
import dev.fxreplay.sim.launch.Instance;
import dev.fxreplay.sim.launch.Spell;
import dev.fxreplay.sim.links.Asset;
import dev.fxreplay.sim.links.Events;
import dev.fxreplay.sim.links.Link;
import dev.fxreplay.sim.links.Links;
import dev.fxreplay.sim.links.Message;
import dev.fxreplay.sim.links.Player;
import dev.fxreplay.sim.links.Scene;
import dev.fxreplay.sim.links.Trigger;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The Java examples of the four mechanisms' pages. */
class MechanismsExampleTest {
    private static final Definition HERO = Definition.living("HERO", 100);

    @Test
    void launch() {
        Datablock heat = Datablock.builder("EffectData", "Heat")
                .set("effectName", "Burn")
                .set("interval", 8)
                .set("_power", 1)
                .set("damage", "$$ %%._power * 3")
                .build();
        EffectType burn = EffectType.builder("Burn", 100)
                .onTimer((effect, age) -> {
                    int points = (int) Instance.of(effect).number("damage");
                    effect.target().hurt(points, DamageCause.ENERGY_FIRE, SimObject.NO_PLAYER);
                    return false;
                })
                .build();
        World world = World.start(
                Content.builder().add(HERO).add(burn).add(Datablocks.of(heat)).build());
        SimObject troll = world.spawn(HERO, "troll");

        Spell.launch(heat, world.globals(), troll, Map.of("_power", 4));
        world.runTo(8);
        assertThat(troll.energy()).isEqualTo(88_000);
    }

    @Test
    void active() {
        ActiveType roll = ActiveType.builder("Roll")
                .onStart((effect, parameters) -> {
                    effect.disableMovementInputs();
                    effect.setDuration(0.5);
                })
                .onUpdate((effect, dt) -> effect.entity().add(Body.X, (int) (800 * dt)))
                .build();
        World world = World.start(Content.builder().add(HERO).add(roll).build());
        SimObject hero = world.spawn(HERO, "hero");

        ActiveEffects.of(hero).setActive(roll);
        world.runTo(16);
        assertThat(hero.get(Body.X)).isEqualTo(15 * 25);
        assertThat(ActiveEffects.of(hero).active()).isEmpty();
    }

    @Test
    void links() {
        Link reward = Link.of(Events.ENTER_PLAYER, Message.of(Events.GIVE_SHINY_OBJECTS, 250), "hero");
        Scene scene =
                Scene.of(Asset.of("hero", new Player(0)), Asset.of("chest", new Trigger.Circle(90, 0, 10), reward));
        World world = World.start(Content.of(scene));

        Links.place(world.object("hero"), 85, 0);
        world.runTo(1);
        assertThat(world.object("hero").get(Player.SHINY_OBJECTS)).isEqualTo(250);
    }

    @Test
    void battle() {
        Definition torch = Definition.builder("TRCH").build();
        Hooks hooks = Hooks.of(torch)
                .on(Hook.ATTACKED, (self, blow) -> blow.defender().incinerate(SimObject.NO_PLAYER));
        World world =
                World.start(Content.builder().add(HERO).add(torch).add(hooks).build());
        SimObject troll = world.spawn(HERO, "troll");

        Outcome outcome = Fighter.of(world.spawn(HERO, "hero"))
                .wield(Weapon.wielded(world.spawn(torch, null), DamageType.FIRE, 10))
                .setScores(new Scores(100, 0, 0, 0, 0))
                .attack(troll);
        assertThat(outcome).isEqualTo(Outcome.HIT);
        assertThat(troll.isOnFire()).isTrue();
    }
}
