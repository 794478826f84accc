package dev.fxreplay.recorder;

/**
 * A frame that went otherwise than recorded. Each side has its own source positions, and only the kinds of event that
 * the recording keeps.
 */
public record Mismatch(RecordedFrame recorded, RecordedFrame live) {}
