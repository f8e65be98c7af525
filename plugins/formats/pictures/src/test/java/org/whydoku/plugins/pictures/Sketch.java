package org.whydoku.plugins.pictures;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.pictures.training.Shapes;

/** Draws a position as an app or a newspaper might. Its fields are the style. */
public final class Sketch {
    private static final Font EVERYWHERE = fontOfPdfBox();

    public Font font = EVERYWHERE;
    public Color paper = Color.WHITE;
    public Color clue = Color.BLACK;
    public Color placed = new Color(0x2a66d9);
    public Color mark = Color.GRAY;
    public Color thinLine = Color.LIGHT_GRAY;
    public Color thickLine = Color.BLACK;
    public IntFunction<Color> ground = cell -> paper;
    public IntUnaryOperator marks = cell -> 0;
    public IntFunction<String> symbol = digit -> String.valueOf(Digits.symbol(digit));
    public double pitch = 56;
    public double digitHeight = 0.55;
    public double markHeight = 0.19;
    public double thinWidth = 0.02;
    public double thickWidth = 0.055;
    public boolean border = true;
    public boolean marksInTheMiddle;
    /** Writes the placed digits, if there is one. */
    public RandomGenerator hand;
    /** Each cell's cage, if there are any, and the totals by cage. */
    public int[] cages;

    public int[] totals;
    public double cageInset = 0.09;
    public boolean outlines = true;

    public static Sketch dark() {
        Sketch sketch = new Sketch();
        sketch.paper = new Color(0x1e2027);
        sketch.clue = new Color(0xe6e6e6);
        sketch.placed = new Color(0x69a2ff);
        sketch.mark = new Color(0x9a9a9a);
        sketch.thinLine = new Color(0x3c404a);
        sketch.thickLine = new Color(0xaab0bb);
        return sketch;
    }

    public Sketch withCagesOf(Position killer) {
        List<Clue> clues = killer.geometry().clues();
        cages = new int[killer.geometry().cellCount()];
        totals = clues.stream().mapToInt(cage -> cage.number("sum")).toArray();
        for (int cage = 0; cage < totals.length; cage++) {
            for (int cell : clues.get(cage).cells()) {
                cages[cell] = cage;
            }
        }
        digitHeight = 0.48;
        return this;
    }

