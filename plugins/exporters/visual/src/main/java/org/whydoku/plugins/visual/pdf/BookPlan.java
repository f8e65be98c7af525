package org.whydoku.plugins.visual.pdf;

import java.util.Locale;
import java.util.Map;
import org.whydoku.api.scene.Palette;
import org.whydoku.plugins.visual.Wordings;
import org.whydoku.plugins.visual.draw.Colours;
import org.whydoku.toolkit.export.Choices;

/**
 * What the options ask of sheets or a book.
 *
 * @param perPage 0 for as many as suit the paper
 */
record BookPlan(
        String title,
        String subtitle,
        String author,
        Locale locale,
        Paper paper,
        Palette palette,
        int perPage,
        boolean titlePage,
        boolean chapters,
        boolean largePrint,
        boolean hints,
        boolean answers) {
    private static final double BOOK_GUTTER = 6 * Paper.MM;

    /** The option {@code layout=book} only changes the defaults of the others. */
    static BookPlan of(Map<String, String> options) {
        boolean book = Choices.oneOf(options, "layout", "sheets", "book").equals("book");
        String subtitle = options.getOrDefault("subtitle", "");
        String author = options.getOrDefault("author", "");
        return new BookPlan(
                options.getOrDefault("title", "Sudoku"),
                subtitle,
                author,
                Wordings.locale(options),
                Paper.of(options, book ? BOOK_GUTTER : 0),
                Colours.of(options),
                options.containsKey("per-page") ? Choices.number(options, "per-page", 4, 1, 6) : 0,
                Choices.flag(options, "title-page", book || !(subtitle + author).isBlank()),
                Choices.flag(options, "chapters", book),
                Choices.flag(options, "large-print", false),
                Choices.flag(options, "hints", false),
                Choices.flag(options, "answers", true));
    }

    /** Returns the size of the captions, in points. */
    double typeSize() {
        return largePrint ? 18.7 : 9.5;
    }

    /** Two boards on a narrow page leave the totals of cages too small to read. */
    int puzzlesOnAPage(int largestSize, boolean hasCages) {
        if (perPage > 0) {
            return perPage;
        }
        boolean wide = paper.textWidth() > 450;
        if (largePrint || largestSize > 12) {
            return 1;
        }
        return wide ? 4 : paper.height() > 550 && !hasCages ? 2 : 1;
    }

    int answersAcross(int largestSize) {
        double least = (largestSize > 12 ? 230 : 150) * (largePrint ? 1.5 : 1);
        return Math.max(1, (int) ((paper.textWidth() + 10) / least));
    }
}
