package dev.fxreplay.sim.event;

import dev.fxreplay.sim.value.Values;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * One event, safe to keep. A return or an error repeats the name, object and effect of the event that it closes.
 *
 * @param depth how many events are open around this one
 * @param name the command, callback, field or cue
 * @param object 0 for the world
 * @param effect the effect's number, or 0
 * @param effectName the effect's name, in callbacks of an effect
 * @param args the arguments; an element's path; a draw's bound; at a frame's end, state and chain hash in hexadecimal
 * @param value the result, the value written or drawn, or an error's message
 */
public record Event(
        int frame,
        int depth,
        EventKind kind,
        String name,
        int object,
        int effect,
        @Nullable String effectName,
        List<@Nullable Object> args,
        @Nullable Object value,
        @Nullable SourcePosition position) {

    /** Whether the two are the same but for source positions and the wording of errors. */
    public boolean behavesLike(Event other) {
        return frame == other.frame
                && depth == other.depth
                && kind == other.kind
                && name.equals(other.name)
                && object == other.object
                && effect == other.effect
                && Objects.equals(effectName, other.effectName)
                && args.equals(other.args)
                && (kind == EventKind.ERROR || Objects.equals(value, other.value));
    }

    /** The event on one line, such as {@code callback Haste.Start(0) on #1 effect 2}. */
    @Override
    public String toString() {
        String title = effectName == null ? name : effectName + "." + name;
        String subject = " on " + (object == 0 ? "world" : "#" + object) + (effect == 0 ? "" : " effect " + effect);
        return switch (kind) {
            case INPUT -> "input " + title + list("(", ", ", ")");
            case CALL -> "call " + title + list("(", ", ", ")") + subject;
            case CALLBACK -> "callback " + title + list("(", ", ", ")") + subject;
            case RETURN -> title + " returns " + Values.show(value);
            case ERROR -> title + " fails: " + value;
            case WRITE ->
                "write " + name + (args.isEmpty() ? "" : list("[", "][", "]")) + " = " + Values.show(value) + subject;
            case DRAW -> "draw Random" + list("(", ", ", ")") + " = " + value;
            case CUE -> "cue " + name + list("(", ", ", ")") + (object == 0 ? "" : subject);
            case FRAME_END -> "frame end " + list("(", ", ", ")").replace("\"", "");
        };
    }

    private String list(String open, String separator, String close) {
        StringJoiner text = new StringJoiner(separator, open, close);
        for (Object arg : args) {
            text.add(Values.show(arg));
        }
        return text.toString();
    }
}
