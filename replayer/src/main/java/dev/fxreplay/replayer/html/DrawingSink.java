package dev.fxreplay.replayer.html;

import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.StopReason;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a match's events into a {@link Drawing}. */
final class DrawingSink implements EventSink {
    private static final int LONGEST_TEXT = 400;
    private static final long ADD_EFFECT =
            Symbol.of(BuiltIn.ADD_EFFECT.command()).key();
    private static final long DO_ENERGY = Symbol.of(BuiltIn.DO_ENERGY.command()).key();
    private static final long DO_DAMAGE = Symbol.of(BuiltIn.DO_DAMAGE.command()).key();
    private static final long STOP = Callback.STOP.symbol().key();

    private final Drawing drawing;
    private final List<Open> stack = new ArrayList<>();
    private int depth;
    private boolean failing;

    /** An event that has not returned yet; reused, since a match has millions. */
    private static final class Open {
        long name;
        int object;
        int effect;
        String text = "";
        int first;
        int second;
        /** For an AddEffect: whether its effect has started. */
        boolean started;
    }

    DrawingSink(Drawing drawing) {
        this.drawing = drawing;
    }

    /** Draws the state that a recording starts in. */
    void start(Snapshot snapshot) {
        for (Snapshot.EntityState entity : snapshot.entities()) {
            for (Snapshot.FieldValue entry : entity.fields()) {
                write(entry.field(), entity.object(), entity.effect(), Values.bits(entry.value()), entry.value(), 0);
            }
        }
    }

    @Override
    public void begin(
            EventKind kind, Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args, int site) {
        failing = false;
        if (depth == stack.size()) {
            stack.add(new Open());
        }
        Open open = stack.get(depth++);
        // An input's first argument is its target.
        int at = kind == EventKind.INPUT ? 1 : 0;
        open.name = name.key();
        open.object = object;
        open.effect = effect;
        open.text = at < args.size() && Values.hasRef(args.bits(at)) && args.ref(at) instanceof String text ? text : "";
        open.first = at < args.size() ? (int) args.bits(at) : 0;
        open.second = at + 1 < args.size() ? (int) args.bits(at + 1) : 0;
        open.started = false;
        if (kind == EventKind.INPUT) {
            StringJoiner text = new StringJoiner(", ", name + "(", ")");
            args.detach().stream().skip(1).forEach(arg -> text.add(Values.show(arg)));
            drawing.mark(Mark.INPUT, object).text(shorten(text.toString()));
        } else if (open.name == STOP && open.first > StopReason.SUSPENDED.code()) {
            drawing.mark(Mark.STOP_REASON, object).number(effect).number(open.first);
        }
    }

    @Override
    public void end(long resultBits, @Nullable Object resultRef) {
        Open open = stack.get(--depth);
        int result = (int) resultBits;
        if (open.name == DO_ENERGY || open.name == DO_DAMAGE) {
            int cause = open.second == 0 && open.name == DO_ENERGY ? DamageCause.ENERGY_SCRIPT.code() : open.second;
            int through = resultBits == Values.NIL ? open.first : result;
            drawing.mark(Mark.HARM, open.object)
                    .number(cause)
                    .number(open.first)
                    .number(through - open.first);
        } else if (open.name == ADD_EFFECT && !open.started) {
            drawing.mark(Mark.NOT_ADDED, open.object).text(open.text).number(result);
        }
    }

    @Override
    public void fail(String message, int site) {
        Open open = stack.get(--depth);
        // One error aborts several events in a row.
        if (!failing) {
            drawing.mark(Mark.ERROR, open.object).text(shorten(message));
        }
        failing = true;
    }

    @Override
    public void write(Field field, int object, int effect, long bits, @Nullable Object ref, int site) {
        long key = field.key();
        if (key == CoreFields.PRIORITY.field().key()) {
            if (depth > 0 && bits != Values.intBits(0) && stack.get(depth - 1).effect == effect) {
                stack.get(depth - 1).started = true;
            }
            drawing.priority(object, effect, (int) bits);
        } else if (key == CoreFields.EFFECT_NAME.key() && bits == Values.NIL) {
            drawing.drop(object, effect);
        } else if (key == CoreFields.EFFECT_NAME.key()) {
            if (depth > 0 && stack.get(depth - 1).name == ADD_EFFECT) {
                stack.get(depth - 1).effect = effect;
            }
            drawing.name(object, effect, String.valueOf(ref));
        } else if (effect != 0) {
            return;
        } else if (key == CoreFields.ENERGY.field().key()) {
            drawing.energy(object, (int) bits);
        } else if (key == CoreFields.ALIVE.field().key()) {
            drawing.alive(object, bits == Values.TRUE);
        } else if (key == CoreFields.OBJECT_ID.key() && bits == Values.NIL) {
            drawing.delete(object);
        } else if (key == CoreFields.OBJECT_ID.key()) {
            String label = drawing.label(object);
            drawing.label(
                    object,
                    label.substring(0, label.lastIndexOf('#')).replaceFirst("\\S+ $", "") + ref + " #" + object);
        } else if (key == CoreFields.OBJECT_NAME.key()) {
            drawing.label(object, ref + " " + drawing.label(object));
        }
    }

    @Override
    public void cue(Symbol name, int object, Tuple args, int site) {
        if (name.key() == World.LOG.key() && args.size() > 0) {
            drawing.mark(Mark.LOG, object).text(shorten(String.valueOf(args.ref(0))));
        }
    }

    @Override
    public void endFrame(int frame, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {
        failing = false;
        drawing.endFrame();
    }

    private static String shorten(String text) {
        return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "…";
    }
}
