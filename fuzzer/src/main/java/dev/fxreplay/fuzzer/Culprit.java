package dev.fxreplay.fuzzer;

import org.jspecify.annotations.Nullable;

/** Who is to blame for a violation, where in the script, and for which mistake. */
record Culprit(@Nullable Spell spell, @Nullable String effect, int site, Mend mend) {}
