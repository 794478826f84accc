package dev.fxreplay.perf;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.EffectStack;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.EffectType.Verdict;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.StartReason;
import dev.fxreplay.sim.StopReason;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.TypedField;
import dev.fxreplay.sim.value.ValueArray;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The five standard workloads with their effects written in Java. They print the same checksums as the scripts. */
final class JavaMatches {
    static final List<String> NAMES = List.of("churn", "timers", "damage", "idle", "match");

    private static final Definition HERO = Definition.living("HERO", 100);
    private static final Definition CRATE = Definition.builder("CRAT").build();
    private static final int POINT = SimObject.ENERGY_PER_POINT;

    private static final TypedField<ValueArray> HEROES = TypedField.named("heroes", ValueArray.class);
    private static final IntField SEED = IntField.named("seed", 1);
    private static final IntField SUM = IntField.named("sum");
    private static final IntField COLOUR = IntField.named("colour");
    private static final IntField COLOUR_BEFORE = IntField.named("colourBefore");
    private static final IntField SHADE = IntField.named("shade");
    private static final IntField COUNT = IntField.named("count");

    private JavaMatches() {}

    static Content named(String name) {
        return switch (name) {
            case "churn" -> churn();
            case "timers" -> timers();
            case "damage" -> damage();
            case "idle" -> idle();
            case "match" -> match();
            default -> throw new IllegalArgumentException("no Java version of " + name);
        };
    }

    private static Content churn() {
        Consumer<World> turn = world -> {
            for (int i = 0; i < 100; i++) {
                SimObject hero = anyHero(world);
                hero.effects().remove("Tint", roll(world, 8), false);
                mix(world, addTint(hero, "Tint", 20 + roll(world, 200), 0));
            }
        };
        BiConsumer<World, SimObject> equip = (world, hero) -> {
            for (int k = 0; k < 8; k++) {
                addTint(hero, "Tint", 20 + roll(world, 200), 0);
            }
        };
        return arena(50, 10_000, equip, turn).add(tint("Tint")).build();
    }

    private static Content timers() {
        EffectType pulse = EffectType.builder("Pulse", 20)
                .onTimer((effect, age) -> {
                    int level = (effect.get(COUNT) + age * effect.number()) % 1021;
                    effect.set(COUNT, level);
                    if (level < 8) {
                        mix(effect.world(), age);
                    }
                    return true;
                })
                .build();
        BiConsumer<World, SimObject> equip = (world, hero) -> {
            for (int k = 0; k < 20; k++) {
                hero.addEffect("Pulse", 20 + k, 1 + k % 3);
            }
        };
        return arena(200, 10_000, equip, world -> {}).add(pulse).build();
    }

    private static Content idle() {
        EffectType aura = EffectType.builder("Aura", 20)
                .onTimer((effect, age) -> {
                    mix(effect.world(), age + effect.number());
                    return true;
                })
                .build();
        BiConsumer<World, SimObject> equip = (world, hero) -> {
            for (int k = 0; k < 40; k++) {
                hero.addEffect("Aura", 20 + k, 500 + roll(world, 1000));
            }
        };
        return arena(500, 20_000, equip, world -> {}).add(aura).build();
    }

    private static Content damage() {
        List<EffectType> filters = List.of(
                filter(
                        "Armor",
                        50,
                        (effect, change, cause, by) ->
                                (cause == DamageCause.ENERGY_OBJECT_HIT || cause == DamageCause.ENERGY_PUNCHED)
                                        ? change * 2 / 3
                                        : change),
                filter("FireWard", 120, (effect, change, cause, by) -> cause == DamageCause.ENERGY_FIRE ? 0 : change),
                filter(
                        "Shield",
                        160,
                        (effect, change, cause, by) ->
                                (change < 0 && effect.add(COUNT, 1) % 4 == 0) ? change / 2 : change),
                filter(
                        "Frail",
                        170,
                        (effect, change, cause, by) -> cause == DamageCause.ENERGY_CORROSION ? change * 2 : change),
                filter("Tally", 250, (effect, change, cause, by) -> {
                    mix(effect.world(), Math.abs(change) + by);
                    return change;
                }));
        Consumer<World> turn = world -> {
            for (int i = 0; i < 200; i++) {
                SimObject hero = anyHero(world);
                hero.doEnergy((-1 - roll(world, 9)) * POINT, 33 + roll(world, 8), roll(world, 4));
                if (hero.energy() / POINT < 40) {
                    hero.doEnergy(50 * POINT, DamageCause.ENERGY_SCRIPT);
                }
            }
        };
        Content.Builder content = arena(50, 10_000, (world, hero) -> filters.forEach(hero::addEffect), turn);
        filters.forEach(content::add);
        return content.build();
    }

