package dev.fxreplay.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fxreplay.sim.Rules;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.EventKind;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Writes and reads the {@code Header} and {@code End} messages. */
final class HeaderCodec {
    private static final int VERSION = 1 << 3 | Schema.VARINT;
    private static final int SEED = 2 << 3 | Schema.VARINT;
    private static final int RULES = 3 << 3 | Schema.BYTES;
    private static final int STEPS = 4 << 3 | Schema.VARINT;
    private static final int DETAIL = 5 << 3 | Schema.VARINT;
    private static final int BUILD = 6 << 3 | Schema.BYTES;
    private static final int ROOTS = 7 << 3 | Schema.BYTES;
    private static final int FILES = 8 << 3 | Schema.BYTES;
    private static final int KINDS = 9 << 3 | Schema.BYTES;
    private static final int HASHED = 10 << 3 | Schema.VARINT;
    private static final int NOTES = 11 << 3 | Schema.BYTES;
    private static final int NAMES = 12 << 3 | Schema.BYTES;

    private static final int FILE_NAME = 1 << 3 | Schema.BYTES;
    private static final int FILE_PATH = 2 << 3 | Schema.BYTES;
    private static final int FILE_FINGERPRINT = 3 << 3 | Schema.BYTES;
    private static final int FILE_EMBEDDED = 4 << 3 | Schema.BYTES;

    private static final int NOTE_KEY = 1 << 3 | Schema.BYTES;
    private static final int NOTE_VALUE = 2 << 3 | Schema.BYTES;

    private static final int END_REASON = 1 << 3 | Schema.VARINT;
    private static final int END_MESSAGE = 2 << 3 | Schema.BYTES;

    /** By their numbers in the schema. */
    private static final List<Ending.Reason> REASONS = List.of(
            Ending.Reason.STOPPED,
            Ending.Reason.GAME_OVER,
            Ending.Reason.ABORTED,
            Ending.Reason.DESYNC,
            Ending.Reason.SALVAGED);

    private static final int MAX_ENTRIES = 200_000;

    private HeaderCodec() {}

    static WireWriter write(Header header, Path folder) {
        WireWriter out = new WireWriter();
        Settings settings = header.settings();
        out.field(VERSION, Header.FORMAT_VERSION);
        if (settings.seed() != 0) {
            out.varint(SEED);
            out.varint(settings.seed() << 1 ^ settings.seed() >> 63);
        }
        out.field(RULES, settings.rules().toString());
        out.field(STEPS, settings.stepsPerFrame());
        out.field(DETAIL, header.detail() == Detail.COMPACT);
        out.field(BUILD, header.build());
        ContentPaths paths = new ContentPaths(folder);
        for (Path root : header.content().roots()) {
            out.field(ROOTS, paths.relative(root));
        }
        for (ContentFile file : header.content().files()) {
            int start = out.open(FILES);
            out.field(FILE_NAME, file.name());
            out.field(FILE_PATH, paths.relative(file));
            out.field(FILE_FINGERPRINT, file.fingerprint());
            byte[] embedded = file.embedded();
            if (embedded != null && header.detail() == Detail.FULL) {
                out.field(FILE_EMBEDDED, embedded);
            }
            out.close(start);
        }
        int kinds = out.open(KINDS);
        for (EventKind kind : header.kinds()) {
            out.varint(Schema.number(kind));
        }
        out.close(kinds);
        out.field(HASHED, header.hasHashes());
        for (Map.Entry<String, String> note : header.notes().entrySet()) {
            int start = out.open(NOTES);
            out.field(NOTE_KEY, note.getKey());
            out.field(NOTE_VALUE, note.getValue());
            out.close(start);
        }
        for (String pattern : header.names()) {
            out.field(NAMES, pattern.getBytes(UTF_8));
        }
        return out;
    }

    /** Reads the first field, which decides whether the rest can be read. */
    static long readVersion(WireReader in) {
        Damage.check(in.uint32() == VERSION, "the header has no format version");
        return in.varint();
    }

