package dev.fxreplay.replayer.trace;

import dev.fxreplay.recorder.schema.trace.Line;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.Snapshot.EntityState;
import dev.fxreplay.sim.event.Snapshot.FieldValue;
import dev.fxreplay.sim.value.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A snapshot as lines: a state line for each entity, and then the snapshot's own. An instance puts one together. */
public final class StateLines {
    private final List<EntityState> entities = new ArrayList<>();

    public StateLines() {}

    public static void write(Snapshot snapshot, Consumer<Line> lines) {
        for (EntityState entity : snapshot.entities()) {
            Line.Builder line = Line.newBuilder()
                    .setKind(Line.Kind.KIND_STATE)
                    .setObject(entity.object())
                    .setEffect(entity.effect());
            entity.fields().forEach(field -> line.putFields(field.field().name(), TraceValues.encode(field.value())));
            lines.accept(line.build());
        }
        lines.accept(Line.newBuilder()
                .setFrame(snapshot.frame())
                .setKind(Line.Kind.KIND_SNAPSHOT)
                .setStateHash(snapshot.stateHash())
                .setChainHash(snapshot.chainHash())
                .build());
    }

    /** Takes the next line, and returns the snapshot if that completes it. */
    public @Nullable Snapshot read(Line line) {
        if (line.getKind() == Line.Kind.KIND_SNAPSHOT) {
            Malformed.unless(line.hasFrame(), "a snapshot needs its \"frame\"");
            return new Snapshot(line.getFrame(), line.getStateHash(), line.getChainHash(), entities);
        }
        Malformed.unless(line.getKind() == Line.Kind.KIND_STATE, "state lines must end with a snapshot line");
        int host = entities.isEmpty() ? -1 : entities.get(entities.size() - 1).object();
        Malformed.unless(
                line.getEffect() == 0 ? (host == -1) == (line.getObject() == 0) : line.getObject() == host,
                "a snapshot lists the world first, and each effect after its object");
        List<FieldValue> fields = new ArrayList<>();
        new TreeMap<>(line.getFieldsMap()).forEach((name, message) -> {
            Object value = TraceValues.decode(message);
            if (value != null) {
                fields.add(new FieldValue(Field.named(name), value));
            }
        });
        entities.add(new EntityState(line.getObject(), line.getEffect(), fields));
        return null;
    }
}
