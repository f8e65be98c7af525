package org.whydoku.plugins.visual.pdf;

import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.strategy.Level;
import org.whydoku.plugins.visual.image.Plate;
import org.whydoku.toolkit.export.Labels;

/**
 * A puzzle of a book, with all that is printed of it.
 *
 * @param difficulty in words, or empty
 * @param hint empty if there is none
 */
record Entry(
        Puzzle puzzle,
        boolean candidates,
        @Nullable Level level,
        String difficulty,
        String hint,
        @Nullable Position answer) {
    private static final Pattern LEVEL = Pattern.compile("(?:[0-9]+ \\()?([a-z]+(?:[- ]hard)?)\\)?");

    /** Asks the host only for what the plan needs. {@code place} counts the puzzles of the input from 1. */
    static Entry of(Puzzle puzzle, int place, BookPlan plan, Output output, Labels labels) {
        Level stated = statedLevel(puzzle);
        Level level = stated == null && plan.chapters() ? output.level(puzzle) : stated;
        Position solution = plan.answers() ? output.solution(puzzle) : null;
        if (solution == null && plan.answers()) {
            output.warn("no single solution was found for puzzle " + place + ", so no answer is printed for it");
        }
        String hint = plan.hints() ? hint(output.explain(puzzle, plan.locale()), labels) : "";
        if (hint.isEmpty() && plan.hints()) {
            output.warn("no first step was found for puzzle " + place + ", so no hint is printed for it");
        }
        return new Entry(
                puzzle,
                Plate.showsCandidates(puzzle.position(), output.options()),
                level,
                level == null ? otherDifficulty(puzzle, labels) : labels.say("chapter." + level.id()),
                hint,
                solution == null ? null : filled(puzzle.position(), solution));
    }

    /** Returns its number and title. */
    String name(int number, Labels labels) {
        String title = puzzle.detail(Puzzle.TITLE);
        return title.isEmpty() ? labels.say("puzzle", number) : number + ". " + title;
    }

    String caption(int number, Labels labels) {
        String author = puzzle.detail(Puzzle.AUTHOR);
        return Stream.of(name(number, labels), author.isEmpty() ? "" : labels.say("by", author), difficulty)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /** They may give a familiar mark another meaning. */
    String settersRules(Labels labels) {
        String rules = puzzle.detail(Puzzle.RULES);
        return rules.isEmpty() ? "" : labels.say("setter", rules.replaceAll("\\s*\\n\\s*", " "));
    }

    private static @Nullable Level statedLevel(Puzzle puzzle) {
        Rating rating = puzzle.rating();
        String stated = rating == null
                ? puzzle.detail(Puzzle.LEVEL)
                : String.valueOf(rating.fields().get("level"));
        Matcher name = LEVEL.matcher(stated.toLowerCase(Locale.ROOT));
        return name.matches() ? Level.byId(name.group(1).replace(' ', '-')).orElse(null) : null;
    }

    /** A bare figure would be taken for part of the title. */
    private static String otherDifficulty(Puzzle puzzle, Labels labels) {
        Rating rating = puzzle.rating();
        String stated = rating == null ? puzzle.detail(Puzzle.LEVEL) : rating.text();
        String figure = stated.replaceFirst("^ED=([0-9.]+)/.*", "$1");
        return figure.matches("[0-9.]+") ? labels.say("difficulty", figure) : stated;
    }

    private static String hint(@Nullable Report path, Labels labels) {
        if (path == null || path.steps().isEmpty() || !path.steps().get(0).isDeduction()) {
            return "";
        }
        ReportStep hardest = Collections.max(
                path.steps(), Comparator.comparing(ReportStep::level).thenComparingInt(ReportStep::weight));
        boolean known = path.status().equals("solved");
        String ahead = !known
                ? ""
                : hardest.isSingle() ? labels.say("hint.singles") : labels.say("hint.hardest", hardest.name());
        return (path.steps().get(0).explanation() + " " + ahead).strip();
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
}
