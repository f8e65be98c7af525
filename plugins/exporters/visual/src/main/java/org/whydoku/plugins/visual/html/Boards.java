package org.whydoku.plugins.visual.html;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.export.Picture;
import org.whydoku.api.export.Report;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.visual.draw.BoardPainter;
import org.whydoku.plugins.visual.image.SvgCanvas;

/**
 * The drawings of one trace. Each picture is defined once, as the layers {@code ID-shade}, {@code ID-bands} and {@code ID-marks}; the
 * script lays them under the live board, and print shows them under still ones.
 */
final class Boards {
    private final Report report;
    private final String prefix;
    private final BoardPainter painter;
    private final StringBuilder layers = new StringBuilder();

    Boards(Report report, String prefix) {
        this.report = report;
        this.prefix = prefix;
        painter = new BoardPainter(report.start().geometry(), true);
        SvgCanvas grid = new SvgCanvas();
        painter.grid(grid);
        define(prefix + "-grid", grid);
    }

    void define(String id, Picture picture) {
        SvgCanvas shade = new SvgCanvas();
        painter.pictures().shade(shade, picture);
        define(id + "-shade", shade);
        SvgCanvas bands = new SvgCanvas();
        painter.pictures().band(bands, picture);
        define(id + "-bands", bands);
        SvgCanvas marks = new SvgCanvas();
        painter.pictures().mark(marks, picture);
        define(id + "-marks", marks);
    }

    /** Returns every layer that was defined. */
    String definitions() {
        return "<svg class=\"layers\" aria-hidden=\"true\"><defs>" + layers + "</defs></svg>\n";
    }

    /** Returns a board for print and for browsers without scripts. {@code id} names its picture, if it has one. */
    String still(Position position, boolean candidates, String id, String label) {
        SvgCanvas digits = new SvgCanvas();
        painter.digits(digits, position, candidates);
        String kind = position.geometry().size() > 10 ? "still large" : "still";
        return svg(
                kind,
                label,
                use(id + "-shade") + use(id + "-bands") + use(id + "-marks") + use(prefix + "-grid") + digits.markup());
    }

    /** Returns a board with all that each cell ever shows, each with the span of places in the trace where it does. */
    String live(String label) {
        List<Position> positions = new ArrayList<>(List.of(report.start()));
        report.steps().forEach(step -> positions.add(step.before()));
        positions.add(report.end());
        StringBuilder cells = new StringBuilder();
        for (int cell = 0; cell < report.start().geometry().cellCount(); cell++) {
            int from = 0;
            for (int to = 1; to <= positions.size(); to++) {
                if (to == positions.size() || differ(positions.get(from), positions.get(to), cell)) {
                    SvgCanvas content = new SvgCanvas();
                    painter.cell(content, positions.get(from), cell);
                    cells.append("<g data-span=\"" + from + " " + to + "\">" + content.markup() + "</g>");
                    from = to;
                }
            }
        }
        return svg("live", label, "<g class=\"picture\"></g>" + use(prefix + "-grid") + cells);
    }

    private static boolean differ(Position first, Position second, int cell) {
        return first.value(cell) != second.value(cell) || first.candidates(cell) != second.candidates(cell);
    }

    private void define(String id, SvgCanvas layer) {
        String markup = layer.markup();
        layers.append(markup.isEmpty() ? "" : "<g id=\"" + id + "\">" + markup + "</g>\n");
    }

    private String svg(String kind, String label, String content) {
        return "<svg class=\"" + kind + "\" role=\"img\" aria-label=\"" + SvgCanvas.escape(label) + "\" "
                + SvgCanvas.viewBox(painter.bounds()) + " " + SvgCanvas.INHERITED + ">" + content + "</svg>\n";
    }

    private static String use(String id) {
        return "<use href=\"#" + id + "\"/>";
    }
}
