package dev.fxreplay.perf;

import java.util.Locale;
import java.util.Map;

/**
 * One workload's times in seconds; NaN where nothing was measured.
 *
 * @param warm by the name of the method in {@link MatchBenchmark}
 */
record Timings(String workload, double engine, double engineEmpty, double cold, Map<String, Double> warm) {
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
                        cell(
                                seconds("recordCompact"),
                                " (%+.0f%%)",
                                100 * (seconds("recordCompact") / seconds("run") - 1)),
                        cell(seconds("runJava"), "", Double.NaN),
                        cell(cold, " (%.1f×)", coldRatio()))
                + " |";
    }

    private static String cell(double seconds, String remark, double figure) {
        if (Double.isNaN(seconds)) {
            return "-";
        }
        return String.format(Locale.ROOT, "%.2f s", seconds)
                + (Double.isNaN(figure) ? "" : String.format(Locale.ROOT, remark, figure));
    }
}
