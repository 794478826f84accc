package dev.fxreplay.replayer.trace;

import dev.fxreplay.recorder.Detail;
import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.schema.trace.Line;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.ObjectRef;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns events into the lines of a trace. */
final class LineEncoder implements EventSink {
    private static final Tuple NO_PATH = new Tuple();

    private final Header header;
    private final SourceMap sources;
    private final Consumer<Line> lines;
    private int frame;

    /** The input whose event, which tells the object that it reached, is yet to come. */
    private @Nullable Input announced;

    LineEncoder(Header header, int firstFrame, SourceMap sources, Consumer<Line> lines) {
        this.header = header;
        this.frame = firstFrame;
        this.sources = sources;
        this.lines = lines;
    }

    @Override
    public void input(Input input) {
        flushInput();
        announced = input;
    }

    private void flushInput() {
        if (announced != null) {
            lines.accept(inputLine(announced, 0, 0)
                    .setUnstarted(header.detail() == Detail.FULL)
                    .build());
            announced = null;
        }
    }

    private Line.Builder inputLine(Input input, int object, int site) {
        Line.Builder line = line(Line.Kind.KIND_INPUT, site)
                .setName(input.command())
                .setObject(object)
                .addAllArgs(TraceValues.encodeAll(input.args()));
        boolean implied = Objects.equals(input.target(), object == 0 ? null : new ObjectRef(object));
        return implied ? line : line.setTarget(TraceValues.encode(input.target()));
    }

    @Override
    public void begin(
            EventKind kind, Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args, int site) {
        if (kind == EventKind.INPUT) {
            lines.accept(
                    inputLine(Objects.requireNonNull(announced), object, site).build());
            announced = null;
            return;
        }
        Line.Builder line = line(kind == EventKind.CALL ? Line.Kind.KIND_CALL : Line.Kind.KIND_CALLBACK, site);
        if (effectName != null) {
            line.setEffectName(effectName.name());
        }
        lines.accept(about(line, name.name(), object, effect, args).build());
    }

    @Override
    public void end(long resultBits, @Nullable Object resultRef) {
        emit(line(Line.Kind.KIND_RETURN, 0), resultBits, resultRef);
    }

    @Override
    public void fail(String message, int site) {
        lines.accept(line(Line.Kind.KIND_ERROR, site).setMessage(message).build());
    }

    @Override
    public void write(Field field, int object, int effect, long bits, @Nullable Object ref, int site) {
        writeElement(field, object, effect, NO_PATH, bits, ref, site);
    }

    @Override
    public void writeElement(
            Field field, int object, int effect, Tuple path, long bits, @Nullable Object ref, int site) {
        Line.Builder line = about(line(Line.Kind.KIND_WRITE, site), field.name(), object, effect, path);
        if (field.initialBits() != Values.NIL) {
            line.setInitial(TraceValues.encode(Values.box(field.initialBits(), null)));
        }
        emit(line, bits, ref);
    }

    @Override
    public void draw(int bound, int result, int site) {
        emit(line(Line.Kind.KIND_DRAW, site).addArgs(TraceValues.encode(bound)), Values.intBits(result), null);
    }

    @Override
    public void cue(Symbol name, int object, Tuple args, int site) {
        lines.accept(about(line(Line.Kind.KIND_CUE, site), name.name(), object, 0, args)
                .build());
    }

    @Override
    public void endFrame(int ended, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {
        flushInput();
        if (header.hasHashes()) {
            lines.accept(line(Line.Kind.KIND_FRAME_END, 0)
                    .setStateHash(stateHash)
                    .setChainHash(chainHash)
                    .build());
        }
        frame = ended + 1;
    }

    /** The state after the latest frame, or before the first. */
    void snapshot(Snapshot snapshot, boolean isFirst) {
        if (!isFirst && !header.hasHashes()) {
            lines.accept(line(Line.Kind.KIND_FRAME_END, 0).setFrame(frame - 1).build());
        }
        StateLines.write(snapshot, lines);
    }

    void finish(Ending ending) {
        Line.Builder line = Line.newBuilder()
                .setKind(Line.Kind.KIND_END)
                .setReason(Line.Reason.valueOf("REASON_" + ending.reason().name()))
                .setMessage(ending.message());
        lines.accept((frame == 0 ? line : line.setFrame(frame - 1)).build());
    }

    private Line.Builder line(Line.Kind kind, int site) {
        Line.Builder line = Line.newBuilder().setFrame(frame).setKind(kind);
        SourcePosition position = site == 0 ? null : sources.position(site);
        if (position != null) {
            line.setFile(position.file()).setLine(position.line());
            line.setColumn(position.column()).setFunction(position.function());
        }
        return line;
    }

    private static Line.Builder about(Line.Builder line, String name, int object, int effect, Tuple args) {
        for (int i = 0; i < args.size(); i++) {
            line.addArgs(TraceValues.encode(Values.box(args.bits(i), args.ref(i))));
        }
        return line.setName(name).setObject(object).setEffect(effect);
    }

    private void emit(Line.Builder line, long bits, @Nullable Object ref) {
        if (bits != Values.NIL) {
            line.setValue(TraceValues.encode(Values.box(bits, ref)));
        }
        lines.accept(line.build());
    }
}
