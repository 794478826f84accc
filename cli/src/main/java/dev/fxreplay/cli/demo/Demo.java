package dev.fxreplay.cli.demo;

import java.io.IOException;

/** One demo, by the name that {@code fxreplay demo} knows it under. */
record Demo(String name, Story story) {
    interface Story {
        void tell(Stage stage) throws IOException, InterruptedException;
    }
}
