package dev.fxreplay.replayer.trace;

import com.google.protobuf.ByteString;
import dev.fxreplay.recorder.ContentFile;
import dev.fxreplay.recorder.ContentFiles;
import dev.fxreplay.recorder.Detail;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.schema.trace.Line;
import dev.fxreplay.sim.Rules;
import dev.fxreplay.sim.Settings;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A recording's header as the first line of a trace, and back. Paths in the line are relative to a folder. */
final class HeaderLines {
    private static final int FORMAT = 1;

    private HeaderLines() {}

    static Line encode(Header header, Path folder) {
        Line.Builder line = Line.newBuilder()
                .setKind(Line.Kind.KIND_HEADER)
                .setFormat(FORMAT)
                .addAllHolds(Part.of(header).stream().map(Part::message).toList())
                .addAllNames(header.names())
                .setBuild(header.build())
                .setRules(header.settings().rules().toString())
                .setSeed(header.settings().seed())
                .setStepsPerFrame(header.settings().stepsPerFrame())
                .setCompact(header.detail() == Detail.COMPACT)
                .putAllNotes(new TreeMap<>(header.notes()));
        header.content().roots().forEach(root -> line.addContentRoots(ContentFiles.relative(folder, root)));
        for (ContentFile file : header.content().files()) {
            var entry = line.addContentFilesBuilder()
                    .setName(file.name())
                    .setPath(ContentFiles.relative(folder, file.path()))
                    .setFingerprint(file.fingerprint());
            byte[] embedded = file.embedded();
            if (embedded != null) {
                entry.setEmbedded(ByteString.copyFrom(embedded));
            }
        }
        return line.build();
    }

    static Header decode(Line line, Path folder) {
        Malformed.unless(
                line.getKind() == Line.Kind.KIND_HEADER,
                "a trace starts with a header, such as {\"kind\":\"header\",\"format\":1,\"holds\":[\"calls\"]}");
        Malformed.unless(
                line.getFormat() == FORMAT,
                line.getFormat() == 0
                        ? "the header needs \"format\":" + FORMAT
                        : "the trace has format " + line.getFormat() + ", and this build reads format " + FORMAT);
        Malformed.unless(line.getHoldsCount() > 0, "the header must say in \"holds\" what the trace holds");
        Set<Part> parts = EnumSet.noneOf(Part.class);
        line.getHoldsList().forEach(part -> parts.add(Part.of(part)));
        Settings settings = Settings.DEFAULT.withSeed(line.getSeed()).withRules(rules(line.getRules()));
        if (line.getStepsPerFrame() != 0) {
            settings = settings.withStepsPerFrame(line.getStepsPerFrame());
        }
        Header header = Header.of(settings, content(line, folder))
                .withBuild(line.getBuild())
                .withDetail(line.getCompact() ? Detail.COMPACT : Detail.FULL);
        for (Map.Entry<String, String> note : new TreeMap<>(line.getNotesMap()).entrySet()) {
            header = header.withNote(note.getKey(), note.getValue());
        }
        return Part.declare(header, parts).withNames(line.getNamesList());
    }

    private static Rules rules(String name) {
        return Arrays.stream(Rules.values())
                .filter(rules -> name.isEmpty()
                        ? rules == Rules.MANUAL
                        : rules.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new Malformed("\"rules\" must be one of " + Arrays.toString(Rules.values())));
    }

    @SuppressWarnings("NullAway") // It cannot see that an array in a compiled class is nullable.
    private static ContentFiles content(Line line, Path folder) {
        List<Path> roots = line.getContentRootsList().stream()
                .map(root -> ContentFiles.resolve(folder, root))
                .toList();
        List<ContentFile> files = line.getContentFilesList().stream()
                .map(file -> new ContentFile(
                        file.getName(),
                        ContentFiles.resolve(folder, file.getPath()),
                        file.getFingerprint(),
                        file.hasEmbedded() ? file.getEmbedded().toByteArray() : null))
                .toList();
        return new ContentFiles(roots, files);
    }
}
