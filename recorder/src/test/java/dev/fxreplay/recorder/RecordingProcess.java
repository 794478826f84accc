package dev.fxreplay.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.sim.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Records the skirmish in a JVM of its own, and prints the number of each frame that is finished. */
final class RecordingProcess {
    private RecordingProcess() {}

    public static void main(String[] args) {
        int lastFrame = Integer.parseInt(args[0]);
        for (String path : Arrays.asList(args).subList(1, args.length)) {
            try (Recorder recorder = Skirmish.recorder(Path.of(path)).start()) {
                World world = Skirmish.start(Skirmish.content(), recorder);
                for (int frame = 0; frame <= lastFrame; frame++) {
                    Skirmish.play(world, frame);
                    System.out.println(frame);
                }
                recorder.snapshot(world.snapshot());
                recorder.finish(Ending.STOPPED);
            } catch (RecordingException refused) {
                System.out.println(refused.getMessage());
                System.exit(2);
            }
        }
    }

    /** The command for this JDK with the flags for journals, and then those given. */
    static List<String> java(String... flags) {
        List<String> command = new ArrayList<>(List.of(launcher(System.getProperty("java.home"))));
        command.addAll(Recorder.JOURNAL_FLAGS);
        command.addAll(List.of(flags));
        return command;
    }

    static String launcher(String javaHome) {
        return Path.of(javaHome, "bin", "java").toString();
    }

    static Process start(List<String> java, int lastFrame, Path... recordings) throws IOException {
        List<String> command = new ArrayList<>(java);
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(RecordingProcess.class.getName(), Integer.toString(lastFrame)));
        Stream.of(recordings).forEach(path -> command.add(path.toString()));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    static String output(Process process, int exitCode) throws IOException, InterruptedException {
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(exitCode);
        return output;
    }
}
