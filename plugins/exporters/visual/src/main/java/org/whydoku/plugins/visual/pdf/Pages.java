package org.whydoku.plugins.visual.pdf;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageXYZDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.visual.draw.Canvas;
import org.whydoku.plugins.visual.draw.Column;
import org.whydoku.plugins.visual.draw.Lettering;
import org.whydoku.plugins.visual.draw.Palette;
import org.whydoku.plugins.visual.draw.Typeface;
import org.whydoku.toolkit.export.Choices;

/** A column that runs over numbered pages, and around a diagram at its left. */
final class Pages extends Column implements Closeable {
    static final double MARGIN = 46;

    private final PDDocument document = new PDDocument();
    private final PDDocumentOutline bookmarks = new PDDocumentOutline();
    private final PDRectangle paper;
    private final Typeface typeface;
    private final PDFont font;
    private @Nullable PdfCanvas page;
    private double diagramWidth;
    private double diagramBottom;

    Pages(Typeface typeface, String title, Locale locale, Map<String, String> options) throws IOException {
        super(typeface);
        this.typeface = typeface;
        paper = Choices.oneOf(options, "paper", "a4", "letter").equals("a4") ? PDRectangle.A4 : PDRectangle.LETTER;
        font = PDType0Font.load(document, typeface.font(), true);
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
    protected double left() {
        return MARGIN + (top() < diagramBottom ? diagramWidth : 0);
    }

    @Override
    protected double right() {
        return paper.getWidth() - MARGIN;
    }

    @Override
    public void reserve(double height) {
        if (top() + height > bottom()) {
            turn();
        }
    }

    double width() {
        return paper.getWidth() - 2 * MARGIN;
    }

    double bottom() {
        return paper.getHeight() - MARGIN;
    }

    /** Starts a new page. */
    void turn() {
        try {
            if (page != null) {
                page.close();
            }
            PDPage next = new PDPage(paper);
            document.addPage(next);
            page = new PdfCanvas(document, next, font, typeface);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        String number = Integer.toString(document.getNumberOfPages());
        page.text(number, paper.getWidth() / 2, bottom() + MARGIN / 2, new Lettering(8, Palette.MUTED, false, true));
        diagramBottom = 0;
        moveTo(MARGIN);
    }

    /** Keeps the text to the right of a diagram that starts at the current height. */
    void flowAround(double width, double height) {
        diagramWidth = width;
        diagramBottom = top() + height;
    }

    /** Goes on below the diagram, after a gap. */
    void skip(double gap) {
        moveTo(Math.max(top(), diagramBottom) + gap);
    }

    void bookmark(String title) {
        PDPageXYZDestination here = new PDPageXYZDestination();
        here.setPage(document.getPage(document.getNumberOfPages() - 1));
        here.setTop((int) (paper.getHeight() - top()));
        PDOutlineItem item = new PDOutlineItem();
        item.setTitle(title);
        item.setDestination(here);
        bookmarks.addLast(item);
    }

    void save(OutputStream out) throws IOException {
        Objects.requireNonNull(page).close();
        document.save(out);
    }

    @Override
    public void close() throws IOException {
        document.close();
    }
}
