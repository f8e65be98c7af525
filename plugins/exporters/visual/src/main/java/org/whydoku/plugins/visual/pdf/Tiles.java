package org.whydoku.plugins.visual.pdf;

import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.whydoku.api.scene.Scene;
import org.whydoku.api.scene.Scene.KeyEntry;
import org.whydoku.plugins.visual.draw.Column;
import org.whydoku.plugins.visual.draw.Lettering;
import org.whydoku.plugins.visual.draw.Strip;

/** Sets boards in rows and columns, page after page, each with a caption above it and its rules below. */
final class Tiles {
    private static final double GAP = 22;
    /** Where the words would leave a board less than this share of its place, it gets a page of its own. */
    private static final double LEAST_SHARE = 0.66;

    /** The scene is made only when it is drawn. {@code words} are the setter's. */
    record Tile(String caption, Supplier<Scene> scene, List<KeyEntry> rules, String words) {}

    private final Pages pages;
    private final Lettering caption;
    private final Lettering small;
    private final int columns;
    private final int perPage;

    Tiles(Pages pages, double typeSize, int columns, int perPage) {
        this.pages = pages;
        this.columns = columns;
        this.perPage = perPage;
        caption = Lettering.plain(typeSize);
        small = Lettering.plain(typeSize * 0.86);
    }

    /** Returns the number of columns that gives the largest boards. */
    static int columnsFor(int perPage, Pages pages) {
        return IntStream.rangeClosed(1, perPage)
                .boxed()
                .max(Comparator.comparingDouble(columns -> Math.min(
                        pages.width() / columns, 0.92 * pages.height() / Math.ceil(perPage / (double) columns))))
                .orElse(1);
    }

    /** {@code newPage} turns the page and heads it. It is run at least once. */
    void layOut(List<Tile> tiles, Runnable newPage) {
        int from = 0;
        do {
            newPage.run();
            double height = (pages.bottom() - pages.top() + GAP) / Math.ceil(perPage / (double) columns) - GAP;
            double width = (pages.width() + GAP) / columns - GAP;
            double side = Math.min(width, height);
            int to = from;
            for (; to < tiles.size() && to - from < perPage; to++) {
                double fitting = sideOf(tiles.get(to), width, height);
                if (fitting < LEAST_SHARE * Math.min(width, height)) {
                    break;
                }
                side = Math.min(side, fitting);
            }
            boolean cutShort = to < tiles.size() && to - from < perPage;
            if (cutShort && to - from <= 1) {
                alone(tiles.get(from));
                to = from + 1;
            } else {
                page(tiles.subList(from, to), width, height, side);
            }
            from = to;
        } while (from < tiles.size());
    }

    private void page(List<Tile> tiles, double width, double height, double side) {
        double top = pages.top();
        for (int index = 0; index < tiles.size(); index++) {
            Tile tile = tiles.get(index);
            // Words keep to the width of their board, unless they are too many for that.
            double used = side + wordsHeight(tile, side) <= height + 0.01 ? side : width;
            double left = pages.left() + (index % columns) * (width + GAP) + (width - used) / 2;
            int row = index / columns;
            Column column = new Strip(pages.canvas(), pages.typeface(), left, used);
            column.moveTo(top + row * (height + GAP));
            draw(tile, column, side);
        }
    }

    private void alone(Tile tile) {
        double room = pages.bottom() - pages.top();
        double side = Math.min(pages.width(), Math.max(room - wordsHeight(tile, pages.width()) - GAP, 0.55 * room));
        draw(tile, pages, side);
    }

    private double sideOf(Tile tile, double width, double height) {
        double side = Math.min(width, height - wordsHeight(tile, width));
        double narrow = side <= 0 ? 0 : height - wordsHeight(tile, side * 0.94);
        return narrow >= side * 0.94 ? Math.min(side, narrow) : side;
    }

    private double wordsHeight(Tile tile, double width) {
        return Strip.height(pages.typeface(), width, column -> {
            above(tile, column);
            below(tile, column);
        });
    }

    private void draw(Tile tile, Column column, double side) {
        above(tile, column);
        column.reserve(side);
        column.canvas().scene(tile.scene().get(), (column.left() + column.right() - side) / 2, column.top(), side);
        column.moveTo(column.top() + side);
        below(tile, column);
    }

    private void above(Tile tile, Column column) {
        column.item("", 0, tile.caption(), caption);
        column.moveTo(column.top() + caption.size() * 0.2);
    }

    private void below(Tile tile, Column column) {
        column.moveTo(column.top() + (tile.rules().isEmpty() && tile.words().isBlank() ? 0 : small.size() * 0.5));
        column.list(tile.rules(), small);
        column.item("", 0, tile.words(), small);
    }
}
