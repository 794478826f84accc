package dev.fxreplay.fuzzer.report;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Definition;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** An actor for content that has no living definition of its own. */
public final class StandIn {
    private static final List<String> FILES = List.of("DefCore.txt", "ActMap.txt", "Script.c");
    private static final int PICTURE_SIZE = 8;

    private StandIn() {}

    public static boolean isNeededBy(Content content) {
        return content.definitions().stream().noneMatch(each -> (each.category() & Definition.LIVING) != 0);
    }

    /** Writes its definition into that folder, where the findings' recordings can find it, and gives its path. */
    public static Path writeTo(Path folder) throws IOException {
        Path definition = Files.createDirectories(folder.resolve("StandIn.c4d"));
        for (String file : FILES) {
            Files.writeString(definition.resolve(file), Resources.text("StandIn.c4d/" + file));
        }
        // The game refuses a definition without a picture.
        BufferedImage blank = new BufferedImage(PICTURE_SIZE, PICTURE_SIZE, BufferedImage.TYPE_INT_ARGB);
        ImageIO.write(blank, "png", definition.resolve("Graphics.png").toFile());
        return definition;
    }
}
