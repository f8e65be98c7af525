package org.whydoku.app.stress;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.whydoku.engine.technique.LoadedTechnique;

/** How many steps each technique took in each group of positions. */
final class StepTable {
    record Group(Family family, boolean severalSolutions) {}

    private static final class Column {
        long positions;
        long[] steps;
    }

    private final List<LoadedTechnique> techniques;
    private final Map<Group, Column> columns = new LinkedHashMap<>();

    StepTable(List<LoadedTechnique> techniques) {
        this.techniques = techniques;
        for (Family family : Family.values()) {
            for (boolean several : List.of(false, true)) {
                Column column = new Column();
                column.steps = new long[techniques.size()];
                columns.put(new Group(family, several), column);
            }
        }
    }

    void addPosition(Group group) {
        columns.get(group).positions++;
    }

    void add(Group group, int technique, int steps) {
        columns.get(group).steps[technique] += steps;
    }

    long total() {
        return Arrays.stream(Family.values()).mapToLong(this::total).sum();
    }

    long total(Family family) {
        return steps(new Group(family, false), any -> true) + steps(new Group(family, true), any -> true);
    }

    long steps(Group group, Predicate<LoadedTechnique> counted) {
        return IntStream.range(0, techniques.size())
                .filter(index -> counted.test(techniques.get(index)))
                .mapToLong(index -> columns.get(group).steps[index])
                .sum();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(" ".repeat(30));
        columns.keySet().forEach(group -> text.append(cell(group.family().name().toLowerCase(Locale.ROOT))));
        text.append("\n").append(label("solutions"));
        columns.keySet().forEach(group -> text.append(cell(group.severalSolutions() ? "several" : "one")));
        text.append(cell("all"));
        for (LoadedTechnique technique : techniques) {
            text.append(row(technique.id(), group -> steps(group, technique::equals)));
        }
        return text
                + row(
                        "all that assume uniqueness",
                        group -> steps(group, each -> each.technique().assumesUniqueness()))
                + row("all steps", group -> steps(group, any -> true))
                + row("positions", group -> columns.get(group).positions);
    }

    private String row(String name, ToLongFunction<Group> count) {
        StringBuilder row = new StringBuilder("\n").append(label(name));
        columns.keySet().forEach(group -> row.append(cell(count.applyAsLong(group))));
        return row + cell(columns.keySet().stream().mapToLong(count).sum());
    }

    private static String label(String name) {
        return "%-30s".formatted(name);
    }

    private static String cell(Object content) {
        return "%12s".formatted(content);
    }
}
