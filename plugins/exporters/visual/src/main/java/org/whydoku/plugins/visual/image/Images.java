package org.whydoku.plugins.visual.image;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.whydoku.api.export.Report;
import org.whydoku.plugins.visual.draw.BoardPainter;
import org.whydoku.plugins.visual.draw.Canvas;
import org.whydoku.plugins.visual.draw.Column;
import org.whydoku.plugins.visual.draw.Lettering;
import org.whydoku.plugins.visual.draw.Palette;
import org.whydoku.plugins.visual.draw.Typeface;
import org.whydoku.toolkit.export.Choices;

/** Lays out a figure, and writes it as SVG or PNG. */
public final class Images {
    private static final double WIDTH = 1000;
    private static final double MARGIN = 24;
    private static final long MOST_PIXELS = 40_000_000;

    private final Figure figure;
    private final Typeface typeface = new Typeface();
    private final int width;

    public Images(Figure figure, Map<String, String> options) throws IOException {
        this.figure =
                Choices.oneOf(options, "caption", "true", "false").equals("true") ? figure : figure.withoutWords();
        int usual = Math.max(800, 90 * figure.position().geometry().size());
        width = Choices.number(options, "width", usual, 100, 5000);
    }

    public static Images of(List<Report> reports, Map<String, String> options) throws IOException {
        if (reports.size() > 1) {
            throw new IllegalArgumentException("an image shows one puzzle, but there are " + reports.size());
        }
        return new Images(Figure.of(reports.get(0), options), options);
    }

    public void writeSvg(OutputStream out) throws IOException {
        SvgCanvas canvas = new SvgCanvas();
        double height = layOut(canvas, true);
        String title = figure.title().isBlank() ? "Sudoku" : figure.title();
        String svg = "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + width + "\" height=\"" + pixels(height)
                + "\" " + SvgCanvas.viewBox(new Rectangle2D.Double(0, 0, WIDTH, height)) + " " + SvgCanvas.INHERITED
                + " role=\"img\"><title>" + SvgCanvas.escape(title)
                + "</title><rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>" + canvas.markup() + "</svg>\n";
        out.write(svg.getBytes(StandardCharsets.UTF_8));
    }

    public void writePng(OutputStream out) throws IOException {
        int height = pixels(layOut(new SvgCanvas(), false));
        if ((long) width * height > MOST_PIXELS) {
            throw new IllegalArgumentException(
                    "the image would be " + width + " by " + height + " pixels; set a smaller width, or caption=false");
        }
        PixelCanvas canvas = new PixelCanvas(width, height, width / WIDTH, typeface);
        layOut(canvas, false);
        canvas.writePng(out);
    }

    private int pixels(double height) {
        return (int) Math.ceil(height * width / WIDTH);
    }

    /** Returns the height. Where the viewer brings the fonts, any letter can be shown. */
    private double layOut(Canvas canvas, boolean viewerHasFonts) {
        Column column = new Strip(canvas, typeface, viewerHasFonts);
        column.moveTo(MARGIN);
        column.paragraph(figure.title(), Lettering.strong(32, Palette.INK));
        BoardPainter painter = new BoardPainter(figure.position().geometry(), figure.picture() != null);
        double side = WIDTH - 2 * MARGIN;
        painter.paint(
                painter.place(canvas, MARGIN, column.top(), side),
                figure.position(),
                figure.candidates(),
                figure.picture());
        column.moveTo(column.top() + side + MARGIN / 2);
        column.legend(figure.legend(), Lettering.plain(20, Palette.MUTED));
        column.paragraph(figure.heading(), Lettering.strong(27, Palette.INK));
        figure.paragraphs().forEach(text -> column.paragraph(text, Lettering.plain(22, Palette.INK)));
        column.paragraph(figure.footnote(), Lettering.plain(18, Palette.MUTED));
        return column.top() + MARGIN / 2;
    }

    /** A column with no bottom. */
    private static final class Strip extends Column {
        private final Canvas canvas;
        private final boolean viewerHasFonts;

        Strip(Canvas canvas, Typeface typeface, boolean viewerHasFonts) {
            super(typeface);
            this.canvas = canvas;
            this.viewerHasFonts = viewerHasFonts;
        }

        @Override
        public Canvas canvas() {
            return canvas;
        }

        @Override
        protected double left() {
            return MARGIN;
        }

        @Override
        protected double right() {
            return WIDTH - MARGIN;
        }

        @Override
        public void reserve(double height) {}

        @Override
        protected String showable(String text) {
            return viewerHasFonts ? text : super.showable(text);
        }
    }
}
