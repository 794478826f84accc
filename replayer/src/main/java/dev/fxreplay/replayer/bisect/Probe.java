package dev.fxreplay.replayer.bisect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.Verifier;
import dev.fxreplay.replayer.bisect.Trial.Outcome;
import dev.fxreplay.replayer.process.ChildJvm;
import dev.fxreplay.replayer.process.Finished;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.report.Verdict;
import dev.fxreplay.sim.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Replays a recording on one build, in a JVM of its own. The answer goes through a file, since content may print. */
final class Probe {
    private Probe() {}

    static Trial run(Build build, ChildJvm jvm, Path scratch, Path recording, List<Path> content)
            throws IOException, InterruptedException {
        Path answerFile = scratch.resolve("answer.json");
        Files.deleteIfExists(answerFile);
        List<String> args = new ArrayList<>(
                List.of(answerFile.toString(), recording.toAbsolutePath().toString()));
        content.forEach(path -> args.add(path.toString()));
        Finished finished = jvm.run(scratch, args);
        if (!finished.succeeded() || !Files.exists(answerFile)) {
            return Trial.skipped(build, "the replay did not finish: its JVM " + finished.failure());
        }
        JsonNode answer = new ObjectMapper().readTree(answerFile.toFile());
        if (answer.has("unusable")) {
            return Trial.skipped(build, answer.path("unusable").asText());
        }
        return new Trial(
                build,
                answer.path("good").asBoolean() ? Outcome.GOOD : Outcome.BAD,
                answer.path("headline").asText(),
                answer.path("text").asText(),
                answer.get("report"));
    }

    /** Takes the file for the answer, the recording, and the content. */
    public static void main(String[] args) throws IOException {
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        try {
            List<Path> content = Stream.of(args).skip(2).map(Path::of).toList();
            Report report = Verifier.verify(Path.of(args[1]), new ContentFinder().using(content));
            // A recording that a crash cut short still tells builds apart by the frames that it has.
            answer.put("good", report.passed() || report.verdict() == Verdict.INCOMPLETE);
            answer.put("headline", report.headline()).put("text", report.text());
            answer.set("report", report.json());
        } catch (BadInputException unusable) {
            answer.put("unusable", unusable.getMessage());
        }
        Files.writeString(Path.of(args[0]), answer.toString());
        // Content may have started threads.
        System.exit(0);
    }
}
