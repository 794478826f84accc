package dev.fxreplay.sim.lockstep;

/**
 * A message with its number on its link, counted from 0. A transport may delay, reorder and repeat packets, but must
 * deliver each in the end or report the link as lost.
 */
public record Packet(long sequence, Message message) {}
