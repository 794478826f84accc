package dev.fxreplay.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;

/**
 * An option that is declared in code. Those of {@code run} are, because the first annotations that a JVM reads take a
 * fifth of a short run.
 */
final class CodedOption<T> {
    final OptionSpec spec;

    CodedOption(String name, String label, Class<T> type, String description) {
        spec = OptionSpec.builder(name)
                .paramLabel(label)
                .type(type)
                .description(description)
                .build();
    }

    /** Null if the option was not given. */
    @Nullable
    T value() {
        return spec.getValue();
    }

    boolean isGiven() {
        return value() != null;
    }
}
