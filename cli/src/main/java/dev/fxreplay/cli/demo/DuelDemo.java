package dev.fxreplay.cli.demo;

import static dev.fxreplay.cli.Subcommand.FAILED;
import static dev.fxreplay.cli.Subcommand.OK;

import java.io.IOException;
import java.nio.file.Path;

/** Records a battle, changes a spell, and finds the change. */
final class DuelDemo {
    private DuelDemo() {}

    static void tell(Stage stage) throws IOException {
        stage.copy("duel", "Knight.c4d/DefCore.txt", "spells.c", "duel.match");
        Path journal = stage.path("duel");

        stage.say("Two knights fight with rage, poison, fire and a shield. Record it in a journal.");
        stage.run(
                OK,
                "run",
                stage.path("Knight.c4d"),
                stage.path("spells.c"),
                "--match",
                stage.path("duel.match"),
                "--record",
                journal);

        stage.say("Replay the inputs, and compare every event.");
        stage.run(OK, "verify", journal);

        stage.say("Now somebody weakens the shield.");
        stage.edit("spells.c", "return change / 2;", "return change * 2 / 3;");

        stage.say("The recording alone tells where the match now goes another way.");
        stage.run(FAILED, "verify", journal);
    }
}
