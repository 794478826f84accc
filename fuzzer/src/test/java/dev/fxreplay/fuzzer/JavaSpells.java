package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.StartReason;
import dev.fxreplay.sim.StopReason;
import dev.fxreplay.sim.value.IntField;
import java.util.List;

/** Effects written in Java, right and wrong. */
final class JavaSpells {
    static final IntField SPEED = IntField.named("speed", 100);
    static final Definition HERO = Definition.living("HERO", 100);

    private static final IntField BEFORE = IntField.variable(0);

    static final EffectType HASTE = EffectType.builder("Haste", 160)
            .interval(200)
            .whileActive(
                    (effect, parameters) -> {
                        effect.set(BEFORE, effect.target().get(SPEED));
                        effect.target().set(SPEED, 2 * effect.get(BEFORE));
                    },
                    effect -> effect.target().set(SPEED, effect.get(BEFORE)))
            .build();

    static final EffectType SLOW = EffectType.builder("Slow", 130)
            .interval(150)
            .whileActive(
                    (effect, parameters) -> effect.target().add(SPEED, -30),
                    effect -> effect.target().add(SPEED, 30))
            .build();

    /** Does not make way for lower effects. */
    static final EffectType STUBBORN_HASTE = EffectType.builder("Haste", 160)
            .interval(200)
            .onStart((effect, reason, parameters) -> {
                if (reason == StartReason.ADDED) {
                    effect.set(BEFORE, effect.target().get(SPEED));
                    effect.target().set(SPEED, 2 * effect.get(BEFORE));
                }
                return true;
            })
            .onStop((effect, reason) -> {
                if (reason != StopReason.SUSPENDED) {
                    effect.target().set(SPEED, effect.get(BEFORE));
                }
                return true;
            })
            .build();

    private JavaSpells() {}

    static Content.Builder with(EffectType... effects) {
        Content.Builder content = Content.builder().add(HERO);
        List.of(effects).forEach(content::add);
        return content;
    }
}
