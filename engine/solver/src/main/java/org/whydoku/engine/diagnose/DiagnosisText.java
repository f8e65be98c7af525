package org.whydoku.engine.diagnose;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.generate.Symmetry;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.text.Messages;
import org.whydoku.search.TrueCandidates;
import org.whydoku.search.diagnose.Completion;
import org.whydoku.search.diagnose.Diagnosis;
import org.whydoku.search.diagnose.Listing;
import org.whydoku.search.diagnose.Repair;

/** A diagnosis as plain text for people, in English or German. */
public final class DiagnosisText {
    private static final int WIDTH = 80;
    private static final String INDENT = "  ";

    private final Diagnosis diagnosis;
    private final Position position;
    private final Geometry geometry;
    private final Locale locale;
    private final Messages words;
    private final List<String> lines = new ArrayList<>();

    private DiagnosisText(Diagnosis diagnosis, Locale locale) {
        this.diagnosis = diagnosis;
        position = diagnosis.position();
        geometry = position.geometry();
        this.locale = locale;
        words = Messages.near(DiagnosisText.class, locale);
    }

    /** Returns the lines, with no line break after the last. */
    public static String write(Diagnosis diagnosis, Locale locale) {
        DiagnosisText text = new DiagnosisText(diagnosis, locale);
        text.describe();
        return String.join("\n", text.lines);
    }

    /** Returns a constraint's name and where it starts, as in "15 cage at r1c1". */
    public static String constraintName(Geometry geometry, int index, Locale locale) {
        Constraint constraint = geometry.constraints().get(index);
        int[] cells = constraint.clue().cells();
        String name = constraint.name().in(locale);
        Messages words = Messages.near(DiagnosisText.class, locale);
        if (cells.length == 2) {
            return words.say("constraint.at", name, geometry.cellName(cells[0]) + "-" + geometry.cellName(cells[1]));
        }
        return cells.length == 0 ? name : words.say("constraint.at", name, geometry.cellName(cells[0]));
    }

    private void describe() {
        lines.add(diagnosis.cluesText());
        say(
                "clues",
                diagnosis.clueCount(),
                words.say("symmetry." + diagnosis.symmetry().id()));
        if (geometry.hasConstraints()) {
            say("constraints", geometry.constraints().size());
        }
        if (diagnosis.solutions() == 0) {
            describeClash();
        } else if (diagnosis.solutions() == 1) {
            say("solutions.one");
            lines.add(INDENT + diagnosis.solution().orElseThrow().valuesText());
            list(
                    "mistakes",
                    diagnosis.mistakes().stream().map(geometry::cellName).toList());
        } else {
            describeDifferences();
        }
        if (diagnosis.solutions() != 1) {
            describeRepairs(diagnosis.repairs());
        }
        diagnosis.completion().ifPresent(this::describeCompletion);
        Listing<Integer> givens = diagnosis.redundantClues();
        List<String> redundant =
                named(givens.items(), diagnosis.redundantConstraints().items());
        list("redundant", redundant);
        if (!givens.complete() || !diagnosis.redundantConstraints().complete()) {
            say("redundant.incomplete");
        } else if (diagnosis.solutions() == 1 && redundant.isEmpty()) {
            say("minimal");
        }
    }

    private void describeClash() {
        Listing<Integer> clash = diagnosis.clash();
        List<String> names = named(clash.items(), diagnosis.clashingConstraints());
        say(names.isEmpty() ? "solutions.unfillable" : "solutions.none");
        list(clash.complete() ? "clash" : "clash.incomplete", names);
    }

    private void describeCompletion(Completion completion) {
        String key = completion.fewest() ? "completion.fewest" : "completion.found";
        list(
                completion.symmetry() == Symmetry.NONE ? key : key + ".symmetric",
                completion.givens().stream().map(this::placed).toList());
    }

