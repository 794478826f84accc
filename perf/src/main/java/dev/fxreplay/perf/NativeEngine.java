package dev.fxreplay.perf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.fxreplay.replayer.process.ScratchFolder;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.UserPrincipal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Times a console build of LegacyClonk. Its System.c4g, Graphics.c4g and Material.c4g lie beside the binary. */
record NativeEngine(Path binary) {
    /** Every server that the engine knows is set to a closed local port. */
    private static final String CONFIG = """
            [General]
            LanguageEx="US"
            Record=false
            [Network]
            MasterServerSignUp=false
            EnableAutomaticUpdate=false
            EnableUPnP=false
            ServerAddress="http://127.0.0.1:9"
            UpdateServerAddress="http://127.0.0.1:9"
            PuncherAddress="127.0.0.1:9"
            """;

    /** The engine ends a match that has no player, and paces one that is not told to hurry. */
    private static final String HURRY = """

            func Initialize() {
              CreateScriptPlayer("host", 0, 0, CSPF_NoEliminationCheck | CSPF_NoScenarioInit);
              SetGameSpeed(1000);
              return _inherited();
            }
            """;

    /** A whole process: how long it took, and what it printed. */
    record Run(double seconds, String output) {}

    Run run(String script, List<String> packs) throws IOException, InterruptedException {
        try (ScratchFolder scratch = ScratchFolder.create("perf")) {
            Path home = scratch.path();
            furnish(home, script, packs);
            ProcessBuilder command = new ProcessBuilder(commandLine(home))
                    .directory(home.toFile())
                    .redirectErrorStream(true);
            command.environment().put("HOME", home.toString());
            long start = System.nanoTime();
            Process process = command.start();
            StringBuilder output = new StringBuilder();
            try (BufferedReader lines = process.inputReader(ISO_8859_1);
                    Writer console = process.outputWriter(ISO_8859_1)) {
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    output.append(line).append('\n');
                    if (line.endsWith("Game started.")) {
                        console.append("/fast 500\n").flush();
                    } else if (line.endsWith(" END")) {
                        return new Run((System.nanoTime() - start) / 1e9, output.toString());
                    }
                }
            } finally {
                process.destroyForcibly().waitFor();
            }
            throw new IOException("the engine did not finish the match:\n" + output);
        }
    }

    /** The engine must not run as root, so for root it runs as nobody. */
    private static List<String> commandLine(Path home) throws IOException {
        List<String> words = new ArrayList<>();
        if (System.getProperty("user.name").equals("root")) {
            UserPrincipal nobody =
                    home.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody");
            Files.setOwner(home, nobody);
            Files.setOwner(home.resolve("config"), nobody);
            words.addAll(List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups"));
        }
        words.addAll(List.of(home.resolve("clonk").toString(), "/config:config", "/nonetwork", "Match.c4s"));
        return words;
    }

    private void furnish(Path home, String script, List<String> packs) throws IOException {
        Files.copy(binary, home.resolve("clonk"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.writeString(home.resolve("config"), CONFIG);
        for (String group : List.of("System.c4g", "Graphics.c4g", "Material.c4g")) {
            Files.createSymbolicLink(
                    home.resolve(group), binary.resolveSibling(group).toRealPath());
        }
        StringBuilder definitions = new StringBuilder();
        for (int i = 0; i < packs.size(); i++) {
            Files.createSymbolicLink(
                    home.resolve(packs.get(i)),
                    Path.of(System.getenv("CLONK_CONTENT"), packs.get(i)).toRealPath());
            definitions
                    .append("Definition")
                    .append(i + 1)
                    .append('=')
                    .append(packs.get(i))
                    .append('\n');
        }
        definitions.append("Definition").append(packs.size() + 1).append("=Base.c4d\n");
        try (Stream<Path> folders = Files.list(Workload.BASE_DEFINITIONS)) {
            for (Path folder : folders.toList()) {
                Path copy = Files.createDirectories(home.resolve("Base.c4d").resolve(folder.getFileName()));
                Files.copy(folder.resolve("DefCore.txt"), copy.resolve("DefCore.txt"));
                // The engine refuses a definition without a picture.
                ImageIO.write(
                        new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB),
                        "png",
                        copy.resolve("Graphics.png").toFile());
            }
        }
        Path scenario = Files.createDirectory(home.resolve("Match.c4s"));
        Files.writeString(scenario.resolve("Script.c"), script + HURRY);
        Files.writeString(
                scenario.resolve("Scenario.txt"),
                "[Head]\nTitle=Match\nVersion=4,9,8\n[Definitions]\n" + definitions + """
                [Landscape]
                MapWidth=100,0,64,250
                MapHeight=100,0,40,250
                Amplitude=0,0,0,100
                Random=0,0,0,100
                [Weather]
                Wind=0,0,0,0
                """);
    }
}
