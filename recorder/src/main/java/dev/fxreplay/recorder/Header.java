package dev.fxreplay.recorder;

import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.value.Wildcard;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a recording says about itself. The build, the content and the notes are reported and never compared.
 *
 * @param build what made the recording
 * @param kinds the kinds of event that the engine logs; a foreign one may leave some out
 * @param names patterns, as for effect names, for the calls, callbacks, writes and cues that it logs; empty for all
 * @param hasHashes whether frames have a state hash and a chain hash
 * @param notes anything else worth keeping, such as a peer's name
 */
public record Header(
        Settings settings,
        Detail detail,
        String build,
        ContentFiles content,
        Set<EventKind> kinds,
        List<String> names,
        boolean hasHashes,
        Map<String, String> notes) {

    /** The version that this build writes, and the newest that it reads. */
    public static final int FORMAT_VERSION = 1;

    public Header {
        Set<EventKind> ordered = EnumSet.of(EventKind.FRAME_END);
        ordered.addAll(kinds);
        kinds = Collections.unmodifiableSet(ordered);
        names = List.copyOf(names);
        notes = Collections.unmodifiableMap(new TreeMap<>(notes));
    }

    /** For a full recording by this build. */
    public static Header of(Settings settings, ContentFiles content) {
        String version = Header.class.getPackage().getImplementationVersion();
        String build = version == null ? "fxreplay" : "fxreplay " + version;
        return new Header(
                settings, Detail.FULL, build, content, EnumSet.allOf(EventKind.class), List.of(), true, Map.of());
    }

    /** Whether the recording keeps that kind. A compact one keeps inputs and frame ends. */
    public boolean has(EventKind kind) {
        return kinds.contains(kind)
                && (detail == Detail.FULL || kind == EventKind.INPUT || kind == EventKind.FRAME_END);
    }

    /** Whether the recording keeps events of that kind and name. */
    public boolean has(EventKind kind, String name) {
        boolean named = kind == EventKind.CALL
                || kind == EventKind.CALLBACK
                || kind == EventKind.WRITE
                || kind == EventKind.CUE;
        boolean listed = !named || names.isEmpty();
        for (int i = 0; !listed && i < names.size(); i++) {
            listed = Wildcard.matches(name, names.get(i));
        }
        return listed && has(kind);
    }

    /** Whether this is a foreign engine's trace that lacks hashes or some events. */
    public boolean isPartial() {
        return !hasHashes || kinds.size() < EventKind.values().length || !names.isEmpty();
    }

    /** A sink that tells {@code sink} only what this recording's engine would have logged. */
    public EventSink filter(EventSink sink) {
        return isPartial() ? new PartialSink(this, sink) : sink;
    }

    public Header withDetail(Detail value) {
        return new Header(settings, value, build, content, kinds, names, hasHashes, notes);
    }

    public Header withBuild(String value) {
        return new Header(settings, detail, value, content, kinds, names, hasHashes, notes);
    }

    public Header withContent(ContentFiles value) {
        return new Header(settings, detail, build, value, kinds, names, hasHashes, notes);
    }

    public Header withKinds(Set<EventKind> value) {
        return new Header(settings, detail, build, content, value, names, hasHashes, notes);
    }

    public Header withNames(List<String> value) {
        return new Header(settings, detail, build, content, kinds, value, hasHashes, notes);
    }

    public Header withHashes(boolean value) {
        return new Header(settings, detail, build, content, kinds, names, value, notes);
    }

    public Header withNote(String key, String value) {
        Map<String, String> more = new TreeMap<>(notes);
        more.put(key, value);
        return new Header(settings, detail, build, content, kinds, names, hasHashes, more);
    }
}