    private static Content match() {
        return arena(200, 64_800, (world, hero) -> hero.addEffect("Life", 20, 0), JavaMatches::battleTurn)
                .add(tint("HastePSpell"))
                .add(tint("SlowNSpell"))
                .add(poison())
                .add(EffectType.builder("RegenPSpell", 150)
                        .onTimer((effect, age) -> {
                            effect.target().doEnergy(POINT, DamageCause.ENERGY_SCRIPT);
                            return age <= 300;
                        })
                        .build())
                .add(EffectType.builder("BanPSpell", 200)
                        .onNewcomer((effect, name, parameters) ->
                                (name.endsWith("NSpell") || name.contains("Fire")) ? Verdict.VETO : Verdict.ALLOW)
                        .build())
                .add(filter(
                        "ShieldPSpell",
                        170,
                        (effect, change, cause, by) ->
                                (change < 0 && cause != DamageCause.ENERGY_CORROSION) ? change / 2 : change))
                .add(EffectType.builder("Life", 20)
                        .onStop((effect, reason) -> {
                            if (reason == StopReason.DIED) {
                                effect.target().setAlive(true);
                                effect.target().doEnergy(100 * POINT, DamageCause.ENERGY_SCRIPT);
                                mix(effect.world(), effect.world().frame());
                            }
                            return reason != StopReason.DIED;
                        })
                        .build())
                .build();
    }

    private static void battleTurn(World world) {
        for (int i = 0; i < 20; i++) {
            SimObject hero = anyHero(world);
            EffectStack stack = hero.effects();
            switch (roll(world, 12)) {
                case 0 -> addTint(hero, "HastePSpell", 160, 100 + roll(world, 200));
                case 1 -> addTint(hero, "SlowNSpell", 130, 100 + roll(world, 200));
                case 2 -> stack.add("PoisonNSpell", 140, 10, null, null, Args.of(1 + roll(world, 9)));
                case 3 -> stack.add("RegenPSpell", 150, 15, null, null, Args.NONE);
                case 4 -> stack.add("BanPSpell", 200, 20 + roll(world, 40), null, null, Args.NONE);
                case 5 -> stack.add("ShieldPSpell", 170, 150, null, null, Args.NONE);
                case 6 -> stack.remove("*Spell", roll(world, 3), false);
                default -> hero.doEnergy(-roll(world, 30) * POINT, 33 + roll(world, 8), roll(world, 4));
            }
        }
    }

    private static EffectType poison() {
        return EffectType.builder("PoisonNSpell", 140)
                .onStart((effect, reason, parameters) -> {
                    effect.add(COUNT, parameters.getInt(0));
                    return true;
                })
                .onTimer((effect, age) -> {
                    boolean goesOn = effect.add(COUNT, -1) >= 0;
                    if (goesOn) {
                        effect.target().doEnergy(-2 * POINT, DamageCause.ENERGY_CORROSION);
                    }
                    return goesOn;
                })
                .onNewcomer((effect, name, parameters) -> name.equals("PoisonNSpell") ? Verdict.MERGE : Verdict.ALLOW)
                .onMerge((effect, name, interval, parameters) -> {
                    effect.add(COUNT, parameters.getInt(0));
                    return true;
                })
                .build();
    }

    private static EffectType tint(String name) {
        return EffectType.builder(name, 20)
                .onStart((effect, reason, parameters) -> {
                    if (reason == StartReason.ADDED) {
                        effect.set(SHADE, parameters.getInt(0));
                    }
                    int colour = effect.host().get(COLOUR);
                    effect.set(COLOUR_BEFORE, colour);
                    effect.host().set(COLOUR, (colour * 3 + effect.get(SHADE)) % 65521);
                    return true;
                })
                .onStop((effect, reason) -> {
                    effect.host().set(COLOUR, effect.get(COLOUR_BEFORE));
                    return true;
                })
                .build();
    }

    private static int addTint(SimObject hero, String name, int priority, int interval) {
        return hero.effects().add(name, priority, interval, null, null, Args.of(roll(hero.world(), 255)));
    }

    private static EffectType filter(String name, int priority, EffectType.Damage damage) {
        return EffectType.builder(name, priority).onDamage(damage).build();
    }

    /** Heroes, and a director that takes a turn in every frame and prints the checksum after the last. */
    private static Content.Builder arena(
            int heroes, int frames, BiConsumer<World, SimObject> equip, Consumer<World> turn) {
        EffectType director = EffectType.builder("Director", 1)
                .interval(1)
                .onTimer((effect, age) -> {
                    turn.accept(effect.world());
                    if (age >= frames) {
                        finish(effect.world());
                    }
                    return true;
                })
                .build();
        return Content.builder().add(HERO).add(CRATE).add(director).onStart(world -> {
            ValueArray all = new ValueArray(heroes);
            for (int i = 0; i < heroes; i++) {
                SimObject hero = world.spawn(HERO, null);
                all.set(i, hero);
                equip.accept(world, hero);
            }
            world.globals().set(HEROES, all);
            world.spawn(CRATE, null).addEffect(director);
        });
    }

    private static void finish(World world) {
        for (SimObject object : world.objects()) {
            if (object.definition() == HERO) {
                mix(world, object.energy() / POINT);
                mix(world, object.get(COLOUR));
                mix(world, object.effects().count("*", 0));
            }
        }
        world.log("checksum " + world.globals().get(SUM));
        world.log("END");
        world.gameOver();
    }

    private static SimObject anyHero(World world) {
        ValueArray heroes = Objects.requireNonNull(world.globals().get(HEROES));
        return (SimObject) Objects.requireNonNull(heroes.get(roll(world, heroes.size())));
    }

    private static int roll(World world, int bound) {
        int seed = (world.globals().get(SEED) * 75 + 74) % 65537;
        world.globals().set(SEED, seed);
        return seed / 7 % bound;
    }

    private static void mix(World world, int value) {
        world.globals().set(SUM, (world.globals().get(SUM) * 31 + value) % 1000003);
    }
}
