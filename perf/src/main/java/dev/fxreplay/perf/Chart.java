package dev.fxreplay.perf;

import java.util.List;
import java.util.Locale;

/** The speed ratios as a bar chart in SVG. */
final class Chart {
    private static final List<String> SERIES = List.of("warm, hashing on", "warm, recording in full", "cold process");
    private static final List<String> COLOURS = List.of("#1f6fd6", "#e08a1e", "#8a94a1");
    private static final int LEFT = 90;
    private static final int TOP = 62;
    private static final int BAR = 13;
    private static final int GROUP = 3 * BAR + 12;
    private static final int WIDTH = 720;

    private Chart() {}

    static String of(List<Timings> all) {
        double most = all.stream()
                .flatMap(each -> ratios(each).stream())
                .max(Double::compare)
                .orElse(1.0);
        double scale = (WIDTH - LEFT - 60) / most;
        StringBuilder svg = new StringBuilder(String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">
                <rect width="100%%" height="100%%" fill="#fff"/>
                <text x="12" y="22" font-size="14" font-weight="bold">Times as fast as the native engine</text>
                """, WIDTH, TOP + all.size() * GROUP));
        for (int series = 0; series < SERIES.size(); series++) {
            bar(svg, LEFT + 180 * series, 34, BAR, series, SERIES.get(series));
        }
        for (int row = 0; row < all.size(); row++) {
            int y = TOP + row * GROUP;
            svg.append("<text x=\"12\" y=\"" + (y + 2 * BAR - 3) + "\">"
                    + all.get(row).workload() + "</text>\n");
            List<Double> ratios = ratios(all.get(row));
            for (int series = 0; series < ratios.size(); series++) {
                double ratio = ratios.get(series);
                bar(
                        svg,
                        LEFT,
                        y + series * BAR,
                        (int) (ratio * scale),
                        series,
                        String.format(Locale.ROOT, "%.1f", ratio));
            }
        }
        return svg.append("</svg>\n").toString();
    }

    private static List<Double> ratios(Timings timings) {
        return List.of(timings.warmRatio("run"), timings.warmRatio("recordFull"), timings.coldRatio());
    }

    private static void bar(StringBuilder svg, int x, int y, int width, int series, String label) {
        svg.append(String.format(
                Locale.ROOT, """
                <rect x="%d" y="%d" width="%d" height="%d" fill="%s"/><text x="%d" y="%d">%s</text>
                """, x, y, width, BAR - 1, COLOURS.get(series), x + width + 5, y + BAR - 3, label));
    }
}
