package dev.fxreplay.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.script.Contents;
import dev.fxreplay.script.check.CheckReport;
import dev.fxreplay.script.check.Checker;
import dev.fxreplay.script.syntax.Diagnostic;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Reports every error and warning, then each effect with its callbacks and the unsupported engine"
                + " functions that it can reach. Nothing runs. Exits with 1 if there is an error.")
final class CheckCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "CONTENT",
            description = "Scripts, .c4d, .c4s and .c4g folders or groups, data files and jars, in load order.")
    private List<Path> paths = List.of();

    @Option(names = "--json", description = "Print the whole report as JSON.")
    private boolean json;

    @Override
    protected int run() {
        CheckReport report = Checker.check(Contents.load(paths));
        if (json) {
            out().println(toJson(report).toPrettyString());
        } else {
            printDiagnostics(report.diagnostics());
            out().print(report.text());
        }
        return report.errorCount() == 0 ? OK : FAILED;
    }

    private void printDiagnostics(List<Diagnostic> diagnostics) {
        diagnostics.forEach(err()::println);
        err().flush();
    }

    private static ObjectNode toJson(CheckReport report) {
        ObjectMapper mapper = new ObjectMapper();
        ObjectNode json = mapper.createObjectNode()
                .put("errors", report.errorCount())
                .put("warnings", report.warningCount())
                .put("supportedEffects", report.supportedEffectCount());
        json.setAll((ObjectNode) mapper.valueToTree(report));
        return json.set("needs", mapper.valueToTree(report.needs()));
    }
}
