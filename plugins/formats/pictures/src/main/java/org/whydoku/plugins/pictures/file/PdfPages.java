package org.whydoku.plugins.pictures.file;

import java.awt.image.BufferedImage;
import java.io.IOException;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.whydoku.api.grid.InvalidPuzzleException;

/** The pages of a PDF file, each drawn when it is asked for. */
final class PdfPages implements Pages {

    private static final int LONG_SIDE = 2200;

    private final PDDocument document;
    private final PDFRenderer renderer;

    private PdfPages(PDDocument document) {
        this.document = document;
        renderer = new PDFRenderer(document);
        renderer.setSubsamplingAllowed(true);
    }

    static Pages open(byte[] content) throws IOException {
        PDDocument document;
        try {
            document = Loader.loadPDF(content);
        } catch (InvalidPasswordException | NoClassDefFoundError locked) {
            throw new InvalidPuzzleException("this PDF file needs a password; take a screenshot of the puzzle");
        } catch (IOException | RuntimeException e) {
            throw new InvalidPuzzleException("this PDF file is cut off or damaged; save or send it again");
        }
        int pages = document.getNumberOfPages();
        if (pages > MOST) {
            document.close();
        }
        Pages.checkCount(FileKind.PDF, pages);
        return new PdfPages(document);
    }

    @Override
    public int count() {
        return document.getNumberOfPages();
    }

    @Override
    public BufferedImage image(int page) {
        try {
            PDRectangle box = document.getPage(page).getCropBox();
            return renderer.renderImage(page, LONG_SIDE / Math.max(box.getWidth(), box.getHeight()));
        } catch (IOException | RuntimeException e) {
            throw new InvalidPuzzleException("this page of the PDF file is damaged; take a screenshot of the puzzle");
        }
    }

    @Override
    public void close() throws IOException {
        document.close();
    }
}
