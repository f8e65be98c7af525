package org.whydoku.engine.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Kinds;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.api.service.LogicPath;
import org.whydoku.api.service.Services;
import org.whydoku.api.service.SolutionCounter;
import org.whydoku.api.strategy.Technique;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;

/** One solver, as generators and rating scales see it. */
final class SolverServices implements Services {
    private final Solver solver;
    private final Techniques techniques;
    private final Catalogue catalogue;
    private final SolutionCounter counter;
    private final Cancellation cancellation;
    private final Map<String, Offer<RatingScale>> scaleOffers = new LinkedHashMap<>();
    private final Map<String, RatingScale> scales = new HashMap<>();
    private @Nullable List<Technique> profile;
    private @Nullable Trace explained;
    private List<Technique> latestAsked = List.of();
    private List<LoadedTechnique> latestLoaded = List.of();

    SolverServices(
            Solver solver,
            Catalogue catalogue,
            Techniques techniques,
            SolutionCounter counter,
            Cancellation cancellation) {
        this.solver = solver;
        this.techniques = techniques;
        this.catalogue = catalogue;
        this.counter = counter;
        this.cancellation = cancellation;
        for (Offer<RatingScale> offer : catalogue.offers(RatingScale.class)) {
            scaleOffers.putIfAbsent(offer.instance().id(), offer);
        }
    }

    /** Keeps a default path, so that rating the same position does not solve it again. */
    void remember(Trace trace) {
        explained = trace;
    }

    boolean hasScale(String id) {
        return scaleOffers.containsKey(id);
    }

    @Override
    public Rating rate(String id, Position position, Map<String, String> options) {
        RatingScale scale = scales.get(id);
        if (scale == null) {
            Offer<RatingScale> offer = scaleOffers.get(id);
            if (offer == null) {
                throw new IllegalArgumentException("there is no rating scale '" + id + "'; the scales are "
                        + String.join(", ", scaleOffers.keySet()));
            }
            scale = offer.factory().get();
            scales.put(id, scale);
        }
        return scale.rate(position, options, this);
    }

    @Override
    public Rating rate(String scale, Position position) {
        return rate(scale, position, Map.of());
    }

    @Override
    public Kinds kinds() {
        return new LoadedKinds(catalogue);
    }

    @Override
    public SolutionCounter counter() {
        return counter;
    }

    @Override
    public List<Technique> techniques() {
        return described(techniques.profile("all").techniques());
    }

    @Override
    public List<Technique> profile() {
        if (profile == null) {
            profile = described(solver.profile().techniques());
        }
        return profile;
    }

    @Override
    public LogicPath path(Position position, List<Technique> allowed) {
        return path(position, allowed, Long.MAX_VALUE);
    }

    @Override
    public LogicPath path(Position position, List<Technique> allowed, long mostWeight) {
        List<LoadedTechnique> loaded = loaded(allowed);
        List<Technique> taken = new ArrayList<>(64);
        if (mostWeight == Long.MAX_VALUE
                && explained != null
                && SolveContext.isSame(explained.start(), position)
                && allowed.equals(profile())) {
            for (Step step : explained.steps()) {
                if (!step.isDeduction()) {
                    return new Path(position, loaded, taken, false);
                }
                taken.add(techniques.get(step.source().id()).technique());
            }
            return new Path(position, loaded, taken, explained.status() == Status.SOLVED);
        }
        SolveContext context = advance(position, loaded, Integer.MAX_VALUE, mostWeight, taken);
        return new Path(position, loaded, taken, context.board.isSolved());
    }

    @Override
    public void checkCancelled() {
        cancellation.check();
    }

    private SolveContext advance(
            Position position, List<LoadedTechnique> allowed, int steps, long mostWeight, List<Technique> taken) {
        SolveContext context = solver.context(position);
        Deducer deducer = new Deducer(context, allowed);
        long weight = 0;
        while (taken.size() < steps
                && weight <= mostWeight
                && context.board.emptyCells() > 0
                && !context.board.isContradictory()) {
            cancellation.check();
            LoadedTechnique used = deducer.applyNext();
            if (used == null) {
                break;
            }
            taken.add(used.technique());
            weight += used.technique().weight();
        }
        return context;
    }

    private List<LoadedTechnique> loaded(List<Technique> asked) {
        if (!asked.equals(latestAsked)) {
            List<LoadedTechnique> loaded = new ArrayList<>();
            for (Technique technique : asked) {
                loaded.add(techniques.get(technique.id()));
            }
            latestAsked = List.copyOf(asked);
            latestLoaded = loaded;
        }
        return latestLoaded;
    }

    private static List<Technique> described(List<LoadedTechnique> loaded) {
        List<Technique> described = new ArrayList<>();
        for (LoadedTechnique each : loaded) {
            described.add(each.technique());
        }
        return List.copyOf(described);
    }

    /** Keeps no positions: the solve is deterministic, so the rare caller who wants one has it solved again. */
    private final class Path implements LogicPath {
        private final Position start;
        private final List<LoadedTechnique> allowed;
        private final List<Technique> steps;
        private final boolean solved;

        Path(Position start, List<LoadedTechnique> allowed, List<Technique> steps, boolean solved) {
            this.start = start;
            this.allowed = allowed;
            this.steps = Collections.unmodifiableList(steps);
            this.solved = solved;
        }

        @Override
        public List<Technique> steps() {
            return steps;
        }

        @Override
        public boolean isSolved() {
            return solved;
        }

        @Override
        public Position positionBefore(int step) {
            return advance(
                            start,
                            allowed,
                            Objects.checkIndex(step, steps.size() + 1),
                            Long.MAX_VALUE,
                            new ArrayList<>())
                    .board
                    .snapshot();
        }
    }
}
