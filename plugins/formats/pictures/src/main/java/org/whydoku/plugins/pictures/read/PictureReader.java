package org.whydoku.plugins.pictures.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.pictures.grid.Corners;
import org.whydoku.plugins.pictures.grid.GridFinder;
import org.whydoku.plugins.pictures.grid.Mesh;
import org.whydoku.plugins.pictures.image.Picture;
import org.whydoku.plugins.pictures.image.Point;
import org.whydoku.plugins.pictures.image.Quad;

/** Decides which of the grids in a picture are its puzzles, among keypads, crosswords and yesterday's solutions. */
public final class PictureReader {
    /** A grid narrower than this share of the widest puzzle is beside the point, unless it is read without a doubt. */
    private static final double MINOR = 0.7;

    private static final int MOST_UNSOUND = 16;

    private final Picture picture;
    private final Input input;
    private final Map<Mesh, Reading> readings = new LinkedHashMap<>();

    public PictureReader(Picture picture, Input input) {
        this.picture = picture;
        this.input = input;
    }

    /** Reads the grid between four corners. */
    public Reading read(Quad outline) {
        return read(Corners.mesh(picture, outline));
    }

    /** Returns the puzzles in reading order, minor ones last; or else why the likeliest grid is none; or nothing. */
    public List<Reading> readAll() {
        GridFinder finder = new GridFinder(picture);
        List<Reading> chosen = new ArrayList<>();
        while (!isDone(chosen) && finder.lookFurther()) {
            for (Mesh mesh : finder.grids()) {
                if (!readings.containsKey(mesh)
                        && isFree(mesh, chosen)
                        && readings.size() - chosen.size() < MOST_UNSOUND) {
                    readings.put(mesh, read(mesh));
                    choose(chosen, Reading::sound);
                }
            }
        }
        choose(chosen, reading -> reading.position() != null);
        if (chosen.isEmpty()) {
            return readings.values().stream()
                    .filter(PictureReader::isPlainlyAGrid)
                    .max(Comparator.comparingDouble(PictureReader::width))
                    .stream()
                    .toList();
        }
        Reading widest = chosen.stream()
                .max(Comparator.comparingDouble(PictureReader::width))
                .orElseThrow();
        // On a sheet, a puzzle that cannot be read must not just go missing.
        choose(chosen, reading -> isLike(reading, widest));
        List<Reading> ordered = inReadingOrder(
                chosen, reading -> isMajor(reading, widest), widest.view().mesh());
        ordered.addAll(inReadingOrder(
                chosen,
                reading -> !isMajor(reading, widest) && isCleanPuzzle(reading),
                widest.view().mesh()));
        return ordered;
    }

    private Reading read(Mesh mesh) {
        return GridReader.read(new GridView(picture, mesh), input);
    }

    /** A sound puzzle ends the search, unless a much wider grid is still unexplained. */
    private boolean isDone(List<Reading> chosen) {
        double widest = chosen.stream().mapToDouble(PictureReader::width).max().orElse(0);
        return widest > 0
                && readings.values().stream()
                        .noneMatch(reading -> MINOR * width(reading) > widest
                                && isFree(reading.view().mesh(), chosen));
    }

    private void choose(List<Reading> chosen, Predicate<Reading> test) {
        for (Reading reading : readings.values()) {
            if (test.test(reading) && isFree(reading.view().mesh(), chosen)) {
                chosen.add(reading);
            }
        }
    }

    /** Keypads, cloth and print make small lattices, of which the user need not hear. */
    private static boolean isPlainlyAGrid(Reading reading) {
        return reading.view().size() >= (reading.view().mesh().isLevel() ? 6 : 9);
    }

    private static boolean isFree(Mesh mesh, List<Reading> chosen) {
        return chosen.stream().noneMatch(reading -> reading.view().mesh().overlaps(mesh));
    }

    private static boolean isLike(Reading reading, Reading other) {
        return reading.view().size() == other.view().size() && Math.abs(width(reading) / width(other) - 1) < 0.1;
    }

    /** What is left of a neighbouring puzzle at the picture's edge is not one that the user is after. */
    private static boolean isMajor(Reading reading, Reading widest) {
        return reading.equals(widest)
                || (width(reading) > MINOR * width(widest) && (reading.sound() || isLike(reading, widest)));
    }

    private static boolean isCleanPuzzle(Reading reading) {
        Position position = reading.position();
        return position != null
                && reading.remarks().warnings().isEmpty()
                && position.clueCount() < position.geometry().cellCount();
    }

    /** Goes by the way up that one grid has, since the picture may lie on its side. */
    private static List<Reading> inReadingOrder(List<Reading> all, Predicate<Reading> test, Mesh upright) {
        Point right = upright.outline().b().minus(upright.outline().a());
        Point down = upright.outline().d().minus(upright.outline().a());
        List<Reading> left = new ArrayList<>(all.stream().filter(test).toList());
        left.sort(Comparator.comparingDouble(reading -> right.cross(middle(reading))));
        List<Reading> ordered = new ArrayList<>();
        while (!left.isEmpty()) {
            Reading first = left.get(0);
            List<Reading> row = left.stream()
                    .filter(reading ->
                            right.cross(middle(reading).minus(middle(first))) <= right.length() * width(first) / 2)
                    .sorted(Comparator.comparingDouble(
                            reading -> middle(reading).cross(down)))
                    .toList();
            ordered.addAll(row);
            left.removeAll(row);
        }
        return ordered;
    }

    private static Point middle(Reading reading) {
        return reading.view().mesh().outline().middle();
    }

    private static double width(Reading reading) {
        return reading.view().mesh().outline().side();
    }
}
