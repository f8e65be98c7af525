package org.whydoku.toolkit.export;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;

/**
 * What a reader takes in at once: a run of singles, or one other step.
 *
 * @param introduces whether this is the first step of its technique, where a lesson says what the technique is
 */
public record Passage(List<ReportStep> steps, boolean isSingles, boolean introduces) {
    /** Cuts a report into passages. */
    public static List<Passage> of(Report report) {
        List<ReportStep> steps = report.steps();
        List<Passage> passages = new ArrayList<>();
        Set<String> met = new HashSet<>();
        // A step that stands alone, as a hint does, is shown in full even if it is a single. So are singles that were
        // chosen.
        boolean listsSingles =
                steps.size() > 1 && !(report.isExcerpt() && steps.stream().allMatch(ReportStep::isSingle));
        int from = 0;
        while (from < steps.size()) {
            ReportStep first = steps.get(from);
            boolean singles = first.isSingle() && listsSingles;
            int to = from + 1;
            while (singles && to < steps.size() && steps.get(to).isSingle()) {
                to++;
            }
            passages.add(new Passage(steps.subList(from, to), singles, !singles && met.add(first.technique())));
            from = to;
        }
        return passages;
    }

    public ReportStep first() {
        return steps.get(0);
    }

    /** Returns the numbers of the steps, as in "4–9". */
    public String range() {
        return first().number() + (steps.size() > 1 ? "–" + last().number() : "");
    }

    public ReportStep last() {
        return steps.get(steps.size() - 1);
    }
}
