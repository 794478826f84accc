package dev.fxreplay.replayer.state;

import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.Container;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All state of a match, kept up to date from its writes alone. Give it events either as a sink or through {@link
 * #apply}. Its size is that of the state, however long the match runs.
 */
public final class MatchState implements EventSink, Names {
    /** Events still mention an object for a while after it has gone. */
    private static final int LABELS_KEPT = 1024;

    private final Map<Integer, ObjectState> objects = new HashMap<>();
    private final Map<String, Object> initialValues = new HashMap<>();
    private final Map<Integer, String> goneLabels = new LinkedHashMap<>();
    private ObjectState world = new ObjectState(0);
    private int frame = -1;

    // A seek follows some 100,000 writes, so these two spare most of them a look-up.
    /** The keys of fields whose initial value has been noted. */
    private final long[] learned = new long[256];

    private ObjectState latestHost = world;

    /** The state before frame 0, in which nothing exists. */
    public MatchState() {
        for (IntField field : List.of(
                CoreFields.ENERGY,
                CoreFields.DAMAGE,
                CoreFields.CON,
                CoreFields.CONTROLLER,
                CoreFields.KILLER,
                CoreFields.PRIORITY,
                CoreFields.INTERVAL,
                CoreFields.SINCE,
                CoreFields.BELOW,
                CoreFields.RANDOM)) {
            learn(field.field());
        }
        for (BoolField field : List.of(CoreFields.ALIVE, CoreFields.ON_FIRE, CoreFields.GAME_OVER)) {
            learn(field.field());
        }
    }

    /** The state that a snapshot holds. */
    public static MatchState of(Snapshot snapshot) {
        MatchState state = new MatchState();
        state.frame = snapshot.frame();
        for (Snapshot.EntityState entity : snapshot.entities()) {
            FieldHolder holder = state.holderOrNew(entity.object(), entity.effect());
            for (Snapshot.FieldValue entry : entity.fields()) {
                state.learn(entry.field());
                holder.values.put(entry.field().name(), Objects.requireNonNull(Values.share(entry.value())));
            }
        }
        return state;
    }

    /** An independent state that is the same as this one now. */
    public MatchState copy() {
        MatchState copy = new MatchState();
        copy.frame = frame;
        copy.world = world.copy();
        copy.latestHost = copy.world;
        // A diff takes a dozen copies and changes few objects in each, so the rest are shared.
        objects.forEach((number, object) -> {
            object.shared = !object.viewed;
            copy.objects.put(number, object.shared ? object : object.copy());
        });
        latestHost = world;
        copy.initialValues.putAll(initialValues);
        copy.goneLabels.putAll(goneLabels);
        return copy;
    }

    /** The latest complete frame, or -1. */
    public int frame() {
        return frame;
    }

    /** Holds the global fields and effects. */
    public ObjectState world() {
        return world;
    }

    /** The objects, by number. */
    public List<ObjectState> objects() {
        objects.replaceAll((number, object) -> object.shared ? object.copy() : object);
        List<ObjectState> list = new ArrayList<>(objects.values());
        list.forEach(object -> object.viewed = true);
        list.sort(Comparator.comparingInt(ObjectState::number));
        return list;
    }

    /** The object with that number, or the world for 0. */
    public @Nullable ObjectState object(int number) {
        if (peek(number) == null) {
            return null;
        }
        ObjectState object = hostOrNew(number);
        object.viewed = true;
        return object;
    }

    /** For reading at once. */
    private @Nullable ObjectState peek(int number) {
        return number == 0 ? world : number == latestHost.number() ? latestHost : objects.get(number);
    }

    /** The effect with that number on that object, or for effect 0 the object itself. */
    public @Nullable FieldHolder holder(int object, int effect) {
        return holderIn(object(object), effect);
    }

    private static @Nullable FieldHolder holderIn(@Nullable ObjectState host, int effect) {
        return host == null || effect == 0 ? host : host.effect(effect);
    }

    /**
     * What a field reads as, or with a path the element of it there. A field that was never written has its initial
     * value if that is known here, and is nil otherwise.
     */
    public @Nullable Object value(int object, int effect, String field, List<? extends @Nullable Object> path) {
        FieldHolder holder = holderIn(peek(object), effect);
        if (holder == null) {
            return null;
        }
        Object value = holder.values.getOrDefault(field, initialValues.get(field));
        for (Object key : path) {
            value = value instanceof Container container ? element(container, key) : null;
        }
        return Values.share(value);
    }

    private static @Nullable Object element(Container container, @Nullable Object key) {
        boolean present = container instanceof ValueMap
                || ValueArray.LENGTH.equals(key)
                || (key instanceof Integer index && index < container.size());
        return present ? container.peek(key) : null;
    }

    @Override
    public String label(int object) {
        ObjectState state = peek(object);
        return state != null ? state.label() : goneLabels.getOrDefault(object, Names.NUMBERS.label(object));
    }

    /** The event with the name of its effect, which a write lacks. Ask before applying the event. */
    public Event withEffectName(Event event) {
        if (event.effect() == 0 || event.effectName() != null) {
            return event;
        }
        Object name = value(event.object(), event.effect(), CoreFields.EFFECT_NAME.name(), List.of());
        if (name == null && event.name().equals(CoreFields.EFFECT_NAME.name())) {
            name = event.value();
        }
        return new Event(
                event.frame(),
                event.depth(),
                event.kind(),
                event.name(),
                event.object(),
                event.effect(),
                name instanceof String known ? known : null,
                event.args(),
                event.value(),
                event.position());
    }

    /** Follows one event; only writes and frame ends change anything. */
    public void apply(Event event) {
        if (event.kind() == EventKind.FRAME_END) {
            frame = event.frame();
        } else if (event.kind() == EventKind.WRITE && event.args().isEmpty()) {
            set(event.object(), event.effect(), event.name(), Values.share(event.value()));
        } else if (event.kind() == EventKind.WRITE) {
            setElement(event.object(), event.effect(), event.name(), event.args(), event.value());
        }
    }

    /** A sink that only notes what fields hold before their first write, which an {@link Event} does not tell. */
    public EventSink learner() {
        return new EventSink() {
            @Override
            public void write(Field field, int object, int effect, long bits, @Nullable Object ref, int site) {
                learn(field);
            }
        };
    }

    private void learn(Field field) {
        int slot = (int) (field.key() >>> 8) & (learned.length - 1);
        if (learned[slot] != field.key()) {
            learned[slot] = field.key();
            Object initial = Values.box(field.initialBits(), null);
            if (initial != null) {
                initialValues.putIfAbsent(field.name(), initial);
            }
        }
    }

    @Override
    public void write(Field field, int object, int effect, long bits, @Nullable Object ref, int site) {
        learn(field);
        if (bits == Values.NIL) {
            set(object, effect, field.name(), null);
        } else if (bits == field.initialBits()) {
            holderOrNew(object, effect).values.remove(field.name());
        } else {
            Object value = Values.hasRef(bits) ? Values.detach(ref) : Values.box(bits, null);
            holderOrNew(object, effect).values.put(field.name(), Objects.requireNonNull(value));
        }
    }

    @Override
    public void writeElement(
            Field field, int object, int effect, Tuple path, long bits, @Nullable Object ref, int site) {
        setElement(object, effect, field.name(), path.detach(), Values.detach(Values.box(bits, ref)));
    }

    @Override
    public void endFrame(int endedFrame, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {
        frame = endedFrame;
    }

    private void set(int object, int effect, String field, @Nullable Object value) {
        if (value == null && effect != 0 && field.equals(CoreFields.EFFECT_NAME.name())) {
            if (peek(object) != null) {
                hostOrNew(object).effects.remove(effect);
            }
        } else if (value == null && effect == 0 && field.equals(CoreFields.OBJECT_ID.name())) {
            drop(object);
        } else if (value == null || value.equals(initialValues.get(field))) {
            holderOrNew(object, effect).values.remove(field);
        } else {
            holderOrNew(object, effect).values.put(field, value);
        }
    }

    private void setElement(int object, int effect, String field, List<@Nullable Object> path, @Nullable Object value) {
        Map<String, Object> values = holderOrNew(object, effect).values;
        try {
            if (!(values.get(field) instanceof Container container)) {
                throw new ScriptError("it holds no array or map");
            }
            values.put(field, container.with(path, value));
        } catch (ScriptError impossible) {
            throw new BadInputException("frame " + (frame + 1) + " writes to the element " + path + " of " + field
                    + " on " + label(object) + ", but " + impossible.getMessage());
        }
    }

    private void drop(int object) {
        latestHost = world;
        ObjectState gone = objects.remove(object);
        if (gone != null) {
            goneLabels.put(object, gone.label());
        }
        if (goneLabels.size() > LABELS_KEPT) {
            goneLabels.remove(goneLabels.keySet().iterator().next());
        }
    }

    private FieldHolder holderOrNew(int object, int effect) {
        ObjectState host = hostOrNew(object);
        return effect == 0 ? host : host.effectOrNew(effect);
    }

    /** The object, as this state's own to change. */
    private ObjectState hostOrNew(int object) {
        if (latestHost.number() != object) {
            latestHost = object == 0 ? world : objects.computeIfAbsent(object, ObjectState::new);
            if (latestHost.shared) {
                latestHost = latestHost.copy();
                objects.put(object, latestHost);
            }
        }
        return latestHost;
    }
}
