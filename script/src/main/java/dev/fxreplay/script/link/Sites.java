package dev.fxreplay.script.link;

import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.FunctionSyntax;
import dev.fxreplay.script.syntax.ScriptSyntax;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.MatchException;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Numbers the lines of all scripts in load order. Compiled code tells the world which of these sites it is at. */
public final class Sites implements SourceMap {
    private static final int STRICT_LEVELS = 4;

    private final TreeMap<Integer, ScriptSyntax> scriptsByBase = new TreeMap<>();
    private final TreeMap<Integer, Integer> charactersByBase = new TreeMap<>();
    private int characters;
    private byte[] strictLevels = {0, 0, 1, 2, 3};
    private int lastSite = STRICT_LEVELS;

    Sites() {}

    /** Gives the site of the line before the script's first. */
    int add(ScriptSyntax script) {
        int base = lastSite;
        lastSite += script.source().lineCount();
        if (lastSite >= strictLevels.length) {
            strictLevels = Arrays.copyOf(strictLevels, 2 * lastSite);
        }
        Arrays.fill(strictLevels, base + 1, lastSite + 1, (byte) script.strictLevel());
        scriptsByBase.put(base, script);
        charactersByBase.put(base, characters);
        characters += script.source().text().length();
        return base;
    }

    /** How many characters the scripts have that were loaded before the one that holds a site. */
    public int charactersBefore(int site) {
        return Objects.requireNonNull(charactersByBase.lowerEntry(site)).getValue();
    }

    /** A site that is in no script, but has a strict level. */
    public static int nowhere(int strictLevel) {
        return strictLevel + 1;
    }

    /** The strict level of the script that holds a site; 0 if none does. */
    public int strictLevel(int site) {
        return site >= 0 && site <= lastSite ? strictLevels[site] : 0;
    }

    @Override
    public @Nullable SourcePosition position(int site) {
        Map.Entry<Integer, ScriptSyntax> entry = scriptsByBase.lowerEntry(site);
        if (entry == null || site > lastSite) {
            return null;
        }
        ScriptSyntax script = entry.getValue();
        int line = site - entry.getKey();
        return new SourcePosition(script.source().path(), line, 0, functionAt(script, line));
    }

    private static String functionAt(ScriptSyntax script, int line) {
        int low = 0;
        int high = script.functions().size();
        String name = "";
        while (low < high) {
            int middle = (low + high) >>> 1;
            FunctionSyntax function = script.functions().get(middle);
            if (script.source().lineOf(function.at()) <= line) {
                name = function.name();
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return name;
    }

    /** An error from a match with its file, line and source line; null if it did not happen in a script. */
    public @Nullable Diagnostic describe(MatchException error) {
        Map.Entry<Integer, ScriptSyntax> entry = scriptsByBase.lowerEntry(error.site());
        SourcePosition position = position(error.site());
        if (entry == null || position == null) {
            return null;
        }
        String message = error.getMessage() + " (in " + position.function() + ")";
        String text = entry.getValue().source().line(position.line());
        return new Diagnostic(Diagnostic.Severity.ERROR, position.file(), position.line(), 0, message, text);
    }
}
