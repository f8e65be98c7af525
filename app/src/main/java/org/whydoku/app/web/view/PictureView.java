package org.whydoku.app.web.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Scene.KeyEntry;
import org.whydoku.api.scene.Shape;
import org.whydoku.engine.scene.StepScenes;

/**
 * A {@link Picture}, with its candidates unpacked, and the shapes that draw it.
 *
 * @param key of a whole step, the entries for its overview and for all its frames; none for a frame
 * @param shown for each cell the digits to draw as candidates, if the picture leaves some out
 * @param held whether the shapes leave the links to the walk
 */
public record PictureView(
        List<TonedHouse> houses,
        List<TonedCell> cells,
        List<TonedCandidate> candidates,
        List<Spot> placements,
        List<Spot> eliminations,
        List<ArrowView> arrows,
        List<int[]> outlines,
        List<Label> legend,
        List<ShapeView> shapes,
        List<ShapeView.KeyView> key,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Integer> shown,
        boolean held) {

    /** A house to shade, by its index in the grid's list. */
    public record TonedHouse(int house, String tone) {}

    /** A cell to shade. */
    public record TonedCell(int cell, String tone) {}

    /** A candidate to colour. */
    public record TonedCandidate(int cell, int digit, String tone) {}

    /** A link of a chain. */
    public record ArrowView(List<Spot> from, List<Spot> to, boolean strong) {}

    /** What a tone means. */
    public record Label(String tone, String label) {}

    /** Lays out a picture that stands alone. */
    public static PictureView of(Picture picture, Position position, Locale locale) {
        return of(picture, position, new StepScenes(position, picture, List.of(), locale));
    }

    static PictureView of(Picture whole, Position position, StepScenes scenes) {
        return of(whole, scenes.overview(), scenes.key(), shown(whole, position.geometry()), scenes.holdsBack());
    }

    static PictureView ofMove(Picture move, List<Shape> shapes) {
        return of(move, shapes, List.of(), null, false);
    }

    private static @Nullable List<Integer> shown(Picture picture, Geometry geometry) {
        List<Integer> masks = IntStream.range(0, geometry.cellCount())
                .mapToObj(cell -> IntStream.rangeClosed(1, geometry.size())
                        .filter(digit -> picture.shows(Candidate.of(cell, digit)))
                        .map(Digits::of)
                        .sum())
                .toList();
        return masks.stream().allMatch(mask -> mask == Digits.all(geometry.size())) ? null : masks;
    }

    private static PictureView of(
            Picture picture, List<Shape> shapes, List<KeyEntry> key, @Nullable List<Integer> shown, boolean held) {
        return new PictureView(
                entries(picture.houses(), TonedHouse::new),
                entries(picture.cells(), TonedCell::new),
                entries(
                        picture.candidates(),
                        (each, tone) -> new TonedCandidate(Candidate.cell(each), Candidate.digit(each), tone)),
                Spot.of(picture.placements()),
                Spot.of(picture.eliminations()),
                picture.arrows().stream()
                        .map(arrow -> new ArrowView(Spot.of(arrow.from()), Spot.of(arrow.to()), arrow.isStrong()))
                        .toList(),
                picture.outlines(),
                entries(picture.legend(), Label::new),
                ShapeView.of(shapes),
                ShapeView.KeyView.of(key),
                shown,
                held);
    }

    private static <K, T> List<T> entries(Map<K, String> map, BiFunction<K, String, T> entry) {
        return map.entrySet().stream()
                .map(each -> entry.apply(each.getKey(), each.getValue()))
                .toList();
    }
}
