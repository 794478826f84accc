package dev.fxreplay.cli;

import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.trace.Conformance;
import dev.fxreplay.replayer.trace.FrameSource;
import dev.fxreplay.replayer.trace.RuleReport;
import dev.fxreplay.replayer.trace.rules.Violation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Without content, holds the trace to the effect rules alone. With content, simulates the trace's"
                + " inputs and compares every event that the trace declares.")
final class ConformCommand extends Subcommand {
    @Parameters(paramLabel = "TRACE", description = "A trace, a journal or an archive.")
    Path trace = Path.of("");

    @Option(names = "--content", paramLabel = "CONTENT", description = "What to simulate with. Repeatable.")
    List<Path> content = List.of();

    @Option(names = "--json", description = "Print the report as JSON.")
    boolean json;

    @Override
    protected int run() throws IOException {
        try (FrameSource source = FrameSource.open(trace)) {
            return content.isEmpty() ? checkRules(source) : compare(source);
        }
    }

    private int checkRules(FrameSource source) throws IOException {
        RuleReport report = Conformance.checkRules(trace.toString(), source);
        out().print(json ? report.json().toPrettyString() + "\n" : report.text());
        if (report.violations().isEmpty()) {
            // What could not be judged has not passed.
            return report.gaps().isEmpty() ? OK : BAD_INPUT;
        }
        Violation first = report.violations().get(0);
        if (first.line() == 0) {
            suggest("log", trace, "--frame", first.frame());
        } else {
            suggest("import", trace, trace + ".fxr");
        }
        return FAILED;
    }

    private int compare(FrameSource source) throws IOException {
        MatchContent loaded = MatchContent.load(content);
        Report report = Conformance.compare(trace.toString(), source, loaded);
        out().print(json ? report.json().toPrettyString() + "\n" : report.text());
        return report.exitCode();
    }
}
