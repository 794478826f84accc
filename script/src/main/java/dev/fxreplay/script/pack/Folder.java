package dev.fxreplay.script.pack;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the well-known files of one folder and remembers which it used. */
final class Folder {
    final List<Entry> entries = new ArrayList<>();
    final List<TextFile> used = new ArrayList<>();
    private @Nullable StringTable strings;

    Folder(List<Entry> children) {
        for (Entry child : children) {
            // Editors and macOS leave hidden twins such as ._Script.c behind.
            if (!child.key().startsWith(".")) {
                entries.add(child);
            }
        }
    }

    @Nullable
    Entry find(String key) {
        for (Entry entry : entries) {
            if (entry.key().equals(key)) {
                return entry;
            }
        }
        return null;
    }

    TextFile read(Entry entry) {
        TextFile file = entry.text();
        used.add(file);
        return file;
    }

    private @Nullable TextFile readFirst(String... keys) {
        for (String key : keys) {
            Entry entry = find(key);
            if (entry != null) {
                return read(entry);
            }
        }
        return null;
    }

    TextFile translate(TextFile script) {
        if (script.text().indexOf('$') < 0) {
            return script;
        }
        if (strings == null) {
            TextFile table = readFirst("stringtbl.txt", "stringtblus.txt", "stringtblde.txt");
            strings = new StringTable(table == null ? "" : table.text());
        }
        return strings.translate(script);
    }

    /** Script.c, continued by its language-specific parts. */
    @Nullable
    TextFile script() {
        TextFile script = null;
        for (String key : List.of("script.c", "scriptus.c", "c4scriptus.c")) {
            TextFile part = readFirst(key);
            if (part != null) {
                script = script == null ? part : new TextFile(script.path(), script.text() + "\n" + part.text());
            }
        }
        return script == null ? null : translate(script);
    }

    DefinitionFolder definition(Entry defCore) {
        List<Section> sections = Section.parse(read(defCore));
        List<Section> cores = named(sections, "DefCore");
        if (cores.isEmpty()) {
            throw new ContentException(defCore.path(), 1, "has no [DefCore] section");
        }
        Section core = cores.get(0);
        List<Section> physicals = named(sections, "Physical");
        TextFile actMap = readFirst("actmap.txt");
        return new DefinitionFolder(
                id(core),
                name(core),
                core,
                physicals.isEmpty() ? Section.EMPTY : physicals.get(0),
                actMap == null ? List.of() : named(Section.parse(actMap), "Action"),
                script());
    }

    private static List<Section> named(List<Section> sections, String name) {
        List<Section> found = new ArrayList<>();
        for (Section section : sections) {
            if (section.is(name)) {
                found.add(section);
            }
        }
        return found;
    }

    /** Like the game, takes the first four characters. */
    private static String id(Section core) {
        String text = core.text("id", "");
        boolean valid = text.length() >= 4 && !text.startsWith("NONE") && !text.startsWith("0000");
        for (int i = 0; valid && i < 4; i++) {
            char c = text.charAt(i);
            valid = (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
        }
        if (!valid) {
            throw new ContentException(
                    core.path(),
                    core.line("id"),
                    "a definition needs an id of four capital letters, digits or underscores, such as id=HERO"
                            + (text.isEmpty() ? "" : "; found \"" + text + "\""));
        }
        return text.substring(0, 4);
    }

    private String name(Section core) {
        TextFile names = readFirst("namesus.txt", "names.txt");
        int start = names == null ? -1 : names.text().indexOf("US:");
        if (names == null || start < 0) {
            return core.text("Name", "Undefined");
        }
        int end = names.text().indexOf('\n', start);
        return names.text()
                .substring(start + 3, end < 0 ? names.text().length() : end)
                .strip();
    }
}
