package dev.fxreplay.sim.launch;

import dev.fxreplay.sim.Alarm;
import dev.fxreplay.sim.Effect;
import dev.fxreplay.sim.EffectStack;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.TypedField;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** When the effects of a spell start and end. What lies ahead is kept in the spell's fields, sorted by frame. */
final class Agenda {
    static final Alarm DUE = new Alarm("AdvanceSpell", Alarm.Phase.BEFORE_EFFECTS, host -> advance((SimObject) host));

    private static final TypedField<ValueArray> ENTRIES = TypedField.named("launch.agenda", ValueArray.class);
    private static final IntField NEXT = IntField.named("launch.next");
    private static final IntField LAST_FRAME = IntField.named("launch.lastFrame");

    // These two tell a launched effect from a later one that has taken its number.
    private static final IntField SPELL = IntField.named("launch.spell");
    private static final IntField SLOT = IntField.named("launch.slot");

    private static final Symbol START = Symbol.of("StartEffect");
    private static final Symbol SHOW = Symbol.of("ShowEffect");
    private static final int VISUAL_PRIORITY = 1;
    private static final int DEFAULT_PRIORITY = 100;

    /**
     * One effect's start, or its end.
     *
     * @param slot the effect's place in the expansion
     * @param carrier null if that object is gone
     * @param effect null for an end
     */
    private record Entry(
            int frame,
            int slot,
            @Nullable Host carrier,
            @Nullable Instance effect) {
        private static final String WORLD = "world";

        ValueArray toArray() {
            Object host = carrier instanceof SimObject ? carrier : WORLD;
            return effect == null
                    ? ValueArray.of(frame, slot, host)
                    : ValueArray.of(frame, slot, host, effect.template().name(), effect.cloneOrNull());
        }

        static Entry at(SimObject spell, int index) {
            ValueArray array =
                    (ValueArray) Objects.requireNonNull(entries(spell).refAt(index));
            World world = spell.world();
            return new Entry(
                    (int) array.bitsAt(0),
                    (int) array.bitsAt(1),
                    WORLD.equals(array.get(2)) ? world.globals() : (SimObject) array.get(2),
                    array.get(3) instanceof String name ? Instance.of(world, name, (ValueMap) array.get(4)) : null);
        }
    }

    private final SimObject spell;
    private final int now;

    /** In ticks; 0 for none. */
    private final int duration;

    private final List<Entry> atOnce = new ArrayList<>();
    private final List<Entry> later = new ArrayList<>();
    private int slots;

    Agenda(SimObject spell, int duration) {
        this.spell = spell;
        this.now = spell.world().frame();
        this.duration = duration;
    }

    /** Whether it is only for the host engine to show, and so has no callbacks. */
    static boolean isVisual(Instance effect) {
        return effect.text("effectName").isEmpty();
    }

    /** Times are in ticks, and a lifetime of 0 is none. */
    void add(Instance effect, Host carrier, int delay, int lifetime) {
        int slot = slots++;
        if (duration > 0 && delay >= duration) {
            return;
        }
        (delay == 0 ? atOnce : later).add(new Entry(now + delay, slot, carrier, effect));
        int end = lifetime == 0 ? duration : duration == 0 ? delay + lifetime : Math.min(delay + lifetime, duration);
        if (end > 0) {
            later.add(new Entry(now + end, slot, carrier, null));
        }
    }

    void begin() {
        later.sort(Comparator.comparingInt(Entry::frame));
        int last = later.isEmpty() ? 0 : later.get(later.size() - 1).frame();
        spell.set(LAST_FRAME, Math.max(last, now + Math.max(1, duration)));
        if (!later.isEmpty()) {
            spell.set(
                    ENTRIES,
                    ValueArray.copyOf(later.stream().map(Entry::toArray).toList()));
        }
        spell.setAlarm(
                DUE, later.isEmpty() ? spell.get(LAST_FRAME) : later.get(0).frame());
        atOnce.forEach(entry -> run(spell, entry));
    }

    private static ValueArray entries(SimObject spell) {
        return spell.peek(ENTRIES.field()) instanceof ValueArray entries ? entries : new ValueArray(0);
    }

    private static void advance(SimObject spell) {
        int now = spell.world().frame();
        while (spell.get(NEXT) < entries(spell).size()) {
            Entry entry = Entry.at(spell, spell.get(NEXT));
            if (entry.frame() > now) {
                spell.setAlarm(DUE, entry.frame());
                return;
            }
            spell.add(NEXT, 1);
            run(spell, entry);
        }
        if (spell.get(LAST_FRAME) > now) {
            spell.setAlarm(DUE, spell.get(LAST_FRAME));
        } else if (!spell.isDeleted()) {
            spell.delete();
        }
    }

    /** Skips the starts that lie ahead, and runs the ends now. */
    static void cutShort(SimObject spell) {
        int next = spell.get(NEXT);
        int size = entries(spell).size();
        spell.set(NEXT, size);
        for (int i = next; i < size; i++) {
            Entry entry = Entry.at(spell, i);
            if (entry.effect() == null) {
                run(spell, entry);
            }
        }
    }

    private static void run(SimObject spell, Entry entry) {
        Host carrier = entry.carrier();
        Instance effect = entry.effect();
        if (carrier == null || carrier.isDeleted()) {
            return;
        } else if (effect == null) {
            end(spell, entry.slot(), carrier.effects());
        } else if (!spell.isDeleted()) {
            int site = Datablocks.of(spell.world().content()).site(spell.world(), effect.template().position);
            spell.callback(
                    START,
                    site,
                    Args.of(effect.template().name()),
                    (self, args) -> start(spell, entry.slot(), carrier, effect));
        }
    }

    private static int start(SimObject spell, int slot, Host carrier, Instance effect) {
        Datablock template = effect.template();
        boolean visual = isVisual(effect);
        if (visual) {
            carrier.cue(SHOW, Args.of(template.className(), template.name(), effect.values()));
        }
        return carrier.effects()
                .addPrepared(
                        visual ? template.name() : effect.text("effectName"),
                        (int) effect.number("priority", visual ? VISUAL_PRIORITY : DEFAULT_PRIORITY),
                        (int) effect.number("interval"),
                        visual ? Args.NONE : Args.of(spell, effect.values()),
                        fresh -> {
                            effect.storeIn(fresh);
                            fresh.set(SPELL, spell.number());
                            fresh.set(SLOT, slot);
                        });
    }

    private static void end(SimObject spell, int slot, EffectStack stack) {
        for (int i = 0; i < stack.size(); i++) {
            Effect effect = stack.at(i);
            if (!effect.isDead() && effect.get(SLOT) == slot && effect.get(SPELL) == spell.number()) {
                effect.remove();
                return;
            }
        }
    }
}
