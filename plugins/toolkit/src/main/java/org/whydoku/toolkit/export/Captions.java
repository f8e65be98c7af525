package org.whydoku.toolkit.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

/** What every export says around the steps of a report, in the report's language. */
public final class Captions {
    /** More numbers than this help nobody. */
    private static final int MOST_PREMISES = 12;

    private final Report report;
    private final Labels labels;

    public Captions(Report report, Labels labels) {
        this.report = report;
        this.labels = labels;
    }

    /** Describes a puzzle, as in "9x9, diagonal, 24 clues". */
    public static String description(Position puzzle, Labels labels) {
        Geometry geometry = puzzle.geometry();
        List<String> parts = new ArrayList<>();
        parts.add(geometry.size() + "x" + geometry.size());
        if (geometry.hasRegions()) {
            parts.add(labels.say("jigsaw"));
        }
        for (String rule : geometry.withoutConstraints().rules()) {
            parts.add(labels.say("rule." + rule));
        }
        int drawn = geometry.constraints().size();
        if (drawn > 0) {
            parts.add(labels.say(drawn == 1 ? "drawn.one" : "drawn", drawn));
        }
        int clues = puzzle.clueCount();
        parts.add(puzzle.isSukaku() ? "Sukaku" : labels.say(clues == 1 ? "clues.one" : "clues", clues));
        return String.join(", ", parts);
    }

    /** Returns whether a position is more than its digits, so that it cannot be shown without its candidates. */
    public static boolean needsCandidates(Position position) {
        return position.isSukaku() || position.hasRemovals();
    }

    /** Replaces control characters, which could steer a terminal or break a file, and unifies line ends. */
    public static String printable(String text) {
        char[] letters = text.replace("\r\n", "\n").toCharArray();
        for (int index = 0; index < letters.length; index++) {
            char letter = letters[index];
            if (letter == '\r') {
                letters[index] = '\n';
            } else if ((Character.isISOControl(letter) && letter != '\n') || letter >= '\ufffe') {
                letters[index] = letter == '\t' ? ' ' : '?';
            }
        }
        return new String(letters);
    }

    public String description() {
        return description(report.start(), labels);
    }

    /** Returns the user's title, or a plain one. */
    public String title() {
        return report.title().isBlank() ? labels.say("untitled") : report.title();
    }

    /** Returns the step's level in a sentence; nothing for the host's events. */
    public String level(ReportStep step) {
        return step.isDeduction()
                ? labels.say("level", labels.say("level." + step.level().id()))
                : "";
    }

    /** Asks the reader for a step. */
    public String question(ReportStep step) {
        return labels.say(step.placements().length > 0 ? "find.place" : "find.remove", step.name());
    }

    /** Returns a sentence that names the latest of the steps that a step rests on, if it rests on any. */
    public String premises(ReportStep step) {
        int[] restsOn = report.isExcerpt() ? new int[0] : step.restsOn();
        List<String> numbers = new ArrayList<>();
        for (int number : Arrays.copyOfRange(restsOn, Math.max(0, restsOn.length - MOST_PREMISES), restsOn.length)) {
            numbers.add(Integer.toString(number));
        }
        String list = (restsOn.length > MOST_PREMISES ? "…, " : "") + String.join(", ", numbers);
        return restsOn.length == 0 ? "" : labels.say(restsOn.length == 1 ? "rests-on.one" : "rests-on", list);
    }

    /** Names the plugins that gave the steps, in one line; nothing if there are none. */
    public String credits() {
        return credits(List.of(report), labels);
    }

    public static String credits(List<Report> reports, Labels labels) {
        Set<String> plugins = new TreeSet<>();
        for (Report report : reports) {
            for (Map.Entry<String, String> plugin : report.plugins().entrySet()) {
                plugins.add((plugin.getKey() + " " + plugin.getValue()).strip());
            }
        }
        return plugins.isEmpty()
                ? ""
                : labels.say(plugins.size() == 1 ? "credit" : "credits", String.join(", ", plugins));
    }

    /** Returns the user's note on a step under its label, if there is one. */
    public String note(ReportStep step) {
        return step.note().isBlank() ? "" : labels.say("note", step.note());
    }

    /** Returns the number of steps, the rating and the profile, in short sentences. */
    public String totals() {
        List<String> totals = new ArrayList<>();
        int steps = report.steps().size();
        if (steps > 1 && !report.isExcerpt()) {
            int singles = 0;
            for (ReportStep step : report.steps()) {
                singles += step.isSingle() ? 1 : 0;
            }
            totals.add(labels.say(singles == steps ? "total.singles" : "total", steps, steps - singles));
        }
        if (!report.rating().isEmpty()) {
            totals.add(labels.say("rating", report.rating()));
        }
        if (!report.profile().isEmpty() && !report.profile().equals("default")) {
            totals.add(labels.say("profile", report.profile()));
        }
        return String.join(" ", totals);
    }
}
