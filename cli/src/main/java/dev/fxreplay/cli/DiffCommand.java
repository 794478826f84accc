package dev.fxreplay.cli;

import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.Differ;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.html.HtmlReport;
import dev.fxreplay.replayer.report.Divergence;
import dev.fxreplay.replayer.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Finds the first frame, call and field in which two recordings differ, and the kind of cause.")
final class DiffCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "REC", description = "The first recording: the old or expected one.")
    Path first = Path.of("");

    @Parameters(index = "1", paramLabel = "REC", description = "The second recording.")
    Path second = Path.of("");

    @Option(
            names = "--content",
            paramLabel = "CONTENT",
            description =
                    "For compact recordings: replay them with this, not with the content that they name. Repeatable.")
    List<Path> content = new ArrayList<>();

    @Option(names = "--first-content", paramLabel = "CONTENT", description = "As --content, for the first alone.")
    List<Path> firstContent = new ArrayList<>();

    @Option(names = "--second-content", paramLabel = "CONTENT", description = "As --content, for the second alone.")
    List<Path> secondContent = new ArrayList<>();

    @Option(names = "--json", description = "Print the report as JSON.")
    boolean json;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Also draw both matches in a page that opens at the divergence.")
    @Nullable
    Path page;

    @Override
    protected int run() throws IOException {
        ContentFinder finder = new ContentFinder().using(content);
        try (Timeline one = Timeline.open(first, finder.using(firstContent));
                Timeline other = Timeline.open(second, finder.using(secondContent))) {
            Report report = Differ.diff(one, other);
            out().print(json ? report.json().toPrettyString() + "\n" : report.text());
            if (page != null) {
                HtmlReport.write(page, List.of(one, other), report);
                err().println("Wrote " + page);
            }
            Divergence divergence = report.divergence();
            if (divergence != null && !divergence.second().frameEvents().isEmpty()) {
                suggest(
                        NextStep.lookCloser(divergence, second),
                        ContentOptions.words("--content", secondContent.isEmpty() ? content : secondContent));
            }
            return report.exitCode();
        }
    }
}
