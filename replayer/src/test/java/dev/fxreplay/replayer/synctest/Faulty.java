package dev.fxreplay.replayer.synctest;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.Effect;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.IntField;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** One effect, whose timer runs in frames 3, 6 and 9, written once well and in several ways that desync. */
public abstract class Faulty implements ContentPack {
    private static final Definition KNIGHT = Definition.living("KNGT", 100);

    void start(Effect effect) {}

    abstract void tick(Effect effect);

    static void hurt(SimObject target, int amount) {
        target.doEnergy(-amount, DamageCause.ENERGY_SCRIPT);
    }

    @Override
    public final void addTo(Content.Builder content) {
        EffectType curse = EffectType.builder("Curse", 100)
                .interval(3)
                .onStart((effect, reason, parameters) -> {
                    start(effect);
                    return true;
                })
                .onTimer((effect, age) -> {
                    tick(effect);
                    return age < 9;
                })
                .build();
        content.add(KNIGHT).add(curse).onStart(world -> {
            for (int i = 0; i < 8; i++) {
                world.spawn(KNIGHT, "knight" + i);
            }
            world.object("knight0").addEffect(curse);
        });
    }

    public static final class Sound extends Faulty {
        private static final IntField TICKS = IntField.named("curse.ticks");

        @Override
        void tick(Effect effect) {
            hurt(effect.target(), effect.add(TICKS, 1) + effect.world().random(100));
            effect.world().log(String.format(Locale.ROOT, "%.1f", 1.5));
        }
    }

    public static final class Clock extends Faulty {
        @Override
        void tick(Effect effect) {
            effect.world().log("at " + System.nanoTime());
        }
    }

    public static final class DefaultLocale extends Faulty {
        @Override
        void tick(Effect effect) {
            effect.world().log("fire".toUpperCase(Locale.getDefault()));
        }
    }

    public static final class HashOrder extends Faulty {
        @Override
        void tick(Effect effect) {
            Set<SimObject> victims = new HashSet<>(effect.world().objects());
            victims.forEach(victim -> hurt(victim, 10));
        }
    }

    public static final class StaticCounter extends Faulty {
        private static int ticks;

        @Override
        void tick(Effect effect) {
            hurt(effect.target(), ++ticks);
        }
    }

    /** Reset at each start, so only a restore shows it. */
    public static final class FieldCounter extends Faulty {
        private int ticks;

        @Override
        void start(Effect effect) {
            ticks = 0;
        }

        @Override
        void tick(Effect effect) {
            hurt(effect.target(), ++ticks);
        }
    }

    /** Written once and only read afterwards, so even a rollback finds it in place. */
    public static final class RememberedInAField extends Faulty {
        private int strength;

        @Override
        void start(Effect effect) {
            strength = 7;
        }

        @Override
        void tick(Effect effect) {
            hurt(effect.target(), strength);
        }
    }

    public static final class RememberedInAStatic extends Faulty {
        private static int lastFrame;

        @Override
        void tick(Effect effect) {
            int frame = effect.world().frame();
            if (frame == 6) {
                lastFrame = frame;
            } else if (frame == 9) {
                hurt(effect.target(), lastFrame);
            }
        }
    }

    public static final class Throwing extends Faulty {
        @Override
        void tick(Effect effect) {
            throw new IllegalStateException("out of mana");
        }
    }
}