    public BufferedImage blank(double columns, double rows) {
        BufferedImage page =
                new BufferedImage((int) (columns * pitch), (int) (rows * pitch), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = page.createGraphics();
        pen.setColor(paper);
        pen.fillRect(0, 0, page.getWidth(), page.getHeight());
        return page;
    }

    /** Returns the grid with a margin of one cell. */
    public BufferedImage alone(Position position) {
        int side = position.geometry().size() + 2;
        return draw(blank(side, side), position, 1, 1);
    }

    /** Returns the grid under a heading, with a keypad beside it. */
    public BufferedImage inAnApp(Position position) {
        int size = position.geometry().size();
        BufferedImage page = draw(blank(size + 6, size + 2.5), position, 0.4, 1.7);
        Graphics2D pen = pen(page, 0, 0);
        pen.setColor(clue);
        write(pen, "Medium   12:34   Mistakes 1/3", 4, 0.8, 0.35);
        for (int key = 0; key < 16; key++) {
            Rectangle2D box = new Rectangle2D.Double(size + 1 + key % 4 * 1.15, 1.7 + (key >> 2) * 1.15, 1.05, 1.05);
            pen.setColor(thinLine);
            pen.fill(box);
            pen.setColor(placed);
            write(pen, key < 9 ? String.valueOf(key + 1) : "x", box.getCenterX(), box.getCenterY(), 0.5);
        }
        return page;
    }

    /** Returns the grid among columns of print. */
    public BufferedImage inANewspaper(Position position) {
        int side = position.geometry().size() + 5;
        BufferedImage page = blank(side, side);
        Graphics2D pen = pen(page, 0, 0);
        pen.setColor(clue);
        for (double y = 0.3; y < side; y += 0.45) {
            write(pen, "Fill in each row, column and box with 1 to 9. ".repeat(4), side / 2.0 + y % 2, y, 0.3);
        }
        pen.setColor(paper);
        pen.fill(new Rectangle2D.Double(2.2, 2.2, side - 4.4, side - 4.4));
        return draw(page, position, 2.5, 2.5);
    }

    /** Draws with the grid's corner this many cells from the page's. */
    public BufferedImage draw(BufferedImage page, Position position, double left, double top) {
        Geometry geometry = position.geometry();
        int size = geometry.size();
        Graphics2D pen = pen(page, left, top);
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            pen.setColor(ground.apply(cell));
            pen.fill(new Rectangle2D.Double(geometry.column(cell), geometry.row(cell), 1, 1));
        }
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            Graphics2D inCell = pen(page, left + geometry.column(cell), top + geometry.row(cell));
            if (cages != null) {
                drawCage(inCell, size, cell);
            }
            drawContent(inCell, position, cell);
        }
        for (boolean thick : new boolean[] {false, true}) {
            pen.setColor(thick ? thickLine : thinLine);
            pen.setStroke(new BasicStroke((float) (thick ? thickWidth : thinWidth)));
            for (int cell = 0; cell < geometry.cellCount(); cell++) {
                int x = geometry.column(cell);
                int y = geometry.row(cell);
                if (x > 0 && thick == (geometry.block(cell) != geometry.block(cell - 1))) {
                    pen.draw(new Line2D.Double(x, y, x, y + 1));
                }
                if (y > 0 && thick == (geometry.block(cell) != geometry.block(cell - size))) {
                    pen.draw(new Line2D.Double(x, y, x + 1, y));
                }
            }
        }
        if (border) {
            pen.draw(new Rectangle2D.Double(0, 0, size, size));
        }
        return page;
    }

    private void drawContent(Graphics2D pen, Position position, int cell) {
        int value = position.value(cell);
        pen.setColor(position.given(cell) != 0 ? clue : value != 0 ? placed : mark);
        if (value != 0 && position.given(cell) == 0 && hand != null) {
            pen.setStroke(new BasicStroke(0.04f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            pen.draw(at(Shapes.penPath(hand, value), hand.nextGaussian(0.5, 0.04), hand.nextGaussian(0.5, 0.04), 0.62));
        } else if (value != 0) {
            write(pen, symbol.apply(value), 0.5, cages == null ? 0.5 : 0.56, digitHeight);
        } else if (marksInTheMiddle && marks.applyAsInt(cell) != 0) {
            String text = Digits.text(marks.applyAsInt(cell));
            write(pen, text, 0.5, 0.5, Math.min(markHeight, 1.0 / text.length()));
        } else {
            for (int digit : Digits.toArray(marks.applyAsInt(cell))) {
                double step = cages == null ? 0.3 : 0.205;
                double y = (cages == null ? 0.5 : 0.58) + step * Math.floorDiv(digit - 4, 3);
                write(
                        pen,
                        symbol.apply(digit),
                        0.5 + step * ((digit - 1) % 3 - 1),
                        y,
                        cages == null ? markHeight : 0.14);
            }
        }
    }

    private void drawCage(Graphics2D pen, int size, int cell) {
        int cage = cages[cell];
        boolean[] open = {
            cell >= size && cages[cell - size] == cage,
            cell % size < size - 1 && cages[cell + 1] == cage,
            cell + size < cages.length && cages[cell + size] == cage,
            cell % size > 0 && cages[cell - 1] == cage
        };
        pen.setColor(clue);
        pen.setStroke(new BasicStroke(
                0.018f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {0.07f, 0.05f}, 0));
        for (int side = 0; side < 4; side++) {
            if (outlines && !open[side]) {
                Line2D line = new Line2D.Double(
                        open[(side + 3) % 4] ? 0 : cageInset,
                        cageInset,
                        open[(side + 1) % 4] ? 1 : 1 - cageInset,
                        cageInset);
                pen.draw(AffineTransform.getQuadrantRotateInstance(side, 0.5, 0.5)
                        .createTransformedShape(line));
            }
        }
        int first = 0;
        while (cages[first] != cage) {
            first++;
        }
        if (first == cell) {
            Shape total = at(Shapes.outlineOf(font, String.valueOf(totals[cage])), 0, 0.15, 0.17);
            double width = total.getBounds2D().getWidth();
            pen.setColor(ground.apply(cell));
            pen.fill(new Rectangle2D.Double(0.03, 0.03, width + 0.08, 0.24));
            pen.setColor(clue);
            pen.translate(0.07 + width / 2, 0);
            pen.fill(total);
            pen.translate(-0.07 - width / 2, 0);
        }
    }

    private void write(Graphics2D pen, String text, double x, double y, double height) {
        pen.fill(at(Shapes.outlineOf(font, text), x, y, height));
    }

    private static Shape at(Shape shape, double x, double y, double height) {
        return new AffineTransform(height, 0, 0, height, x, y).createTransformedShape(shape);
    }

    private Graphics2D pen(BufferedImage page, double left, double top) {
        Graphics2D pen = page.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.scale(pitch, pitch);
        pen.translate(left, top);
        return pen;
    }

    /** A font that is the same on every machine. */
    private static Font fontOfPdfBox() {
        try (InputStream in =
                PDDocument.class.getResourceAsStream("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
            return Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException(e);
        }
    }
}
