package dev.fxreplay.script.pack;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * Everything read from a list of content arguments, in load order and not yet interpreted.
 *
 * @param scripts string tables applied; those of replaced definitions too, since their statics stay
 * @param definitions one for each id, the last one loaded
 * @param dataFiles files with one of the extensions that the caller asked for
 * @param jars jars of Java effects
 * @param files every text file that was used, as it is on disk; reading only these again gives the same pack
 */
public record Pack(
        List<Script> scripts,
        List<DefinitionFolder> definitions,
        List<TextFile> dataFiles,
        List<Path> jars,
        List<TextFile> files) {

    /** Whom a script belongs to. */
    public enum Role {
        /** A file of a System.c4g. */
        SYSTEM,
        /** The script of a definition. */
        DEFINITION,
        /** A scenario's script, or a lone one. */
        SCENARIO
    }

    /** A script with its role and, for a definition's, the id; otherwise the id is empty. */
    public record Script(Role role, String id, TextFile source) {}

    /**
     * Reads content arguments in order.
     *
     * @param dataExtensions further kinds of text file to collect, in lower case with the dot
     * @throws ContentException if an argument is missing, damaged or of no known kind
     */
    public static Pack read(List<Entry> roots, Set<String> dataExtensions) {
        return new PackReader(dataExtensions).read(roots);
    }
}