    private List<String> named(List<Integer> cells, List<Integer> constraints) {
        return Stream.concat(
                        cells.stream().map(this::clue),
                        constraints.stream().map(index -> constraintName(geometry, index, locale)))
                .toList();
    }

    private String placed(Repair repair) {
        return geometry.cellName(repair.cell()) + "=" + Digits.symbol(repair.to());
    }

    private void describeDifferences() {
        say(diagnosis.reachedLimit() ? "solutions.limit" : "solutions.several", diagnosis.solutions());
        list(
                "differing",
                diagnosis.differingCells().items().stream()
                        .map(geometry::cellName)
                        .toList());
        TrueCandidates found = diagnosis.trueCandidates().orElseThrow();
        say(found.isComplete() ? "candidates" : "candidates.incomplete");
        int[] widths = new int[geometry.size()];
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int column = geometry.column(cell);
            widths[column] = Math.max(widths[column], Digits.count(found.witnessed(cell)));
        }
        for (int row = 0; row < geometry.size(); row++) {
            if (startsBox(row, geometry.boxHeight())) {
                lines.add(rule(widths));
            }
            StringBuilder line = new StringBuilder(INDENT);
            for (int column = 0; column < widths.length; column++) {
                String digits = Digits.text(found.witnessed(geometry.cell(row, column)));
                line.append(startsBox(column, geometry.boxWidth()) ? "| " : "").append(digits);
                line.append(" ".repeat(widths[column] + 1 - digits.length()));
            }
            lines.add(line.toString().stripTrailing());
        }
    }

    private String rule(int[] widths) {
        StringBuilder rule = new StringBuilder(INDENT);
        for (int column = 0; column < widths.length; column++) {
            rule.append(startsBox(column, geometry.boxWidth()) ? "+-" : "").append("-".repeat(widths[column] + 1));
        }
        return rule.substring(0, rule.length() - 1);
    }

    private static boolean startsBox(int line, int boxSide) {
        return boxSide > 0 && line > 0 && line % boxSide == 0;
    }

    private void describeRepairs(Listing<Repair> repairs) {
        List<String> changes = new ArrayList<>();
        List<String> drops = new ArrayList<>();
        List<String> additions = new ArrayList<>();
        for (Repair repair : repairs.items()) {
            String placed = placed(repair);
            if (repair.to() == 0) {
                drops.add(clue(repair.cell()));
            } else if (repair.from() == 0) {
                additions.add(placed);
            } else {
                changes.add(text("instead", placed, Digits.symbol(repair.from())));
            }
        }
        drops.addAll(named(List.of(), diagnosis.constraintsToDrop().items()));
        list("repairs.change", changes);
        list("repairs.drop", drops);
        list("repairs.add", additions);
        if (!repairs.complete() || !diagnosis.constraintsToDrop().complete()) {
            say("repairs.incomplete");
        } else if (repairs.items().isEmpty()) {
            say("repairs.none");
        }
    }

    private String clue(int cell) {
        String digits = Digits.text(position.givenCandidates(cell));
        return geometry.cellName(cell) + "=" + (diagnosis.clue(cell) == 0 ? "{" + digits + "}" : digits);
    }

    /** Writes a heading with the number of items, and the items below it; or nothing, if there are none. */
    private void list(String key, List<String> items) {
        if (items.isEmpty()) {
            return;
        }
        say(key, items.size());
        StringBuilder line = new StringBuilder(INDENT).append(items.get(0));
        for (String item : items.subList(1, items.size())) {
            if (line.length() + ", ,".length() + item.length() > WIDTH) {
                lines.add(line + ",");
                line = new StringBuilder(INDENT).append(item);
            } else {
                line.append(", ").append(item);
            }
        }
        lines.add(line.toString());
    }

    private void say(String key, Object... arguments) {
        lines.add(text(key, arguments));
    }

    private String text(String key, Object... arguments) {
        return words.say(key, arguments);
    }
}
