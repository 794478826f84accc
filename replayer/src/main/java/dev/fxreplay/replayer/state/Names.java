package dev.fxreplay.replayer.state;

/** What to call objects in text. */
public interface Names {
    /** For when nothing but numbers is known. */
    Names NUMBERS = object -> object == 0 ? "world" : "#" + object;

    /** Such as {@code hero#1}, {@code ROCK#7} for an object with no name, or {@code world} for 0. */
    String label(int object);
}
