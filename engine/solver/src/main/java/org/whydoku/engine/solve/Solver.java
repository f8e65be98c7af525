package org.whydoku.engine.solve;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Purpose;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.service.Services;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Scales;
import org.whydoku.engine.find.Faults;
import org.whydoku.engine.guard.HandOff;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.Hints;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/**
 * Solves and explains positions with one profile. An instance serves one thread and is meant to be reused. Its methods
 * throw {@link java.util.concurrent.CancellationException} when the {@link Cancellation} says so.
 */
public final class Solver {
    private final Catalogue catalogue;
    private final Profile profile;
    private final List<LoadedTechnique> basics;
    private final Faults faults;
    private final Cancellation cancellation;
    private final HandOff handOff;
    private final Counter counter;
    private final SolverServices services;
    private @Nullable SolveContext context;
    private @Nullable StepListener listener;
    private @Nullable DeductionLog log;

    public Solver(
            Catalogue catalogue, Techniques techniques, Profile profile, Faults faults, Cancellation cancellation) {
        this.catalogue = catalogue;
        this.profile = profile;
        basics = techniques.profile("basics").techniques().stream()
                .filter(each -> each.offer().origin().trusted())
                .toList();
        this.faults = faults;
        this.cancellation = cancellation;
        handOff =
                techniques.all().stream().allMatch(each -> each.offer().origin().trusted())
                        ? HandOff.NONE
                        : HandOff.WATCHED;
        counter = new Counter(cancellation);
        services = new SolverServices(this, catalogue, techniques, counter, cancellation);
    }

    public Profile profile() {
        return profile;
    }

    /** Sets who hears of each step as {@link #explain} applies it. */
    public void listen(@Nullable StepListener stepListener) {
        listener = stepListener;
    }

    /** Logs each step of {@link #explain}, {@link #why} and the hints through Log4j, in the narrator's words. */
    public void logWith(Narrator narrator) {
        log = new DeductionLog(narrator);
    }

    /** Returns the whole solve. Where logic ends it guesses, if it may, and else stops as stuck. */
    public Trace explain(Position position, boolean mayGuess) {
        Trace trace = solve(position, loaded -> loop(loaded).run(mayGuess, null));
        services.remember(trace);
        return trace;
    }

    /** Returns a path with fewer steps than the one that {@link #explain} gave, if there is one to be found. */
    public Trace shorten(Trace explained) {
        return solve(explained.start(), loaded -> new ShortPath(loaded, profile).shorten(explained));
    }

    /** Adds the rating to the heading: on the profile's own scale if it has one, else its level; if that can be had. */
    public Trace rated(Trace trace) {
        boolean unfinished =
                trace.status() == Status.STUCK || trace.steps().stream().anyMatch(step -> step.is(Source.GUESS));
        if (unfinished && !profile.name().equals(Techniques.DEFAULT_PROFILE)) {
            // The score would say more of the choice of techniques than of the puzzle.
            return trace;
        }
        String scale = services.hasScale(profile.name())
                ? profile.name()
                : Scales.serving(Purpose.LEVEL, catalogue).orElse(null);
        if (scale == null) {
            return trace;
        }
        try {
            Map<String, String> ratings =
                    Map.of(scale, rate(scale, trace.start(), Map.of()).text());
            return trace.withHeading(trace.heading().withRatings(ratings));
        } catch (IllegalArgumentException unrated) {
            return trace;
        }
    }

    /** Returns the step that {@link #explain} would take next, if there is one. */
    public Hints hint(Position position) {
        return logged(solve(position, loaded -> new HintSearch(loaded, profile, basics).next()));
    }

    /** Returns every distinct step of the profile's techniques. */
    public Hints allSteps(Position position) {
        return logged(solve(position, loaded -> new HintSearch(loaded, profile, basics).all()));
    }

    /** Solves as far as the fact needs, and returns the steps that it rests on. See {@link Why}. */
    public Trace why(Position position, Fact fact) {
        Trace whole = solve(
                position,
                loaded -> loop(loaded)
                        .run(
                                !loaded.search().isAmbiguous(),
                                board -> board.value(fact.cell()) != 0
                                        || (fact.digit() != 0 && !board.has(fact.candidate()))));
        return Why.slice(whole, fact, cancellation);
    }

    /** Returns what search says of the position. */
    public SolutionSearch search(Position position) {
        return new SolutionSearch(position, counter);
    }

    /**
     * Returns what search says of the position.
     *
     * @deprecated use {@link #search}
     */
    @Deprecated(since = "1.1")
    public Census census(Position position) {
        return new Census(position, counter);
    }

    /**
     * Rates a position.
     *
     * @throws IllegalArgumentException if there is no such scale, or it cannot rate the position
     */
    public Rating rate(String scale, Position position, Map<String, String> options) {
        return services.rate(scale, position, options);
    }

    /** Returns what generators and rating scales are handed. */
    public Services services() {
        return services;
    }

    /** Runs work that calls strategies, with one {@link HandOff}. It begins again if one of them hangs. */
    <T> T solve(Position position, Function<SolveContext, T> work) {
        return handOff.solve(
                () -> work.apply(context(position)),
                hang -> requireNonNull(context).finder.blameForHanging(hang));
    }

    SolveContext context(Position position) {
        if (context == null || !context.board.geometry().equals(position.geometry())) {
            context = new SolveContext(position, counter, faults, cancellation);
            return context;
        }
        return context.load(position);
    }

    private SolveLoop loop(SolveContext loaded) {
        return new SolveLoop(loaded, profile, log == null ? listener : log.following(loaded.start(), listener));
    }

    private Hints logged(Hints hints) {
        if (log != null) {
            log.record(hints);
        }
        return hints;
    }
}
