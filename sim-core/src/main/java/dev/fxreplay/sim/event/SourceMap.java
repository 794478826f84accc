package dev.fxreplay.sim.event;

import org.jspecify.annotations.Nullable;

/** Resolves the sites that events carry. Sites are positive numbers, with gaps, that mean nothing in another process. */
public interface SourceMap {
    SourceMap NONE = site -> null;

    /** Null for site 0. */
    @Nullable
    SourcePosition position(int site);
}
