package org.whydoku.engine.narrate;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Scenes;
import org.whydoku.api.text.Messages;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Trace;

/** Some of the steps of a report, at least one. */
record Excerpt(NarratedTrace whole, List<NarratedStep> chosen) implements Report {

    @Override
    public Locale locale() {
        return whole.locale();
    }

    @Override
    public String title() {
        return whole.title();
    }

    @Override
    public String note() {
        return whole.note();
    }

    @Override
    public String introduction() {
        return whole.introduction();
    }

    @Override
    public List<String> furtherNotes() {
        return whole.furtherNotes();
    }

    @Override
    public String rating() {
        return whole.rating();
    }

    @Override
    public String profile() {
        return whole.profile();
    }

    @Override
    public Map<String, String> plugins() {
        Map<String, String> versions = new TreeMap<>(whole.plugins());
        versions.keySet().retainAll(chosen.stream().map(ReportStep::plugin).toList());
        return versions;
    }

    @Override
    public Position start() {
        return chosen.get(0).before();
    }

    @Override
    public List<ReportStep> steps() {
        return Collections.unmodifiableList(chosen);
    }

    @Override
    public Position end() {
        return last() == whole.narrated().size()
                ? whole.end()
                : whole.narrated().get(last()).before();
    }

    @Override
    public String status() {
        return Status.PARTIAL.id();
    }

    @Override
    public String outcome() {
        Messages words = Messages.near(Excerpt.class, locale());
        int total = whole.narrated().size();
        String which = chosen.size() == 1
                ? words.say("excerpt.one", first(), total)
                : isUnbroken()
                        ? words.say("excerpt.range", first(), last(), total)
                        : words.say("excerpt.some", chosen.size(), total);
        return restsOnDeductions() ? which : which + " " + words.say("excerpt.assumed");
    }

    @Override
    public boolean isExcerpt() {
        return true;
    }

    @Override
    public Scenes scenes() {
        return whole.scenes();
    }

    /** A trace that can be checked has no gap, and cannot start inside a guess. */
    @Override
    public String toJson() {
        boolean guessed = whole.trace().steps().subList(0, last()).stream().anyMatch(step -> step.is(Source.GUESS));
        if (!isUnbroken() || guessed) {
            throw new IllegalArgumentException(
                    "JSON holds only steps that follow one another, and come before any guess");
        }
        Trace cut = Trace.partial(start(), whole.trace().steps().subList(first() - 1, last()));
        return whole.narrator()
                .report(cut.withHeading(whole.trace().heading().withRatings(Map.of())))
                .toJson();
    }

    private boolean restsOnDeductions() {
        return whole.narrated().subList(0, last() - 1).stream().allMatch(ReportStep::isDeduction);
    }

    private boolean isUnbroken() {
        return last() - first() + 1 == chosen.size();
    }

    private int first() {
        return chosen.get(0).number();
    }

    private int last() {
        return chosen.get(chosen.size() - 1).number();
    }
}
