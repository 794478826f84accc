package dev.fxreplay.sim.battle;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Id;
import java.util.EnumMap;
import java.util.Map;

/** The hooks of one kind of weapon or combat style. Add them to the content, beside the definition. */
public final class Hooks implements ContentPack {
    /** One hook. See {@link Hook} for what the answer means. */
    public interface Handler {
        boolean run(SimObject self, Blow blow);

        /** Where it is written, for the {@code SourceMap}. */
        default int site() {
            return 0;
        }
    }

    private final Id id;
    private final Map<Hook, Handler> handlers;

    private Hooks(Id id, Map<Hook, Handler> handlers) {
        this.id = id;
        this.handlers = handlers;
    }

    /** No hooks yet, for the objects of the definition with that id. */
    public static Hooks of(Id definition) {
        return new Hooks(definition, new EnumMap<>(Hook.class));
    }

    /** No hooks yet, for the objects of that definition. */
    public static Hooks of(Definition definition) {
        return of(definition.id());
    }

    /** These hooks and one more. */
    public Hooks on(Hook hook, Handler handler) {
        Map<Hook, Handler> more = new EnumMap<>(handlers);
        more.put(hook, handler);
        return new Hooks(id, more);
    }

    @Override
    public void addTo(Content.Builder content) {
        Battle.add(content, id, handlers);
    }
}
