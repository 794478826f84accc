package dev.fxreplay.sim;

import dev.fxreplay.sim.EffectType.Verdict;
import dev.fxreplay.sim.value.IntField;

/** The content of docs/java-api.md. */
final class JavaApiExample implements ContentPack {
    static final Definition KNIGHT = Definition.living("KNIG", 100);
    static final IntField SPEED = IntField.named("speed", 10);
    static final IntField SPEED_BEFORE = IntField.named("speedBefore");
    static final IntField DOSES = IntField.named("doses");

    static final EffectType HASTE = EffectType.builder("HastePSpell", 160)
            .interval(100)
            .whileActive(
                    (effect, parameters) -> {
                        effect.set(SPEED_BEFORE, effect.target().get(SPEED));
                        effect.target().set(SPEED, 2 * effect.get(SPEED_BEFORE));
                    },
                    effect -> effect.target().set(SPEED, effect.get(SPEED_BEFORE)))
            .build();

    static final EffectType POISON = EffectType.builder("PoisonNSpell", 140)
            .interval(10)
            .onStart((effect, reason, parameters) -> effect.add(DOSES, parameters.getInt(0)) > 0)
            .onTimer((effect, age) -> {
                effect.target().doEnergy(-5000, DamageCause.ENERGY_CORROSION);
                return effect.add(DOSES, -1) > 0;
            })
            .onNewcomer((effect, name, parameters) -> name.equals("PoisonNSpell") ? Verdict.MERGE : Verdict.ALLOW)
            .onMerge((effect, name, interval, parameters) -> effect.add(DOSES, parameters.getInt(0)) > 0)
            .build();

    static final Command BITE = new Command("Bite", (victim, args) -> {
        int doses = 1 + victim.world().random(3);
        return victim.addEffect(POISON, doses).isAdded();
    });

    @Override
    public void addTo(Content.Builder content) {
        content.add(KNIGHT).add(HASTE).add(POISON).add(BITE);
    }
}
