package org.whydoku.plugins.visual.pdf;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.visual.Wordings;
import org.whydoku.toolkit.export.Labels;

/** Collects puzzles to print, as loose sheets or as a book. */
public final class Sheets implements Printer {
    private static final int MOST_PUZZLES = 2000;

    private final Output output;
    private final BookPlan plan;
    private final Labels labels;
    private final List<Entry> entries = new ArrayList<>();

    public Sheets(Output output) {
        this.output = output;
        plan = BookPlan.of(output.options());
        labels = Wordings.of(plan.locale());
    }

    @Override
    public void print(Puzzle puzzle) {
        if (entries.size() == MOST_PUZZLES) {
            throw new InvalidPuzzleException("one PDF holds at most " + MOST_PUZZLES + " puzzles; split the input");
        }
        entries.add(Entry.of(puzzle, entries.size() + 1, plan, output, labels));
    }

    @Override
    public void finish() throws IOException {
        if (plan.chapters()) {
            entries.sort(Comparator.comparing(Entry::level, Comparator.nullsLast(Comparator.naturalOrder())));
        }
        try (Pages pages = new Pages(plan.title(), plan.locale(), plan.paper(), plan.palette())) {
            new Book(plan, entries, pages, output.scenes(plan.locale()), labels).write();
            pages.save(output.stream());
        }
    }
}
