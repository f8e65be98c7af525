package org.whydoku.toolkit.export;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;

/**
 * How often a trace takes steps of one name.
 *
 * @param first the first such step
 */
public record Usage(ReportStep first, int count) implements Comparable<Usage> {
    /** Returns the usage of each name in the report, easiest first. */
    public static List<Usage> of(Report report) {
        Map<String, Usage> byName = new LinkedHashMap<>();
        for (ReportStep step : report.steps()) {
            String name = step.plugin() + " " + step.name();
            Usage known = byName.get(name);
            byName.put(name, known == null ? new Usage(step, 1) : new Usage(known.first, known.count + 1));
        }
        List<Usage> usages = new ArrayList<>(byName.values());
        usages.sort(null);
        return usages;
    }

    /** Orders deductions by level and weight, and puts the host's events last. */
    @Override
    public int compareTo(Usage other) {
        int order = Boolean.compare(other.first.isDeduction(), first.isDeduction());
        if (order != 0 || !first.isDeduction()) {
            return order;
        }
        order = first.level().compareTo(other.first.level());
        return order != 0 ? order : Integer.compare(first.weight(), other.first.weight());
    }
}
