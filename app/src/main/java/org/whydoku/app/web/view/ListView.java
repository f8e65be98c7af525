package org.whydoku.app.web.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.io.Entry;
import org.whydoku.game.GameIndex;
import org.whydoku.game.list.ListRow;
import org.whydoku.game.list.PuzzleList;

/**
 * One page of a list's table, and how far the work on the list has come.
 *
 * @param stage {@code reading}, {@code whole} or {@code cut}
 * @param levels how many of the matches have each level
 * @param ratings how many have a rating from each whole number to the next
 */
public record ListView(
        String stage,
        int records,
        int unrated,
        int tested,
        int undecided,
        int matches,
        List<Row> rows,
        Map<String, Integer> levels,
        Map<Integer, Integer> ratings) {

    /** A puzzle, with the latest saved game of it if there is one; or else an error. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Row(
            int number,
            long line,
            String title,
            String givens,
            @Nullable Integer clues,
            @Nullable String level,
            @Nullable Double score,
            @Nullable Double rating,
            String problem,
            @Nullable String game,
            @Nullable String values) {}

    public static ListView of(
            PuzzleList.Answer answer, List<ListRow> shown, Map<Position, GameIndex.Listing> played, Locale locale) {
        Map<String, Integer> levels = new TreeMap<>();
        Map<Integer, Integer> ratings = new TreeMap<>();
        for (ListRow row : answer.matches()) {
            ListRow.Grades grades = row.grades();
            if (grades != null && grades.level() != null) {
                levels.merge(grades.level().id(), 1, Integer::sum);
            }
            if (grades != null && grades.rating() != null) {
                ratings.merge(grades.rating().intValue(), 1, Integer::sum);
            }
        }
        return new ListView(
                answer.stage().name().toLowerCase(Locale.ROOT),
                answer.records(),
                answer.unrated(),
                answer.tested(),
                answer.undecided(),
                answer.matches().size(),
                shown.stream().map(row -> row(row, played, locale)).toList(),
                levels,
                ratings);
    }

    private static Row row(ListRow row, Map<Position, GameIndex.Listing> played, Locale locale) {
        Entry entry = row.entry();
        if (!(entry instanceof Entry.Found found)) {
            String error = EngineText.forPage(((Entry.Refused) entry).message(), locale);
            return new Row(row.number(), entry.line(), "", "", null, null, null, null, error, null, null);
        }
        Puzzle puzzle = found.puzzle();
        ListRow.Grades known = row.grades();
        ListRow.Grades grades = known == null ? new ListRow.Grades(null, null, null, "") : known;
        Level level = grades.level();
        GameIndex.Listing game = played.get(puzzle.position().puzzle());
        String title = puzzle.detail(Puzzle.TITLE);
        return new Row(
                row.number(),
                found.line(),
                title.isEmpty() ? puzzle.detail(Puzzle.COMMENT) : title,
                puzzle.position().givensText(),
                row.clues(),
                level == null ? null : level.id(),
                grades.score(),
                grades.rating(),
                grades.problem().isEmpty() ? "" : EngineText.forPage(grades.problem(), locale),
                game == null ? null : game.id(),
                game == null ? null : game.values());
    }
}
