package dev.fxreplay.cli;

import dev.fxreplay.replayer.Verifier;
import dev.fxreplay.replayer.report.Report;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Replays a recording's inputs on today's content and build, and compares every event.")
final class VerifyCommand extends Subcommand {
    @Parameters(paramLabel = "REC", description = "A journal or an archive.")
    Path recording = Path.of("");

    @Mixin
    ContentOptions content = new ContentOptions();

    @Option(names = "--json", description = "Print the report as JSON.")
    boolean json;

    @Override
    protected int run() {
        Report report = Verifier.verify(recording, content.finder());
        out().print(json ? report.json().toPrettyString() + "\n" : report.text());
        if (report.divergence() != null) {
            suggest(NextStep.afterVerify(report, recording, content.words()));
        }
        return report.exitCode();
    }
}
