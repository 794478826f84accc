package dev.fxreplay.sim.event;

/**
 * A place in a script. Lines and columns count from 1; a column of 0 is unknown.
 *
 * @param file the script's name within the content, with no machine path, such as {@code Spells.c4d/Heal.c4d/Script.c}
 */
public record SourcePosition(String file, int line, int column, String function) {
    @Override
    public String toString() {
        return file + ":" + line;
    }
}
