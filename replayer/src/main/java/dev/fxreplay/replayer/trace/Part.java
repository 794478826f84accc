package dev.fxreplay.replayer.trace;

import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.schema.trace.Line;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.event.EventKind;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What a trace may hold or leave out. */
public enum Part {
    INPUTS(EventKind.INPUT),
    CALLS(EventKind.CALL),
    CALLBACKS(EventKind.CALLBACK),
    /** The values of returns, and errors. */
    RESULTS(EventKind.RETURN),
    WRITES(EventKind.WRITE),
    DRAWS(EventKind.DRAW),
    CUES(EventKind.CUE),
    HASHES(EventKind.FRAME_END);

    private final EventKind kind;

    Part(EventKind kind) {
        this.kind = kind;
    }

    /** The parts that the header declares, whatever its detail. */
    static Set<Part> of(Header header) {
        Set<Part> parts = EnumSet.allOf(Part.class);
        parts.removeIf(
                part -> part == HASHES ? !header.hasHashes() : !header.kinds().contains(part.kind));
        return parts;
    }

    static Part of(EventKind kind) {
        return Arrays.stream(values())
                .filter(part -> part.kind == kind)
                .findFirst()
                .orElse(RESULTS);
    }

    /** The header of a trace with only these parts besides the inputs, and only these names. Empty means all. */
    public static Header narrow(Header header, List<Part> onlyParts, List<String> onlyNames) {
        if (!header.names().isEmpty() && !onlyNames.isEmpty()) {
            throw new BadInputException("the trace holds only the names " + header.names() + " already");
        }
        Set<Part> kept = of(header);
        kept.removeIf(part -> !onlyParts.isEmpty() && !onlyParts.contains(part) && part != INPUTS);
        Header narrowed = onlyParts.isEmpty() ? header : declare(header, kept);
        return onlyNames.isEmpty() ? narrowed : narrowed.withNames(onlyNames);
    }

    /** The header, declaring these parts. */
    static Header declare(Header header, Set<Part> parts) {
        Set<EventKind> kinds = EnumSet.of(EventKind.FRAME_END);
        parts.forEach(part -> kinds.add(part.kind));
        if (parts.contains(RESULTS)) {
            kinds.add(EventKind.ERROR);
        }
        return header.withKinds(kinds).withHashes(parts.contains(HASHES));
    }

    static Part of(Line.Part message) {
        Malformed.unless(
                message != Line.Part.PART_UNSPECIFIED && message != Line.Part.UNRECOGNIZED,
                "\"holds\" names an unknown part");
        return valueOf(message.name().substring("PART_".length()));
    }

    Line.Part message() {
        return Line.Part.valueOf("PART_" + name());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
