package dev.fxreplay.perf;

import java.util.Locale;
import java.util.Map;

/**
 * One workload's times in seconds; NaN where nothing was measured.
 *
 * @param warm by the name of the method in {@link MatchBenchmark}
 */
record Timings(String workload, double engine, double engineEmpty, double cold, Map<String, Double> warm) {
    // The two kinds of match in MatchBenchmark.runOrRecordCompact.
    static final String PLAIN = "plain";
    static final String COMPACT = "compact";

    static final String HEADING = """
            | Workload | Engine (empty match) | Warm | Recording in full | Verifying | Compact | In Java | Cold process |
            |---|---|---|---|---|---|---|---|""";

    /** How many times faster than the engine, less the engine's time for an empty match. */
    double warmRatio(String benchmark) {
        return (engine - engineEmpty) / seconds(benchmark);
    }

    double coldRatio() {
        return engine / cold;
    }

    private double seconds(String benchmark) {
        return warm.getOrDefault(benchmark, Double.NaN);
    }

    String row() {
        return String.join(
                        " | ",
                        "| " + workload,
                        cell(engine, " (%.1f s)", engineEmpty),
                        cell(seconds("run"), " (%.1f×)", warmRatio("run")),
                        cell(seconds("recordFull"), " (%.1f×)", warmRatio("recordFull")),
                        cell(seconds("verify"), "", Double.NaN),
                        cell(seconds(COMPACT), " (%+.0f%%)", 100 * (seconds(COMPACT) / seconds(PLAIN) - 1)),
                        cell(seconds("runJava"), "", Double.NaN),
                        cell(cold, " (%.1f×)", coldRatio()))
                + " |";
    }

    private static String cell(double seconds, String remark, double figure) {
        if (Double.isNaN(seconds)) {
            return "-";
        }
        return String.format(Locale.ROOT, seconds < 1 ? "%.3f s" : "%.2f s", seconds)
                + (Double.isNaN(figure) ? "" : String.format(Locale.ROOT, remark, figure));
    }
}
