package org.whydoku.toolkit.fish;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Places;

/**
 * The places that an argument about a single digit could remove. A place that some template uses is safe from all such
 * arguments, and most places are, so this spares fish, turbots and colouring nearly all their work.
 */
public final class OneDigitTargets {
    /** A place that needs more is left to the techniques, which keeps this cheap enough not to be charged. */
    private static final int CHOICES_PER_ROW = 4;

    private final Board board;
    private final TemplateSearch templates;
    private final TemplateSpace space;
    private final CellSet[] lastPlaces;
    private final CellSet[] targets;
    private int digits;
    private long revision = Long.MIN_VALUE;

    private OneDigitTargets(Board board) {
        this.board = board;
        Geometry geometry = board.geometry();
        templates = new TemplateSearch(geometry);
        space = new TemplateSpace(geometry);
        lastPlaces = CellSet.array(geometry, geometry.size() + 1);
        targets = CellSet.array(geometry, geometry.size() + 1);
    }

    /** Returns the board's one index, brought up to date. */
    public static OneDigitTargets on(Board board) {
        OneDigitTargets index = board.shared(OneDigitTargets.class, OneDigitTargets::new);
        if (index.revision != board.revision()) {
            index.refresh();
        }
        return index;
    }

    /** Returns the digit's places for which a short search finds no template. Do not change the set. */
    public CellSet of(int digit) {
        return targets[digit];
    }

    /** Returns the {@link Digits} that have such places. */
    public int digits() {
        return digits;
    }

    private void refresh() {
        Places places = Places.on(board);
        digits = 0;
        for (int digit = 1; digit < targets.length; digit++) {
            if (!places.of(digit).sameAs(lastPlaces[digit])) {
                lastPlaces[digit].set(places.of(digit));
                read(digit);
            }
            digits |= targets[digit].isEmpty() ? 0 : Digits.of(digit);
        }
        revision = board.revision();
    }

    private void read(int digit) {
        Geometry geometry = board.geometry();
        int maxChoices = CHOICES_PER_ROW * geometry.size();
        space.read(board, digit);
        templates.forget();
        targets[digit].clear();
        for (int row = 0; row < geometry.size(); row++) {
            for (int rest = space.columns(row) & ~templates.seen(row); rest != 0; rest &= rest - 1) {
                int cell = geometry.cell(row, Integer.numberOfTrailingZeros(rest));
                if (templates.through(cell, space, maxChoices) != TemplateSearch.Outcome.FOUND) {
                    targets[digit].add(cell);
                }
            }
        }
    }
}
