package dev.fxreplay.sim.links;

import dev.fxreplay.sim.SimObject;

/** What an asset does by itself, before its links fire. Like all content it keeps its state in fields. */
public interface AssetKind {
    /** Nothing but links. */
    AssetKind PLAIN = new AssetKind() {};

    /** The object has been spawned. */
    default void load(SimObject self) {}

    /** The object is enabled and has received a message. */
    default void receive(SimObject self, Message message) {}
}
