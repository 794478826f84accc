package dev.fxreplay.perf.commands;

import java.util.Random;

/**
 * The measures of a match of {@code battle.c}.
 *
 * @param actions those of the script, in each frame
 * @param auras idle effects on each hero
 * @param saga the length of a string that is written in each frame
 * @param inputs lines of the match file, on a hundred objects of its own
 */
record Battle(int frames, int heroes, int actions, int auras, int saga, int inputs) {
    private static final int SPAWNED = 100;

    String script(String template) {
        return template.replace(
                "HEROES = 0, ACTIONS = 0, AURAS = 0, LETTERS = 0",
                "HEROES = " + heroes + ", ACTIONS = " + actions + ", AURAS = " + auras + ", LETTERS = " + saga);
    }

    /** A script with which the match diverges in its last frame. */
    String changedScript(String template) {
        return script(template).replace("change * 85", "change * 80");
    }

    String matchFile() {
        StringBuilder text = new StringBuilder("0 spawn bob HERO\n");
        for (int i = 0; i < Math.min(inputs, SPAWNED); i++) {
            text.append("0 spawn hero" + i + " HERO\n0 add hero" + i + " Life 20\n");
        }
        Random random = new Random(1);
        for (long i = 0; i < inputs; i++) {
            String hero = "hero" + random.nextInt(SPAWNED);
            String input = switch (random.nextInt(4)) {
                case 0 -> "add " + hero + " PoisonSpell 140 10";
                case 1 -> "add " + hero + " ShieldSpell 170 20";
                default -> "energy " + hero + " -" + random.nextInt(30);
            };
            text.append(i * frames / inputs + " " + input + "\n");
        }
        return text + (frames + " add bob Ward 200\n") + (frames + " energy bob -7\n");
    }
}
