package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.CommandTag;
import dev.fxreplay.recorder.Schema.FrameTag;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ObjectRef;
import dev.fxreplay.sim.value.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the {@code Command} messages of one repeated field, one after the other. */
final class CommandReader {
    private final int fieldTag;
    private final WireReader in;
    private final Texts texts;
    private final ValueReader values;

    private int frameLimit;
    private int commandLimit;
    private long nameText;
    int object;
    int effect;

    CommandReader(int fieldTag, @Nullable WireReader range, Texts texts) {
        this.fieldTag = fieldTag;
        this.in = range == null ? new WireReader() : range.copy();
        this.texts = texts;
        this.values = fieldTag == FrameTag.INPUTS ? ValueReader.forWorld(texts) : ValueReader.ofEvents(texts);
    }

    /** Reads the next command, and puts its arguments in {@code args}. False if there is none. */
    boolean next(Tuple args) {
        if (!enter()) {
            return false;
        }
        args.clear();
        for (int count = 0; in.hasMore(); count++) {
            Damage.check(count < Shape.MAX_ARITY, "a command has too many arguments");
            args.add(values.read(in), values.ref());
        }
        leave();
        return true;
    }

    /** Whether the next command is that one. If not, this reader is of no further use. */
    boolean isNext(Symbol name, int onObject, int onEffect, Tuple args) {
        boolean same = enter() && name().key() == name.key() && object == onObject && effect == onEffect;
        for (int i = 0; same && i < args.size(); i++) {
            same = values.isNext(in, args.bits(i));
        }
        if (!same || in.hasMore()) {
            return false;
        }
        leave();
        return true;
    }

    /** Reads the next command up to its arguments, and narrows the range to those. False if there is none. */
    private boolean enter() {
        while (!in.takes(fieldTag)) {
            if (!in.hasMore()) {
                return false;
            }
            in.skip(in.uint32());
        }
        frameLimit = in.enter(in.varint());
        nameText = in.takes(CommandTag.NAME) ? in.varint() : 0;
        object = in.takes(CommandTag.OBJECT) ? (int) in.varintOfAnyLength() : 0;
        effect = in.takes(CommandTag.EFFECT) ? in.uint32() : 0;
        commandLimit = in.enter(in.takes(CommandTag.ARGS) ? in.varint() : 0);
        return true;
    }

    private void leave() {
        in.leave(commandLimit);
        // Whatever is left is a later release's.
        Damage.check(!in.hasMore() || in.varint() > CommandTag.ARGS, "a command's fields are out of order");
        in.leave(frameLimit);
    }

    Symbol name() {
        return texts.get(nameText);
    }

    /** The command just read, as an input. */
    Input toInput(int frame, Tuple args) {
        List<@Nullable Object> all = args.detach();
        Damage.check(!all.isEmpty(), "an input has no target");
        Object target = all.get(0);
        Damage.check(
                target == null || target instanceof ObjectRef || target instanceof ObjectName,
                "an input's target is no object");
        return new Input(frame, name().name(), target, all.subList(1, all.size()));
    }
}
