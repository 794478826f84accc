package dev.fxreplay.cli;

import dev.fxreplay.script.links.LinkFiles;
import dev.fxreplay.script.links.LinkRecords;
import dev.fxreplay.script.links.LinkText;
import dev.fxreplay.script.pack.TextFile;
import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.links.Asset;
import dev.fxreplay.sim.links.AssetId;
import dev.fxreplay.sim.links.Scene;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Prints a table of 32-byte link records as the lines of a link file. With --asset and --out it writes one asset's links as such a table."
        })
final class LinksCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A table to print, or with --asset a link file.")
    private Path file = Path.of("");

    @Option(
            names = "--order",
            required = true,
            paramLabel = "ORDER",
            description = "big (GameCube) or little (PS2, Xbox).")
    private String orderName = "";

    @Option(names = "--names", paramLabel = "FILE", description = "A link file whose names stand in for ids.")
    private List<Path> names = new ArrayList<>();

    @Option(names = "--asset", paramLabel = "NAME", description = "The asset whose links to write.")
    private @Nullable String asset;

    @Option(names = "--out", paramLabel = "TABLE", description = "Where to write them.")
    private @Nullable Path table;

    @Option(names = "--force", description = "Overwrite the table.")
    private boolean force;

    @Override
    protected int run() throws IOException {
        ByteOrder order = LinkRecords.order(orderName);
        if (order == null) {
            throw usage("--order is big or little, not '" + orderName + "'");
        } else if ((asset == null) != (table == null)) {
            throw usage("--asset and --out go together");
        } else if (asset != null && table != null) {
            write(asset, table, order);
        } else {
            Scene scene = read(names);
            LinkRecords.read(file, order).forEach(link -> out().println(LinkText.write(link, scene)));
        }
        return OK;
    }

    private void write(String name, Path target, ByteOrder order) throws IOException {
        Asset owner = read(Stream.concat(Stream.of(file), names.stream()).toList()).assets().stream()
                .filter(each -> each.id() == AssetId.of(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(file + ": no asset is named " + name));
        if (!force && Files.exists(target)) {
            throw new BadInputException(target + " exists already; add --force to overwrite it");
        }
        Files.write(target, LinkRecords.write(owner.links(), order));
    }

    private static Scene read(List<Path> files) {
        List<Source> sources = files.stream()
                .map(TextFile::read)
                .map(text -> new Source(text.path(), text.text()))
                .toList();
        List<Diagnostic> diagnostics = new ArrayList<>();
        Scene scene = LinkFiles.read(sources, diagnostics);
        List<String> errors = diagnostics.stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::toString)
                .toList();
        if (!errors.isEmpty()) {
            throw new BadInputException(String.join("\n", errors));
        }
        return scene;
    }
}
