package dev.fxreplay.sim.event;

import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Symbol;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Hears every event of a match as it happens, without allocation. {@link EventCollector} is the easy way to listen.
 *
 * <p>An object is given by its number, 0 being the world, and an effect by its number in that object's stack, 0 being
 * none. A value is bits and a ref (see {@code Values}); a ref may be live state, so detach it to keep it. A site is a
 * key to a {@link SourceMap}, 0 outside scripts. Sites and error messages are for reports: they are not behaviour.
 */
public interface EventSink {
    /** False to hear only {@link #input} and {@link #endFrame}, which costs the match next to nothing. */
    default boolean wantsDetail() {
        return true;
    }

    /** An input is about to run. Feeding these to a new world repeats the match. */
    default void input(Input input) {}

    /** An input, call or callback starts. A callback of an effect gives the effect's name. */
    default void begin(
            EventKind kind, Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args, int site) {}

    /** The innermost open event returns. */
    default void end(long resultBits, @Nullable Object resultRef) {}

    /** The innermost open event is aborted. */
    default void fail(String message, int site) {}

    /** A field took a new value. {@link CoreFields} says which writes create and drop objects and effects. */
    default void write(Field field, int object, int effect, long bits, @Nullable Object ref, int site) {}

    /** An element of the array or map in a field took a new value, as by {@code Container.with}. */
    default void writeElement(
            Field field, int object, int effect, Tuple path, long bits, @Nullable Object ref, int site) {}

    default void draw(int bound, int result, int site) {}

    default void cue(Symbol name, int object, Tuple args, int site) {}

    /** The frame is complete. The supplier gives the state after it, and works only during this call. */
    default void endFrame(int frame, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {}

    /** A sink that tells this one and then {@code other}. */
    default EventSink and(EventSink other) {
        return new SinkPair(this, other);
    }
}
