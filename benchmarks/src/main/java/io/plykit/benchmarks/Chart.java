package io.plykit.benchmarks;

import java.util.List;
import java.util.Locale;

/** Draws size against speed as SVG, with speed on a logarithmic axis. */
final class Chart {
    record Point(String name, double megabytesASecond, double percent) {}

    private static final int LEFT = 64;
    private static final int RIGHT = 690;
    private static final int TOP = 48;
    private static final int BOTTOM = 320;
    private static final int LARGEST_PERCENT = 30;

    private final StringBuilder svg = new StringBuilder();

    private Chart() {}

    static String draw(List<Point> points, long bytes) {
        var chart = new Chart();
        chart.add(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 720 372' font-family='sans-serif' font-size='13'>");
        chart.add("<rect width='720' height='372' rx='8' fill='#fff'/>");
        chart.text(
                LEFT,
                26,
                "start",
                "#111",
                String.format(Locale.ROOT, "Packing %.1f MB of PGN: lower is smaller, right is faster", bytes / 1e6));
        for (int percent = 0; percent <= LARGEST_PERCENT; percent += 5) {
            chart.add("<path d='M%d %.1fH%d' stroke='#e4e4e7'/>", LEFT, y(percent), RIGHT);
            chart.text(LEFT - 8, y(percent) + 4, "end", "#52525b", percent + "%");
        }
        for (String speed : List.of("0.1", "0.3", "1", "3", "10", "30")) {
            chart.text(x(Double.parseDouble(speed)), BOTTOM + 20, "middle", "#52525b", speed);
        }
        chart.text((LEFT + RIGHT) / 2.0, BOTTOM + 40, "middle", "#52525b", "MB a second, whole process");
        for (Point point : points) {
            String colour = point.name.startsWith("plykit") ? "#15803d" : "#52525b";
            chart.add(
                    "<circle cx='%.1f' cy='%.1f' r='6' fill='%s'/>",
                    x(point.megabytesASecond), y(point.percent), colour);
            String label = String.format(Locale.ROOT, "%s: %.1f%%", point.name, point.percent);
            chart.text(x(point.megabytesASecond), y(point.percent) - 12, "middle", colour, label);
        }
        return chart.svg + "</svg>\n";
    }

    private static double x(double speed) {
        return LEFT + (RIGHT - LEFT) * Math.log(speed / 0.1) / Math.log(300);
    }

    private static double y(double percent) {
        return BOTTOM - (BOTTOM - TOP) * percent / LARGEST_PERCENT;
    }

    private void text(double x, double y, String anchor, String colour, String text) {
        add("<text x='%.1f' y='%.1f' text-anchor='%s' fill='%s'>%s</text>", x, y, anchor, colour, text);
    }

    private void add(String pattern, Object... values) {
        svg.append(String.format(Locale.ROOT, pattern, values)).append('\n');
    }
}
