package org.whydoku.engine.narrate;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;

/**
 * Which steps of a trace to export.
 *
 * @param techniques the ids to keep; none for all
 */
public record Selection(int first, int last, List<String> techniques) {
    public static final Selection ALL = new Selection(1, Integer.MAX_VALUE, List.of());

    private static final Pattern RANGE = Pattern.compile("([0-9]{1,9})?\\s*([-–])?\\s*([0-9]{1,9})?");

    /**
     * Reads a range such as {@code 26-28}, {@code 26}, {@code 26-} or {@code -28}; an empty one has all steps.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static Selection of(String range, List<String> techniques) {
        Matcher parts = RANGE.matcher(range.strip());
        if (parts.matches() && (parts.group(2) != null || parts.group(3) == null)) {
            int first = parts.group(1) == null ? 1 : Integer.parseInt(parts.group(1));
            int open = parts.group(2) == null && parts.group(1) != null ? first : Integer.MAX_VALUE;
            int last = parts.group(3) == null ? open : Integer.parseInt(parts.group(3));
            if (first >= 1 && first <= last) {
                return new Selection(first, last, List.copyOf(techniques));
            }
        }
        throw new IllegalArgumentException(
                "the steps must be a number or a rising range from 1 on, such as 26-28, not '" + range + "'");
    }

    /** Returns the chosen steps of a {@link Narrator}'s report, or nothing if it has none of them. */
    public Optional<Report> from(Report report) {
        // Not equals(ALL): a record's own equals costs some 30 ms at its first call.
        if (first == ALL.first && last == ALL.last && techniques.isEmpty()) {
            return Optional.of(report);
        }
        NarratedTrace whole = (NarratedTrace) report;
        List<NarratedStep> chosen = whole.narrated().stream()
                .filter(step -> step.number() >= first && step.number() <= last)
                .filter(step -> techniques.isEmpty() || techniques.contains(step.technique()))
                .toList();
        return chosen.isEmpty() ? Optional.empty() : Optional.of(new Excerpt(whole, chosen));
    }

    /** Says why {@link #from} gives nothing. */
    public String lackIn(Report report) {
        List<ReportStep> steps = report.steps();
        if (first > steps.size()) {
            return "there is no step " + first + ": the trace has " + steps.size();
        }
        String used = steps.subList(first - 1, Math.min(last, steps.size())).stream()
                .map(ReportStep::technique)
                .distinct()
                .collect(Collectors.joining(", "));
        return "no step is by " + String.join(" or ", techniques) + "; these are by " + used;
    }
}
