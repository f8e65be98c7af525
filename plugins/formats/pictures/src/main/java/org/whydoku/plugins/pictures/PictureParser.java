package org.whydoku.plugins.pictures;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.pictures.file.FileKind;
import org.whydoku.plugins.pictures.file.Pages;
import org.whydoku.plugins.pictures.image.Picture;
import org.whydoku.plugins.pictures.image.Point;
import org.whydoku.plugins.pictures.image.Quad;
import org.whydoku.plugins.pictures.read.PictureReader;
import org.whydoku.plugins.pictures.read.Reading;

/** Reports the grids of a file, a page at a time. A grid's ordinal in the file stands for its line. */
final class PictureParser implements Parser {
    private static final String FIRST_FRAME =
            "only the first frame of the animation was read; take a screenshot of any other";
    // A page takes about half a second, and so a long text would look like a hang.
    private static final int MOST_BARE_PAGES = 100;
    private static final int REVIEW_SIDE = 630;
    private static final double LEAST_GRID_SIDE = 32;

    private final Pages pages;
    private final Input input;
    private int page;
    private int grids;
    private int barePages;

    private PictureParser(Pages pages, Input input) {
        this.pages = pages;
        this.input = input;
    }

    static Parser open(FileKind kind, byte[] content, Input input) throws IOException {
        return new PictureParser(Pages.open(kind, content), input);
    }

    @Override
    public boolean advance() throws IOException {
        if (page < pages.count()) {
            int before = grids;
            readPage(page++);
            barePages = grids == before ? barePages + 1 : 0;
        }
        if (page < pages.count() && barePages < MOST_BARE_PAGES) {
            return true;
        }
        if (page < pages.count()) {
            input.refuse(
                    ++grids,
                    "pages " + (page - barePages + 1) + " to " + page
                            + " have no grid, so reading stops; save the pages with puzzles as a file of their own");
        }
        pages.close();
        if (grids == 0) {
            input.refuse(
                    1,
                    "no grid was found in the picture; take it again with the whole grid in view, flat and sharp, or"
                            + " show where its corners are; give them with --read-option corners=X,Y,X,Y,X,Y,X,Y"
                            + (pages.isAnimated() ? "; " + FIRST_FRAME : ""));
        }
        return false;
    }

    private void readPage(int index) throws IOException {
        String place = pages.count() > 1 ? "page " + (index + 1) + ": " : "";
        List<Reading> readings;
        try {
            readings = read(new Picture(pages.image(index)));
        } catch (InvalidPuzzleException e) {
            input.refuse(++grids, place + e.getMessage());
            return;
        }
        for (Reading reading : readings) {
            Position position = reading.position();
            if (position == null) {
                input.refuse(++grids, place + reading.remarks().warnings().get(0));
            } else {
                reading.remarks().warnings().forEach(warning -> input.warn(place + warning));
                if (pages.isAnimated()) {
                    input.warnOnce(FIRST_FRAME);
                }
                input.found(++grids, puzzle(position, reading));
            }
        }
    }

    private List<Reading> read(Picture picture) {
        PictureReader reader = new PictureReader(picture, input);
        String corners = input.option(PictureFormat.CORNERS);
        return corners == null ? reader.readAll() : List.of(reader.read(outline(corners, picture)));
    }

    private static Quad outline(String corners, Picture picture) {
        if (!corners.matches("(\\s*-?[0-9]{1,3}(\\.[0-9]+)?\\s*,){7}\\s*-?[0-9]{1,3}(\\.[0-9]+)?\\s*")) {
            throw new InvalidPuzzleException("the corners must be four pairs X,Y in percent of the picture's width and"
                    + " height, such as 10,5,90,5,90,95,10,95; not '" + corners + "'");
        }
        String[] numbers = corners.split(",", -1);
        List<Point> points = new ArrayList<>();
        for (int index = 0; index < numbers.length; index += 2) {
            points.add(new Point(
                    Double.parseDouble(numbers[index]) * picture.width() / 100,
                    Double.parseDouble(numbers[index + 1]) * picture.height() / 100));
        }
        Quad outline = Quad.of(points);
        if (!outline.isConvex() || outline.side() < LEAST_GRID_SIDE) {
            throw new InvalidPuzzleException("these corners enclose no grid; put one on each corner of its border");
        }
        return outline;
    }

    private Puzzle puzzle(Position position, Reading reading) throws IOException {
        if (!"true".equals(input.option(Puzzle.REVIEW))) {
            return Puzzle.of(position);
        }
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        // Given a plain stream, ImageIO would go through a temporary file.
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(jpeg)) {
            ImageIO.write(reading.view().straightened(REVIEW_SIDE), "jpeg", out);
        }
        return Puzzle.of(position)
                .with(
                        Puzzle.PICTURE,
                        "data:image/jpeg;base64," + Base64.getEncoder().encodeToString(jpeg.toByteArray()))
                .with(Puzzle.DOUBTS, reading.remarks().doubtfulCells());
    }
}
