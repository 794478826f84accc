package game;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.value.IntField;

public class Spells implements ContentPack {
    static final Definition KNIGHT = Definition.living("KNIG", 100);
    static final IntField DOSES = IntField.named("doses");

    static final EffectType POISON = EffectType.builder("Poison", 140)
            .interval(10)
            .onStart((effect, reason, parameters) -> effect.add(DOSES, parameters.getInt(0)) > 0)
            .onTimer((effect, age) -> {
                effect.target().doEnergy(-5000, DamageCause.ENERGY_CORROSION);
                return effect.add(DOSES, -1) > 0;
            })
            .build();

    @Override
    public void addTo(Content.Builder content) {
        content.add(KNIGHT).add(POISON);
    }
}
