package dev.fxreplay.replayer.report;

/**
 * One of the two runs.
 *
 * @param label what sentences call it, such as {@code the recording} or {@code old.fxr}
 * @param source where it came from, or empty
 * @param complete false for a recording without its end mark
 */
public record Side(String label, String source, int firstFrame, int lastFrame, boolean complete) {}
