package org.whydoku.toolkit.fish;

import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Places;

/**
 * The places that a fish could remove. A place that some template uses is safe from every argument about its digit
 * alone, and most places are, so this spares the fish search nearly all its work.
 */
public final class FishTargets {
    private static final int CHOICES_PER_ROW = 20;

    private final Board board;
    private final TemplateSearch templates;
    private final CellSet[] lastPlaces;
    private final CellSet[] targets;
    private final int[] columns;

    private FishTargets(Board board) {
        this.board = board;
        Geometry geometry = board.geometry();
        templates = new TemplateSearch(geometry);
        lastPlaces = CellSet.array(geometry, geometry.size() + 1);
        targets = CellSet.array(geometry, geometry.size() + 1);
        columns = new int[geometry.size()];
    }

    /** Returns the board's one index. */
    public static FishTargets on(Board board) {
        return board.shared(FishTargets.class, FishTargets::new);
    }

    /** Returns the digit's places for which a short search finds no template. Do not change the set. */
    public CellSet of(int digit) {
        CellSet places = Places.on(board).of(digit);
        if (!places.sameAs(lastPlaces[digit])) {
            read(digit, places);
            lastPlaces[digit].set(places);
        }
        return targets[digit];
    }

    private void read(int digit, CellSet places) {
        Geometry geometry = board.geometry();
        for (int row = 0; row < columns.length; row++) {
            columns[row] = board.positions(row, digit);
        }
        int rows = TemplateSearch.rowsOf(columns);
        templates.forget();
        targets[digit].clear();
        for (int cell = places.first(); cell >= 0; cell = places.after(cell)) {
            if ((templates.seen(geometry.row(cell)) & (1 << geometry.column(cell))) == 0
                    && templates.through(cell, columns, rows, CHOICES_PER_ROW * columns.length)
                            != TemplateSearch.Outcome.FOUND) {
                targets[digit].add(cell);
            }
        }
    }
}
