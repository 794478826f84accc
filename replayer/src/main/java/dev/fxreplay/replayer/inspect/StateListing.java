package dev.fxreplay.replayer.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.report.StateView;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.replayer.state.ObjectState;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Chosen objects as they are after one frame.
 *
 * @param implied whether the recording has no writes, so that this is only what its calls and callbacks imply
 */
public record StateListing(MatchState state, List<ObjectState> objects, int lastFrame, boolean implied) {
    /** The objects that any of the texts pick, as for {@link ObjectPicker}; with none, the world and all objects. */
    public static StateListing of(Timeline timeline, int frame, List<String> picks) {
        MatchState state = timeline.stateAt(frame);
        Set<ObjectState> objects = new LinkedHashSet<>();
        if (picks.isEmpty()) {
            objects.add(state.world());
            objects.addAll(state.objects());
        }
        picks.forEach(pick -> objects.addAll(new ObjectPicker(pick).all(state)));
        return new StateListing(state, List.copyOf(objects), timeline.lastFrame(), !timeline.hasStackWrites());
    }

    /**
     * Gives the text for people, piece by piece.
     *
     * @param bookkeeping as for {@link StateView#text}
     */
    public void text(boolean bookkeeping, Consumer<String> out) {
        out.accept("After frame " + state.frame() + " of " + lastFrame + "; stacks are listed top first\n"
                + (implied ? "The recording holds no writes: this is what its calls and callbacks imply.\n" : ""));
        for (ObjectState object : objects) {
            boolean emptyWorld = object.number() == 0
                    && object.ownFields().isEmpty()
                    && object.effects().isEmpty();
            if (!emptyWorld || bookkeeping || objects.size() == 1) {
                out.accept("\n" + StateView.text(object, state, bookkeeping));
            }
        }
    }

    /** The listing for programs. */
    public ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("frame", state.frame())
                .put("lastFrame", lastFrame)
                .put("implied", implied);
        ArrayNode list = json.putArray("objects");
        objects.forEach(object -> list.add(StateView.json(object, state)));
        return json;
    }
}
