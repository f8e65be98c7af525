package org.whydoku.plugins.visual.image;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.whydoku.api.export.Report;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Palette;
import org.whydoku.api.scene.Scene;
import org.whydoku.api.scene.SvgElement;
import org.whydoku.plugins.visual.draw.Colours;
import org.whydoku.plugins.visual.draw.Column;
import org.whydoku.plugins.visual.draw.Lettering;
import org.whydoku.plugins.visual.draw.Strip;
import org.whydoku.plugins.visual.draw.Typeface;
import org.whydoku.toolkit.export.Choices;

/** Lays out a plate, and writes it as SVG or PNG. */
public final class Images {
    private static final double WIDTH = 1000;
    private static final double MARGIN = 24;
    private static final double SIDE = WIDTH - 2 * MARGIN;
    private static final long MOST_PIXELS = 40_000_000;

    private final Plate plate;
    private final Palette palette;
    private final Typeface typeface = new Typeface();
    private final int width;

    public Images(Plate plate, Map<String, String> options) {
        this.plate = Choices.oneOf(options, "caption", "true", "false").equals("true") ? plate : plate.withoutWords();
        palette = Colours.of(options);
        int cells = (int) (plate.scene().bounds().side() / Scene.CELL);
        width = Choices.number(options, "width", Math.max(800, 90 * cells), 100, 5000);
    }

    public static Images of(List<Report> reports, Map<String, String> options) {
        if (reports.size() > 1) {
            throw new IllegalArgumentException("an image shows one puzzle, but there are " + reports.size());
        }
        return new Images(Plate.of(reports.get(0), options), options);
    }

    public void writeSvg(OutputStream out) throws IOException {
        SvgCanvas canvas = new SvgCanvas(palette::hex);
        Column column = new Strip(canvas, typeface, MARGIN, SIDE) {
            /** The viewer brings the fonts, so any letter can be shown. */
            @Override
            protected String showable(String text) {
                return text;
            }
        };
        layOut(column);
        String title = plate.title().isBlank() ? "Sudoku" : plate.title();
        String svg =
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + width + "\" height=\"" + pixels(column.top())
                        + "\" viewBox=\"0 0 " + SvgElement.number(WIDTH) + " " + SvgElement.number(column.top()) + "\" "
                        + SvgCanvas.INHERITED + " role=\"img\"><title>" + SvgCanvas.escape(title)
                        + "</title><rect width=\"100%\" height=\"100%\" fill=\"" + palette.hex(Ink.PAPER) + "\"/>"
                        + canvas.content() + "</svg>\n";
        out.write(svg.getBytes(StandardCharsets.UTF_8));
    }

    public void writePng(OutputStream out) throws IOException {
        int height = pixels(Strip.height(typeface, SIDE, this::layOut));
        if ((long) width * height > MOST_PIXELS) {
            throw new IllegalArgumentException(
                    "the image would be " + width + " by " + height + " pixels; set a smaller width, or caption=false");
        }
        PixelCanvas canvas = new PixelCanvas(width, height, width / WIDTH, palette, typeface);
        layOut(new Strip(canvas, typeface, MARGIN, SIDE));
        canvas.writePng(out);
    }

    private int pixels(double height) {
        return (int) Math.ceil(height * width / WIDTH);
    }

    private void layOut(Column column) {
        column.moveTo(MARGIN);
        column.paragraph(plate.title(), Lettering.strong(32));
        column.canvas().scene(plate.scene(), MARGIN, column.top(), SIDE);
        column.moveTo(column.top() + SIDE + MARGIN / 2);
        column.key(plate.scene().key(), Lettering.muted(20));
        column.paragraph(plate.heading(), Lettering.strong(27));
        plate.paragraphs().forEach(text -> column.paragraph(text, Lettering.plain(22)));
        column.list(plate.rules(), Lettering.plain(20));
        column.paragraph(plate.footnote(), Lettering.muted(18));
        column.moveTo(column.top() + MARGIN / 2);
    }
}
