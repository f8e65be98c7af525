package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.text.Messages;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.Heading;
import org.whydoku.engine.trace.Replay;
import org.whydoku.engine.trace.Role;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.engine.trace.Wording;

/** Puts checked steps into words and pictures, in English or German. Threads may share one. */
public final class Narrator {
    private final Locale locale;
    private final Messages messages;
    private final Messages english;
    private final Phrasebook phrasebook;
    private final Caveats caveats;

    public Narrator(Techniques techniques, Locale wanted) {
        locale = wanted.getLanguage().equals("de") ? Locale.GERMAN : Locale.ENGLISH;
        messages = Messages.near(Narrator.class, locale);
        english = locale.equals(Locale.ENGLISH) ? messages : Messages.near(Narrator.class, Locale.ENGLISH);
        phrasebook = new Phrasebook(techniques, locale);
        caveats = new Caveats(techniques);
    }

    public Locale locale() {
        return locale;
    }

    public Report report(Trace trace) {
        Words words = words(trace.start().geometry());
        Heading heading = trace.heading();
        Replay replay = new Replay(trace.start(), trace.steps());
        List<NarratedStep> steps = new ArrayList<>();
        for (Step step : trace.steps()) {
            Position before = replay.before(steps.size());
            steps.add(narrated(steps.size() + 1, step, before, replay.restsOn(steps.size()), heading.saved()));
        }
        return new NarratedTrace(
                trace,
                this,
                steps,
                replay.end(),
                stated(rating(heading.ratings()), heading),
                stated(heading.profile(), heading),
                Outcome.of(trace, words));
    }

    /** Narrates a step that stands alone in a position, as a hint does. */
    public ReportStep step(Step step, Position position, int number) {
        return narrated(number, step, position, new IntArrayList(0), true);
    }

    /** A plugin that lacks the language gets English throughout, rather than a sentence in two. */
    private NarratedStep narrated(int number, Step step, Position before, IntList restsOn, boolean attributed) {
        Words words =
                phrasebook.isUntranslated(step) ? new Words(english, before.geometry()) : words(before.geometry());
        Wording wording = caveats.added(phrasebook.wording(step, before, words), step, before, words, attributed);
        return new NarratedStep(number, step, before, restsOn, wording, words);
    }

    /** Says how a trace ends, and what search says of its start. */
    public String outcome(Trace trace) {
        return Outcome.of(trace, words(trace.start().geometry()));
    }

    /** Says what a fact that the trace shows follows from, without the verdict that {@link #outcome} opens with. */
    public String grounds(Trace trace, Fact fact) {
        return Outcome.grounds(trace, fact, words(trace.start().geometry()));
    }

    /** Returns what the step's plugin fails to say in this language, if anything: a sentence or a role's label. */
    public Optional<String> missingWords(Step step, Geometry geometry) {
        return missingWords(step, Position.builder(geometry).build());
    }

    /** Does the same in the step's position, which a sentence about what a constraint still allows needs. */
    public Optional<String> missingWords(Step step, Position position) {
        Optional<Wording> wording =
                phrasebook.fromBundle(step, words(position.geometry()).at(position));
        if (wording.isEmpty()) {
            String key = step.source().id() + ".step" + (step.variant().isEmpty() ? "" : "." + step.variant());
            return Optional.of("the text '" + key + "' is missing, or has a placeholder that the step does not fill");
        }
        return step.roles().stream()
                .filter(Role::isDrawn)
                .filter(role -> !wording.get().legend().containsKey(role.family()))
                .map(role -> "the role '" + role.name() + "' has no label")
                .findFirst();
    }

    public String name(LoadedTechnique technique) {
        return phrasebook.name(technique);
    }

    public String about(LoadedTechnique technique) {
        return phrasebook.about(technique);
    }

    public String name(Level level) {
        return messages.say("level." + level.id());
    }

    public Words words(Geometry geometry) {
        return new Words(messages, geometry);
    }

    /** Nothing checks a saved trace's rating or profile, so they are shown as its own claim. */
    private String stated(String text, Heading heading) {
        return heading.saved() && !text.isEmpty() ? messages.say("saved.claim", text) : text;
    }

    private String rating(Map<String, String> byScale) {
        StringJoiner ratings = new StringJoiner("; ");
        for (Map.Entry<String, String> rating : byScale.entrySet()) {
            String text = rating.getValue();
            for (Level level : Level.values()) {
                text = text.replace("(" + level.id() + ")", "(" + name(level) + ")");
            }
            ratings.add(messages.find("scale." + rating.getKey()).orElse(rating.getKey()) + " " + text);
        }
        return ratings.toString();
    }
}
