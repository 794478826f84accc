package dev.fxreplay.script.pack;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code .c4d} folder says about its kind of object.
 *
 * @param id four capital letters, digits or underscores
 * @param name the English name from Names.txt, or else the one in DefCore.txt
 * @param core the {@code [DefCore]} section
 * @param physical the {@code [Physical]} section
 * @param actions the {@code [Action]} sections of ActMap.txt
 * @param script with its string table applied
 */
public record DefinitionFolder(
        String id,
        String name,
        Section core,
        Section physical,
        List<Section> actions,
        @Nullable TextFile script) {}
