package org.whydoku.app.web.view;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Candidate;

/** A {@link Picture}, with its candidates unpacked. */
public record PictureView(
        List<TonedHouse> houses,
        List<TonedCell> cells,
        List<TonedCandidate> candidates,
        List<Spot> placements,
        List<Spot> eliminations,
        List<ArrowView> arrows,
        List<int[]> outlines,
        List<Label> legend) {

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

    static PictureView of(Picture picture) {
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
                entries(picture.legend(), Label::new));
    }

    private static <K, T> List<T> entries(Map<K, String> map, BiFunction<K, String, T> entry) {
        return map.entrySet().stream()
                .map(each -> entry.apply(each.getKey(), each.getValue()))
                .toList();
    }
}
