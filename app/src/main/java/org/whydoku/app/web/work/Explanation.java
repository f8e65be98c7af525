package org.whydoku.app.web.work;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.app.web.view.StepList;
import org.whydoku.app.web.view.StepView;
import org.whydoku.app.web.view.Words;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.trace.Answer;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.Heading;
import org.whydoku.engine.trace.Hint;
import org.whydoku.engine.trace.Hints;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.game.Action;
import org.whydoku.game.Game;
import org.whydoku.game.StepNotes;

/** The steps that an analysis gave: a path, the reasons for a fact, or alternatives that each stand alone. */
public final class Explanation implements StepSource {
    private final Subject subject;
    private final Trace trace;
    private final List<Hint> alternatives;
    private final BiFunction<Narrator, Trace, String> outcome;
    private final List<String> keys;
    /** Set if the steps are the way to one digit: the game's position, in which more may be ruled out than at their start. */
    private @Nullable Position playedIn;

    private final Map<Locale, List<ReportStep>> told = new ConcurrentHashMap<>();

    /** The game and the node at which the steps start, and the tools that found them. */
    public record Subject(String game, int node, Tools tools) {
        Subject at(int other) {
            return new Subject(game, other, tools);
        }
    }

    private Explanation(
            Subject subject, Trace trace, List<Hint> alternatives, BiFunction<Narrator, Trace, String> outcome) {
        this.subject = subject;
        this.trace = trace;
        this.alternatives = alternatives;
        this.outcome = outcome;
        keys = StepNotes.keysOf(trace);
    }

    static Explanation of(Subject subject, Trace trace) {
        return new Explanation(subject, trace, List.of(), Narrator::outcome);
    }

    static Explanation ofNextDigit(Subject subject, Trace way, Position playedIn) {
        Explanation explanation = of(subject, way);
        explanation.playedIn = playedIn;
        return explanation;
    }

    static Explanation ofHints(Subject subject, Hints hints) {
        Status status = !hints.hints().isEmpty()
                ? Status.PARTIAL
                : new TrailBoard(hints.start()).isSolved() ? Status.SOLVED : Status.STUCK;
        Trace trace =
                new Trace(hints.start(), hints.steps(), status, hints.solutions(), hints.gaveUp(), Heading.NONE, null);
        return new Explanation(subject, trace, hints.hints(), Narrator::outcome);
    }

    /** A {@code live} candidate gets a verdict. What is settled gets none, since it may rest on a wrong move. */
    static Explanation ofWhy(Subject subject, Trace slice, boolean live) {
        return new Explanation(subject, slice, List.of(), (narrator, trace) -> answer(narrator, trace, live));
    }

    private static String answer(Narrator narrator, Trace slice, boolean live) {
        Answer answer = slice.answer();
        if (answer == null || answer.kind() == Answer.Kind.OPEN) {
            return narrator.outcome(slice);
        }
        Fact fact = answer.shown();
        String cell = slice.start().geometry().cellName(fact.cell());
        String verdict = Words.get(
                narrator.locale(),
                fact.placed() ? "why.answer" : "why.falls",
                cell,
                String.valueOf(Digits.symbol(fact.digit())));
        return (live ? verdict + " " : "") + narrator.grounds(slice, fact);
    }

    public Subject subject() {
        return subject;
    }

    public Position start() {
        return playedIn == null ? trace.start() : playedIn;
    }

    /** Returns the steps as a path, and refuses alternatives. */
    Trace path() {
        if (alternatives.size() > 1) {
            throw new Refusal(409, "no-path");
        }
        return trace;
    }

    @Override
    public int size() {
        return keys.size();
    }

    @Override
    public StepList view(Locale locale) {
        String status = trace.status().id();
        boolean wasFull = trace.status() == Status.SOLVED && keys.isEmpty();
        String text = wasFull
                ? Words.get(locale, "solved")
                : outcome.apply(subject.tools().narrator(locale), trace);
        return new StepList(told(locale).stream().map(this::summary).toList(), text, status, null);
    }

    @Override
    public StepView step(int number, Locale locale) {
        ReportStep step = told(locale).get(number - 1);
        return StepView.of(step, summary(step), locale);
    }

    /** Returns the trace in words, with the game's title and notes. */
    public Report report(Game game, Locale locale) {
        return subject.tools().narrator(locale).report(game.annotate(path()));
    }

    /** Returns the action that plays one of the alternatives, or a path from its start down to this step. */
    public Action playing(int number) {
        List<Step> steps = trace.steps().subList(alternatives.isEmpty() ? 0 : number - 1, number);
        Action action = Action.playing(playedIn == null ? steps : wholeWayIn(playedIn));
        if (action.steps().isEmpty()) {
            throw new Refusal(409, "nothing-to-play");
        }
        return action;
    }

    /** Half of the way would change nothing that a player without marks can see. */
    private List<Step> wholeWayIn(Position position) {
        TrailBoard board = new TrailBoard(position);
        return trace.steps().stream()
                .map(step -> step.keepingEliminations(board::has))
                .filter(step ->
                        step.placements().notEmpty() || step.eliminations().notEmpty())
                .toList();
    }

    private StepView.Summary summary(ReportStep step) {
        int index = step.number() - 1;
        return StepView.Summary.of(step, keys.get(index), alternatives.isEmpty() ? null : alternatives.get(index));
    }

    private List<ReportStep> told(Locale locale) {
        return told.computeIfAbsent(locale, same -> narrate(subject.tools().narrator(locale)));
    }

    private List<ReportStep> narrate(Narrator narrator) {
        return alternatives.isEmpty()
                ? narrator.report(trace).steps()
                : IntStream.range(0, size())
                        .mapToObj(index -> narrator.step(trace.steps().get(index), trace.start(), index + 1))
                        .toList();
    }
}
