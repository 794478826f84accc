package dev.fxreplay.sim.battle;

/** How far a weapon reaches. Only at close range can the defender parry. */
public enum Range {
    CLOSE,
    THROWN,
    MISSILE
}