    static Header read(WireReader in, Path folder) {
        long seed = 0;
        String rules = "";
        int steps = 0;
        long detail = 0;
        String build = "";
        List<Path> roots = new ArrayList<>();
        List<ContentFile> files = new ArrayList<>();
        Set<EventKind> kinds = EnumSet.noneOf(EventKind.class);
        List<String> names = new ArrayList<>();
        boolean hashed = false;
        Map<String, String> notes = new TreeMap<>();
        while (in.hasMore()) {
            int tag = in.uint32();
            switch (tag) {
                case SEED -> seed = in.varint();
                case RULES -> rules = in.string();
                case STEPS -> steps = in.uint32();
                case DETAIL -> detail = in.varint();
                case BUILD -> build = in.string();
                case ROOTS -> roots.add(resolve(folder, in.string()));
                case FILES -> files.add(readFile(in.nested(), folder));
                case KINDS -> {
                    for (WireReader packed = in.nested(); packed.hasMore(); ) {
                        kinds.add(Schema.kind(packed.varint()));
                    }
                }
                case NAMES -> names.add(in.string());
                case HASHED -> hashed = in.bool();
                case NOTES -> readNote(in.nested(), notes);
                default -> in.skip(tag);
            }
            Damage.check(
                    roots.size() + files.size() + names.size() + notes.size() <= MAX_ENTRIES,
                    "the header lists too much");
        }
        Damage.check(steps > 0 && (detail == 0 || detail == 1), "the header is malformed");
        return new Header(
                new Settings(seed >>> 1 ^ -(seed & 1), rulesNamed(rules), steps),
                detail == 0 ? Detail.FULL : Detail.COMPACT,
                build,
                new ContentFiles(roots, files),
                kinds,
                names,
                hashed,
                notes);
    }

    private static Rules rulesNamed(String name) {
        for (Rules rules : Rules.values()) {
            if (rules.toString().equals(name)) {
                return rules;
            }
        }
        throw new Damage("the header names unknown rules");
    }

    private static ContentFile readFile(WireReader in, Path folder) {
        String name = "";
        String path = "";
        String fingerprint = "";
        byte[] embedded = null;
        while (in.hasMore()) {
            int tag = in.uint32();
            switch (tag) {
                case FILE_NAME -> name = in.string();
                case FILE_PATH -> path = in.string();
                case FILE_FINGERPRINT -> fingerprint = in.string();
                case FILE_EMBEDDED -> embedded = in.data();
                default -> in.skip(tag);
            }
        }
        return new ContentFile(name, resolve(folder, path), fingerprint, embedded);
    }

    private static Path resolve(Path folder, String relative) {
        try {
            return folder.resolve(relative);
        } catch (InvalidPathException unfit) {
            // No such file can exist on this machine, but the frames can still be read.
            return folder.resolve(relative.replaceAll("[^\\w./ -]", "_"));
        }
    }

    private static void readNote(WireReader in, Map<String, String> notes) {
        String key = "";
        String value = "";
        while (in.hasMore()) {
            int tag = in.uint32();
            switch (tag) {
                case NOTE_KEY -> key = in.string();
                case NOTE_VALUE -> value = in.string();
                default -> in.skip(tag);
            }
        }
        notes.put(key, value);
    }

    static WireWriter write(Ending ending) {
        WireWriter out = new WireWriter();
        out.field(END_REASON, REASONS.indexOf(ending.reason()));
        out.field(END_MESSAGE, ending.message());
        return out;
    }

    static Ending readEnding(WireReader in) {
        int reason = 0;
        String message = "";
        while (in.hasMore()) {
            int tag = in.uint32();
            switch (tag) {
                case END_REASON -> reason = in.uint32();
                case END_MESSAGE -> message = in.string();
                default -> in.skip(tag);
            }
        }
        Damage.check(reason >= 0 && reason < REASONS.size(), "the end mark gives an unknown reason");
        return new Ending(REASONS.get(reason), message);
    }
}
