package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.CommandTag;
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

    private long nameText;
    int object;
    int effect;

    CommandReader(int fieldTag, @Nullable WireReader range, Texts texts) {
        this.fieldTag = fieldTag;
        this.in = range == null ? new WireReader() : range.copy();
        this.texts = texts;
        this.values = new ValueReader(texts);
    }

    /** Reads the next command, and puts its arguments in {@code args}. False if there is none. */
    boolean next(Tuple args) {
        while (!in.takes(fieldTag)) {
            if (!in.hasMore()) {
                return false;
            }
            in.skip(in.uint32());
        }
        int outer = in.enter();
        nameText = in.takes(CommandTag.NAME) ? in.varint() : 0;
        object = in.takes(CommandTag.OBJECT) ? in.uint32() : 0;
        effect = in.takes(CommandTag.EFFECT) ? in.uint32() : 0;
        args.clear();
        if (in.takes(CommandTag.ARGS)) {
            readArgs(args);
        }
        // Whatever is left is a later release's.
        Damage.check(!in.hasMore() || in.varint() > CommandTag.ARGS, "a command's fields are out of order");
        in.leave(outer);
        return true;
    }

    private void readArgs(Tuple args) {
        int outer = in.enter();
        for (int count = 0; in.hasMore(); count++) {
            Damage.check(count < Shape.MAX_ARITY, "a command has too many arguments");
            args.add(values.read(in), values.ref());
        }
        in.leave(outer);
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
