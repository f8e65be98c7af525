package org.whydoku.plugins.formats.documents;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Sequels;
import org.whydoku.plugins.formats.lists.Records;

/** Finds the puzzles in a JSON or XML tree, whatever its keys and nesting, each with what stands beside it. */
final class TreeSearch {

    /** An object with more grids than this is a collection, and not the stages of one game. */
    private static final int MOST_STAGES = 8;

    private final Input input;
    private final List<Find> finds = new ArrayList<>();

    /** A puzzle that is still to be read, so that it fails alone, and how many lines into the document it lies. */
    record Find(int line, Supplier<Puzzle> reading) {}

    private record Member(String key, Json value, @Nullable TreeGrid grid) {}

    private TreeSearch(Input input) {
        this.input = input;
    }

    static List<Find> in(Json tree, Input input) {
        TreeSearch search = new TreeSearch(input);
        search.visit(List.of(search.member("", tree)), Json.MISSING, RuleKeys.NONE);
        return search.finds;
    }

    /** Returns a parser that reports one of the finds at a time. */
    static Parser reporting(List<Find> finds, long firstLine, Input input) {
        Iterator<Find> rest = finds.iterator();
        return () -> {
            Find find = rest.next();
            try {
                input.found(firstLine + find.line(), find.reading().get());
            } catch (InvalidPuzzleException e) {
                input.refuse(firstLine + find.line(), e);
            }
            return rest.hasNext();
        };
    }

    private void descend(Json value, RuleKeys above) {
        Supplier<Puzzle> known = JsonPuzzles.ofKnownProgram(value, input);
        if (known != null) {
            finds.add(new Find(value.line(), known));
            return;
        }
        List<Member> members = new ArrayList<>();
        // Single cells escape the limit on values, so there may be millions; and none holds a puzzle.
        value.items().stream()
                .filter(item -> item.isObject()
                        || !item.items().isEmpty()
                        || item.text().length() > 1)
                .forEach(item -> members.add(member("", item)));
        value.members().forEach((key, member) -> members.add(member(key, member)));
        RuleKeys rules = above.and(value);
        List<Json> records = members.stream().anyMatch(member -> member.grid != null)
                ? List.of()
                : TreeTables.records(value, cell -> TreeGrid.of(cell, input));
        if (records.isEmpty()) {
            visit(members, value, rules);
        }
        records.forEach(record -> descend(record, rules));
    }

    private void visit(List<Member> members, Json record, RuleKeys rules) {
        if (record.isObject()) {
            visitRecord(members, record, rules);
            return;
        }
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            if (member.grid == null) {
                descend(member.value, rules);
                continue;
            }
            TreeGrid next = index + 1 < members.size() ? members.get(index + 1).grid : null;
            boolean solved = next != null && next.isComplete() && isSequel(next, member.grid);
            add(member.value, new TreeRecord(member.grid, solved ? next : null, null, record, rules));
            index += solved ? 1 : 0;
        }
    }

    private void visitRecord(List<Member> members, Json record, RuleKeys rules) {
        List<String> keys = members.stream().map(Member::key).toList();
        int regions = Records.Column.REGIONS.indexIn(keys);
        int solution = Records.Column.SOLUTION.indexIn(keys);
        List<TreeGrid> grids = IntStream.range(0, members.size())
                .filter(index -> index != regions)
                .mapToObj(index -> members.get(index).grid)
                .filter(Objects::nonNull)
                .toList();
        List<TreeGrid> stages = grids.size() > MOST_STAGES ? List.of() : grids;
        TreeGrid stated = solution < 0 ? null : members.get(solution).grid;
        int before = finds.size();
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            TreeGrid grid = member.grid;
            if (grid == null && index != regions && (index != solution || grids.isEmpty())) {
                descend(member.value, rules);
            } else if (grid != null && index != regions && index != solution && !followsAnother(grid, stages)) {
                TreeGrid solved = sequel(grid, stages, true);
                TreeGrid answer = solved == null && grids.size() == 2 ? stated : solved;
                add(member.value, new TreeRecord(grid, answer, sequel(grid, stages, false), record, rules));
            }
        }
        if (finds.size() > before) {
            return;
        }
        int named = Records.Column.PUZZLE.indexIn(keys);
        Json broken = named < 0 ? null : members.get(named).value;
        if (broken == null && stated != null) {
            add(record, new TreeRecord(stated, null, null, record, rules));
        } else if (broken != null && !broken.isArray() && !broken.isObject()) {
            // It gets its error, and its solution is not taken for it.
            add(broken, new TreeRecord(TreeGrid.ofText(broken.text()), null, null, record, rules));
        }
    }

    /** Returns whether a grid is a later stage of another one, or repeats one before it. */
    private boolean followsAnother(TreeGrid grid, List<TreeGrid> stages) {
        return stages.stream()
                .anyMatch(other -> isSequel(grid, other)
                        || (stages.indexOf(other) < stages.indexOf(grid) && other.keeps(grid) && grid.keeps(other)));
    }

    private @Nullable TreeGrid sequel(TreeGrid grid, List<TreeGrid> stages, boolean complete) {
        return stages.stream()
                .filter(other -> other.isComplete() == complete && isSequel(other, grid))
                .findFirst()
                .orElse(null);
    }

    private boolean isSequel(TreeGrid later, TreeGrid earlier) {
        return Sequels.areJoined(input) && later.keeps(earlier) && !earlier.keeps(later);
    }

    private void add(Json value, TreeRecord record) {
        Json object = record.object();
        finds.add(new Find(object.isObject() ? object.line() : value.line(), () -> record.puzzle(input)));
    }

    private Member member(String key, Json value) {
        boolean known = JsonPuzzles.ofKnownProgram(value, input) != null;
        return new Member(key, value, known || isAside(key) ? null : TreeGrid.of(value, input));
    }

    /** These hold as many values as a grid does, but no puzzle. */
    private static boolean isAside(String key) {
        return TreeRecord.namesMarks(key) || List.of("index", "columns", "id").contains(key.toLowerCase(Locale.ROOT));
    }
}
