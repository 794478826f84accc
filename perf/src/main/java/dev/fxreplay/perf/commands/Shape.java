package dev.fxreplay.perf.commands;

import java.io.IOException;
import java.util.Locale;

/** The one respect in which an input grows. */
enum Shape {
    FRAMES(3_000, (inputs, size) -> inputs.battle(new Battle(size, 200, 4, 0, 0, 0))),
    OBJECTS(2_000, (inputs, size) -> inputs.battle(new Battle(100, size, 4, 0, 0, 0))),
    /** In one stack. */
    EFFECTS(200, (inputs, size) -> inputs.battle(new Battle(100, 2, 1, size, 0, 0))),
    /** In the match file. */
    INPUTS(10_000, (inputs, size) -> inputs.battle(new Battle(1_000, 0, 0, 0, 0, size))),
    /** Of a string that is written in every frame, with an array a tenth as long. */
    CHARACTERS(10_000, (inputs, size) -> inputs.battle(new Battle(100, 2, 1, 0, size, 0))),
    /** Each a minute of ten heroes. */
    GOLDENS(50, (inputs, size) -> inputs.goldens(new Battle(2_160, 10, 1, 0, 0, 0), size)),
    COMMITS(8, (inputs, size) -> inputs.history(new Battle(100, 10, 1, 0, 0, 0), size)),
    SPELLS(6, Inputs::spells),
    RUNS(3_000, (inputs, size) -> inputs.spells(10)),
    DEFINITIONS(100, Inputs::spells),
    ASSETS(2_000, Inputs::links),
    /** For a command that takes no input. */
    NOTHING(0, (inputs, size) -> {});

    interface Generator {
        void write(Inputs inputs, int size) throws IOException, InterruptedException;
    }

    final int smallSize;

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas capture nothing.
    final Generator generator;

    Shape(int smallSize, Generator generator) {
        this.smallSize = smallSize;
        this.generator = generator;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
