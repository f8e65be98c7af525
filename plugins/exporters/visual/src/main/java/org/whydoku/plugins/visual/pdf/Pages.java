package org.whydoku.plugins.visual.pdf;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageXYZDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.scene.Palette;
import org.whydoku.api.scene.Scene;
import org.whydoku.plugins.visual.draw.Canvas;
import org.whydoku.plugins.visual.draw.Column;
import org.whydoku.plugins.visual.draw.Lettering;
import org.whydoku.plugins.visual.draw.Strip;
import org.whydoku.plugins.visual.draw.Typeface;

/** A column that runs over numbered pages. A paragraph stands beside a diagram or below it, and never both. */
final class Pages extends Column implements Closeable {
    /** How far a paragraph may hang below the diagram that it stands beside. */
    private static final double OVERHANG = 30;
    /** A paragraph up to this height is not split between pages. */
    private static final double KEPT_TOGETHER = 90;

    private static final double LEAST_BESIDE = 170;
    private static final double GAP = 14;

    private final PDDocument document = new PDDocument();
    private final PDDocumentOutline bookmarks = new PDDocumentOutline();
    private final Map<TrueTypeFont, PDFont> fonts = new HashMap<>();
    private final List<PdfCanvas> open = new ArrayList<>();
    private final Paper paper;
    private final Palette palette;
    private @Nullable PdfCanvas page;
    private double folioSize = 8;
    private double indent;
    private double diagramBottom;

    Pages(String title, Locale locale, Paper paper, Palette palette) {
        super(new Typeface());
        this.paper = paper;
        this.palette = palette;
        document.getDocumentInformation().setTitle(title);
        document.getDocumentInformation().setCreator("Whydoku");
        document.getDocumentCatalog().setLanguage(locale.getLanguage());
        document.getDocumentCatalog().setDocumentOutline(bookmarks);
        // Otherwise the time goes into the file, and the same input would not give the same bytes.
        document.setDocumentId(0L);
    }

    @Override
    public Canvas canvas() {
        return Objects.requireNonNull(page);
    }

    @Override
    public double left() {
        return paper.left(number()) + indent;
    }

    @Override
    public double right() {
        return paper.left(number()) + width();
    }

    @Override
    public void reserve(double height) {
        if (top() + height > bottom() && top() > paper.margin()) {
            turn();
        }
    }

    @Override
    protected void begin(DoubleUnaryOperator heightAtWidth) {
        if (indent > 0
                && top() + heightAtWidth.applyAsDouble(width() - indent)
                        > Math.min(diagramBottom + OVERHANG, bottom())) {
            skip(4);
        }
        if (indent == 0) {
            reserve(Math.min(heightAtWidth.applyAsDouble(width()), KEPT_TOGETHER));
        }
    }

    Typeface typeface() {
        return typeface;
    }

    /** Returns the number of the current page. */
    int number() {
        return document.getNumberOfPages();
    }

    double width() {
        return paper.textWidth();
    }

    double height() {
        return paper.height() - 2 * paper.margin();
    }

    double bottom() {
        return paper.height() - paper.margin();
    }

    void setFolioSize(double size) {
        folioSize = size;
    }

    /** Starts a new page. */
    void turn() {
        turnUnnumbered();
        Lettering folio = Lettering.muted(folioSize).inTheMiddle();
        canvas().text(
                        Integer.toString(number()),
                        (left() + right()) / 2,
                        bottom() + (paper.margin() + folioSize) / 2.4,
                        folio);
    }

    void turnUnnumbered() {
        try {
            if (page != null && !open.contains(page)) {
                page.close();
            }
            PDPage next = new PDPage(new PDRectangle((float) paper.width(), (float) paper.height()));
            document.addPage(next);
            page = new PdfCanvas(document, next, this::font, palette, typeface);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        indent = 0;
        diagramBottom = 0;
        moveTo(paper.margin());
    }

    /** Returns the rest of this page, to be written on when later pages are done. */
    Column keepOpen() {
        open.add(Objects.requireNonNull(page));
        Strip rest = new Strip(canvas(), typeface, left(), width());
        rest.moveTo(top());
        return rest;
    }

    /** Draws a board at the left. The text goes on beside it if there is room, and else below. */
    void diagram(Scene scene, double side) {
        skip(0);
        reserve(side);
        boolean beside = width() - side - GAP >= LEAST_BESIDE;
        canvas().scene(scene, left() + (beside ? 0 : (width() - side) / 2), top(), side);
        diagramBottom = top() + side;
        indent = beside ? side + GAP : 0;
        moveTo(beside ? top() + 8 : diagramBottom + 8);
    }

    /** Goes on below the diagram, after a gap. */
    void skip(double gap) {
        moveTo(Math.max(top(), diagramBottom) + (top() > paper.margin() ? gap : 0));
        indent = 0;
    }

    /** Sees to it that this much of what follows stays together, beside the diagram or below it. */
    void keepWithNext(double height) {
        if (indent > 0 && top() + height > diagramBottom) {
            skip(4);
        }
        reserve(height);
    }

    /** Keeps a heading on one page with this much of what follows it. */
    void heading(String text, Lettering lettering, double following) {
        skip(GAP);
        reserve(1.5 * lettering.lineHeight() + following);
        bookmark(text);
        paragraph(text, lettering);
    }

    void bookmark(String title) {
        PDPageXYZDestination here = new PDPageXYZDestination();
        here.setPage(document.getPage(number() - 1));
        here.setTop((int) (paper.height() - top()));
        PDOutlineItem item = new PDOutlineItem();
        item.setTitle(title);
        item.setDestination(here);
        bookmarks.addLast(item);
    }

    void save(OutputStream out) throws IOException {
        if (!open.contains(Objects.requireNonNull(page))) {
            open.add(page);
        }
        for (PdfCanvas canvas : open) {
            canvas.close();
        }
        document.save(out);
    }

    @Override
    public void close() throws IOException {
        document.close();
    }

    private PDFont font(TrueTypeFont font) {
        return fonts.computeIfAbsent(font, unused -> {
            try {
                return PDType0Font.load(document, font, true);
            } catch (IOException damaged) {
                throw new UncheckedIOException(damaged);
            }
        });
    }
}
