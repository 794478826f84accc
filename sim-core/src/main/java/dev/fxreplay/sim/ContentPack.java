package dev.fxreplay.sim;

/**
 * Java content. A jar that lists its packs in {@code META-INF/services/dev.fxreplay.sim.ContentPack} can be given to
 * the command line like any script.
 */
public interface ContentPack {
    void addTo(Content.Builder content);
}
