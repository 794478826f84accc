package dev.fxreplay.cli.demo;

import static dev.fxreplay.cli.Subcommand.FAILED;
import static dev.fxreplay.cli.Subcommand.OK;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One story for each mechanism: record a match, explain a value, change a line, and find the change. */
final class MechanismDemos {
    private static final String HERO = "Hero.c4d/DefCore.txt";
    private static final String SCRIPT = "Script.c";

    private MechanismDemos() {}

    static void launch(Stage home) throws IOException {
        Stage stage = new Stage(home.path("launch"), home.out());
        stage.copy("launch", HERO, SCRIPT, "Spells.datablocks", "volley.match");
        stage.say("One spell, launched twice: its parameters decide how many embers burn, and how hot.");
        Path recording = record(stage, "volley");
        stage.say("Where did the troll's energy go?");
        stage.run(OK, "why", recording, "troll", "energy");
        stage.say("Now somebody changes a substitution.");
        stage.edit("Spells.datablocks", "(## + 1)", "(## + 2)");
        stage.run(FAILED, "verify", recording);
    }

    static void active(Stage home) throws IOException {
        Stage stage = new Stage(home.path("active"), home.out());
        stage.copy("active", HERO, "Hero.c4d/Script.c", SCRIPT, "skirmish.match");
        stage.say("A hero rolls, is slowed, slashes out of a roll, glides, dies and respawns.");
        Path recording = record(stage, "skirmish");
        stage.say("Who put the friction back after the slash?");
        stage.run(OK, "why", recording, "hero", "friction");
        stage.say("Now somebody ends the glide as an interruption.");
        stage.edit(SCRIPT, "> 1000) EndEffect(number, hero, false)", "> 1000) EndEffect(number, hero, true)");
        stage.run(FAILED, "verify", recording);
    }

    static void links(Stage home) throws IOException {
        Stage stage = new Stage(home.path("links"), home.out());
        stage.copy("links", HERO, "Gate.c4d/DefCore.txt", "Gate.c4d/Script.c", SCRIPT, "Vault.links", "vault.match");
        stage.say("Triggers, a counter, a conditional and a timer open a gate, with no script between them.");
        Path recording = record(stage, "vault");
        stage.say("Which chain of links started the timer?");
        stage.run(OK, "why", recording, "delay", "links.runningSince", "--frame", "60");
        stage.say("Now somebody swaps two links, so that the check comes before the gift.");
        String gift = "on EnterPlayer send GiveShinyObjects(5000) to hero";
        String count = "on EnterPlayer send Decrement to visits";
        stage.edit("Vault.links", gift + "\n  " + count, count + "\n  " + gift);
        stage.run(FAILED, "verify", recording);
    }

    static void battle(Stage home) throws IOException {
        Stage stage = new Stage(home.path("battle"), home.out());
        stage.copy("battle", HERO, SCRIPT, "bout.match");
        for (String definition : List.of("Sword.c4d", "Berserk.c4d", "Tiger.c4d")) {
            stage.copy("battle", definition + "/DefCore.txt", definition + "/" + SCRIPT);
        }
        stage.say("A berserker's sword against the way of the tiger.");
        Path recording = record(stage, "bout");
        stage.say("How did the monk lose energy?");
        stage.run(OK, "why", recording, "monk", "energy");
        stage.say("Now somebody changes what a hook returns.");
        stage.edit("Berserk.c4d/Script.c", "return 0;", "return 1;");
        stage.run(FAILED, "verify", recording);
    }

    private static Path record(Stage stage, String match) {
        Path recording = stage.path(match + ".fxr");
        stage.run(OK, "run", stage.path(""), "--match", stage.path(match + ".match"), "--record", recording);
        stage.say("Replay the inputs, and compare every event.");
        stage.run(OK, "verify", recording);
        return recording;
    }
}
