package org.whydoku.plugins.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.export.Report;
import org.whydoku.api.grid.Geometry;

/** The rules of a puzzle for a medium that cannot draw them: the general ones, and then each constraint with its cells. */
final class RuleLines {
    private RuleLines() {}

    static List<String> of(Report report) {
        Geometry geometry = report.start().geometry();
        List<String> lines = new ArrayList<>();
        if (!geometry.hasConstraints()) {
            return lines;
        }
        report.scenes().rules(geometry).forEach(rule -> lines.add(rule.label()));
        for (Constraint constraint : geometry.constraints()) {
            String cells = Arrays.stream(constraint.clue().cells())
                    .mapToObj(geometry::cellName)
                    .collect(Collectors.joining(" "));
            String rule = constraint.rule().in(report.locale());
            // A rule on the whole grid has no cells, and has been stated.
            if (!cells.isEmpty()) {
                lines.add(constraint.name().in(report.locale()) + ": " + cells
                        + (lines.contains(rule) ? "" : ". " + rule));
            }
        }
        return lines;
    }
}
