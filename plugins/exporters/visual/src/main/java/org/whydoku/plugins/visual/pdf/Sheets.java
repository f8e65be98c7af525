package org.whydoku.plugins.visual.pdf;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.plugins.visual.Wordings;
import org.whydoku.plugins.visual.draw.BoardPainter;
import org.whydoku.plugins.visual.draw.Lettering;
import org.whydoku.plugins.visual.draw.Palette;
import org.whydoku.plugins.visual.draw.Typeface;
import org.whydoku.plugins.visual.image.Figure;
import org.whydoku.toolkit.export.Captions;
import org.whydoku.toolkit.export.Choices;
import org.whydoku.toolkit.export.Labels;

/** Puzzles to print, 1 to 6 a page, and then their answers. */
public final class Sheets implements Printer {
    private static final int MOST_PUZZLES = 2000;
    private static final double GAP = 24;
    private static final Lettering CAPTION = Lettering.plain(9.5, Palette.INK);

    private record Tile(String caption, Position position, boolean candidates) {}

    private final Output output;
    private final Map<String, String> options;
    private final Labels labels;
    private final int perPage;
    private final boolean withAnswers;
    private final Typeface typeface = new Typeface();
    private final List<Tile> puzzles = new ArrayList<>();
    private final List<Tile> answers = new ArrayList<>();

    public Sheets(Output output) throws IOException {
        this.output = output;
        options = output.options();
        labels = Wordings.of(options);
        perPage = Choices.number(options, "per-page", 4, 1, 6);
        withAnswers = Choices.oneOf(options, "answers", "true", "false").equals("true");
    }

    @Override
    public void print(Puzzle puzzle) {
        if (puzzles.size() == MOST_PUZZLES) {
            throw new InvalidPuzzleException("one PDF holds at most " + MOST_PUZZLES + " puzzles; split the input");
        }
        String number = (puzzles.size() + 1) + ". ";
        Position position = puzzle.position();
        puzzles.add(new Tile(number + caption(puzzle), position, Figure.showsCandidates(position, options)));
        Position solution = withAnswers ? output.solution(puzzle) : null;
        if (solution != null) {
            answers.add(new Tile(number + puzzle.detail(Puzzle.TITLE), filled(position, solution), false));
        } else if (withAnswers) {
            output.warn("puzzle " + puzzles.size() + " has no solution or several, so no answer is printed for it");
        }
    }

    @Override
    public void finish() throws IOException {
        String title = options.getOrDefault("title", "Sudoku");
        try (Pages pages = new Pages(typeface, title, Wordings.locale(options), options)) {
            int columns = perPage > 2 ? 2 : 1;
            layOut(pages, title, puzzles, columns, (perPage + columns - 1) / columns, perPage);
            if (!answers.isEmpty()) {
                int across = answers.stream()
                                .anyMatch(tile -> tile.position().geometry().size() > 12)
                        ? 2
                        : 3;
                layOut(pages, labels.say("answers"), answers, across, across + 1, across * (across + 1));
            }
            pages.save(output.stream());
        }
    }

    private String caption(Puzzle puzzle) {
        Rating rating = puzzle.rating();
        Position position = puzzle.position();
        return Stream.of(
                        puzzle.detail(Puzzle.TITLE),
                        puzzle.detail(Puzzle.AUTHOR),
                        rating == null ? puzzle.detail(Puzzle.LEVEL) : rating.text(),
                        position.geometry().rules().isEmpty() ? "" : Captions.description(position, labels))
                .filter(part -> !part.isBlank())
                .collect(Collectors.joining(" · "));
    }

    /** Keeps the clues apart from the digits that the solver finds. */
    private static Position filled(Position puzzle, Position solution) {
        Position.Builder filled = puzzle.puzzle().toBuilder();
        for (int cell = 0; cell < puzzle.geometry().cellCount(); cell++) {
            if (puzzle.given(cell) == 0) {
                filled.place(cell, solution.value(cell));
            }
        }
        return filled.build();
    }

    private void layOut(Pages pages, String title, List<Tile> tiles, int columns, int rows, int onePage) {
        int from = 0;
        do {
            pages.turn();
            pages.item("", 0, shortened(title, pages.width(), 16), Lettering.strong(16, Palette.INK));
            double top = pages.top() + 10;
            double width = (pages.width() + GAP) / columns;
            double height = (pages.bottom() - top + GAP / 2) / rows;
            double side = Math.min(width - GAP, height - GAP / 2 - CAPTION.lineHeight());
            for (int index = 0; index < onePage && from + index < tiles.size(); index++) {
                int row = index / columns;
                double left = Pages.MARGIN + (index % columns) * width + (width - GAP - side) / 2;
                draw(pages, tiles.get(from + index), left, top + row * Math.min(height, side + 3 * GAP), side);
            }
            from += onePage;
        } while (from < tiles.size());
    }

    private void draw(Pages pages, Tile tile, double left, double top, double side) {
        pages.canvas().text(shortened(tile.caption(), side, CAPTION.size()), left, top + CAPTION.size(), CAPTION);
        BoardPainter painter = new BoardPainter(tile.position().geometry(), false);
        painter.paint(
                painter.place(pages.canvas(), left, top + CAPTION.lineHeight(), side),
                tile.position(),
                tile.candidates(),
                null);
    }

    private String shortened(String text, double room, double size) {
        String line = typeface.showable(Captions.printable(text).replace('\n', ' '));
        if (typeface.width(line, size) <= room) {
            return line;
        }
        output.warn("a title or caption is too long for its place on the sheet, and is cut");
        int end = 1;
        while (typeface.width(line.substring(0, end + 1) + "…", size) <= room) {
            end++;
        }
        return line.substring(0, end) + "…";
    }
}
