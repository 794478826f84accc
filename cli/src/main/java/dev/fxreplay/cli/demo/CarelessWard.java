package dev.fxreplay.cli.demo;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.StartReason;
import dev.fxreplay.sim.value.Field;
import java.util.Locale;

/** The lockstep demo's fault: a ward against one element, whose name it reads in the machine's own language. */
public final class CarelessWard implements ContentPack {
    private static final Field ELEMENT = Field.named("element");

    public CarelessWard() {}

    @Override
    public void addTo(Content.Builder content) {
        content.add(EffectType.builder("Ward", 200)
                .onStart((effect, reason, parameters) -> {
                    if (reason == StartReason.ADDED) {
                        effect.set(ELEMENT, parameters.require(0, String.class));
                    }
                    return true;
                })
                .onDamage((effect, amount, cause, player) -> {
                    // In Turkish, the lower case of FIRE has no dot on its i.
                    String element = String.valueOf(effect.get(ELEMENT)).toLowerCase(Locale.getDefault());
                    return cause == DamageCause.ENERGY_FIRE && element.equals("fire") ? amount / 2 : amount;
                })
                .build());
    }
}
