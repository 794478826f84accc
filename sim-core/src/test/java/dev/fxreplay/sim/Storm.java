package dev.fxreplay.sim;

import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.ValueArray;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/** Content and random inputs for properties. Tame effects tint and undo it; wild ones do anything from any callback. */
final class Storm {
    static final int LAST_FRAME = 24;
    static final IntField TINT = IntField.named("tint");
    static final IntField TINT_BEFORE = IntField.named("tintBefore");
    static final List<String> TAME = List.of("Red", "Green", "Ward");

    private static final List<String> WILD = List.of("Red", "Ward", "Wild", "WildFire", "Mute");
    private static final List<String> NAMES = List.of("ann", "bob", "box");
    private static final Definition HERO = Definition.living("HERO", 100);
    private static final Definition BOX =
            Definition.builder("BOXX").category(16).blastIncinerate(30).build();
    private static final Field SEEN = Field.named("seen");
    private static final IntField MISCHIEF = IntField.named("mischief");
    private static final Alarm BELL = new Alarm("Bell", Alarm.Phase.BEFORE_EFFECTS, Storm::misbehave);

    static final Content CONTENT = Content.builder()
            .add(HERO)
            .add(BOX)
            .add(BELL)
            .add(tint("Red").onTimer((effect, age) -> age < 6).build())
            .add(tint("Green").build())
            .add(tint("Ward")
                    .onNewcomer((effect, name, parameters) -> switch (name) {
                        case "Green" -> EffectType.Verdict.VETO;
                        case "Ward" -> EffectType.Verdict.MERGE_SUSPENDING;
                        default -> EffectType.Verdict.ALLOW;
                    })
                    .onDamage((effect, amount, cause, player) -> amount / 2)
                    .build())
            .add(wild("Wild"))
            .add(wild("WildFire"))
            .onStart(world -> {
                world.globals().set(SEEN, ValueArray.of(ValueArray.of()));
                NAMES.forEach(name -> world.spawn(name.equals("box") ? BOX : HERO, name));
            })
            .build();

    private Storm() {}

    static int tinted(int tint, String name) {
        return (tint * 7 + name.length()) % 9973;
    }

    private static EffectType.Builder tint(String name) {
        return EffectType.builder(name, 50)
                .whileActive(
                        (effect, parameters) -> {
                            effect.set(TINT_BEFORE, effect.host().get(TINT));
                            effect.host().set(TINT, tinted(effect.host().get(TINT), name));
                        },
                        effect -> effect.host().set(TINT, effect.get(TINT_BEFORE)));
    }

    private static EffectType wild(String name) {
        return EffectType.builder(name, 50)
                .onStart((effect, reason, parameters) -> misbehave(effect.host()))
                .onStop((effect, reason) -> misbehave(effect.host()))
                .onTimer((effect, age) -> misbehave(effect.host()))
                .onNewcomer((effect, newName, parameters) ->
                        misbehave(effect.host()) ? EffectType.Verdict.ALLOW : EffectType.Verdict.MERGE_SUSPENDING)
                .onMerge((effect, newName, interval, parameters) -> misbehave(effect.host()))
                .onDamage((effect, amount, cause, player) -> misbehave(effect.host()) ? amount : 0)
                .build();
    }

    private static boolean misbehave(Host host) {
        World world = host.world();
        if (world.globals().add(MISCHIEF, 1) > 400) {
            return true;
        }
        List<SimObject> objects = world.objects();
        SimObject other = objects.isEmpty() ? world.spawn(HERO, null) : objects.get(world.random(objects.size()));
        switch (world.random(24)) {
            case 0, 1 ->
                host.effects()
                        .add(WILD.get(world.random(5)), world.random(60) - 5, world.random(3), other, null, Args.NONE);
            case 2 -> host.effects().remove("*", world.random(3), world.random(3) == 0);
            case 3 -> host.effects().change("*", world.random(3), WILD.get(world.random(5)), world.random(4) - 1);
            case 4 -> other.kill(false);
            case 5 -> other.delete();
            case 6 -> world.spawn(BOX, null).addEffect("Wild", 20, 2);
            case 7 -> other.setCategory(1 << world.random(5));
            case 8 -> other.setAlarm(BELL, world.frame() + world.random(3));
            case 9 -> world.globals().setElement(SEEN, List.of(0, world.random(3)), other);
            case 10 -> other.changeDefinition(BOX);
            case 11 -> throw new ScriptError("mischief");
            default -> world.log("calm");
        }
        return world.random(5) != 0;
    }

    static Arbitrary<List<Input>> tameInputs() {
        return inputs(
                TAME,
                Arbitraries.of(20, 30, 40, 50),
                List.of("AddEffect", "AddEffect", "AddEffect", "RemoveEffect", "DoEnergy", "Kill", "SetAlive"));
    }

    static Arbitrary<List<Input>> wildInputs() {
        List<String> commands =
                new ArrayList<>(List.of("AddEffect", "AddEffect", "AddEffect", "AddEffect", "AddEffect"));
        for (BuiltIn builtIn : BuiltIn.values()) {
            commands.add(builtIn.command());
        }
        return inputs(WILD, Arbitraries.of(-20, 1, 20, 30, 120), commands);
    }

    private static Arbitrary<List<Input>> inputs(
            List<String> effects, Arbitrary<Integer> priorities, List<String> commands) {
        return Combinators.combine(
                        Arbitraries.integers().between(0, LAST_FRAME - 8),
                        Arbitraries.integers()
                                .between(0, commands.size() - 1)
                                .withDistribution(RandomDistribution.uniform())
                                .map(commands::get),
                        Arbitraries.of(NAMES).map(ObjectName::new).injectNull(0.1),
                        Arbitraries.of(effects),
                        priorities,
                        Arbitraries.integers().between(0, 4))
                .as((frame, command, target, effect, priority, small) -> switch (BuiltIn.named(command)) {
                    case ADD_EFFECT, CHECK_EFFECT -> Input.of(frame, command, target, effect, priority, small);
                    case REMOVE_EFFECT -> Input.of(frame, command, target, "*", small);
                    case CHANGE_EFFECT -> Input.of(frame, command, target, "*", 0, effect, small - 1);
                    case EFFECT_CALL -> Input.of(frame, command, target, small, "Info");
                    case DO_ENERGY -> Input.of(frame, command, target, 50_000 - small * 40_000);
                    case CREATE_OBJECT -> Input.of(frame, command, null, Id.of("HERO"));
                    default -> Input.of(frame, command, target, small * 10);
                })
                .list()
                .ofMinSize(10)
                .ofMaxSize(60)
                .map(list -> list.stream()
                        .sorted(Comparator.comparingInt(Input::frame))
                        .toList());
    }
}
