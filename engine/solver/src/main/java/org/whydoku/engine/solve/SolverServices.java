package org.whydoku.engine.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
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
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Scales;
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
    }

    /** Keeps a default path, so that rating the same position does not solve it again. */
    void remember(Trace trace) {
        explained = trace;
    }

    boolean hasScale(String id) {
        return Scales.named(id, catalogue).isPresent();
    }

    @Override
    public Rating rate(String id, Position position, Map<String, String> options) {
        RatingScale scale = scales.get(id);
        if (scale == null) {
            scale = Scales.require(id, catalogue).factory().get();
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
        return catalogue.kinds();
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
        if (mostWeight == Long.MAX_VALUE
                && explained != null
                && SolveContext.isSame(explained.start(), position)
                && allowed.equals(profile())) {
            Path path = new Path(position, loaded);
            for (Step step : explained.steps()) {
                if (!step.isDeduction()) {
                    return path;
                }
                path.add(
                        techniques.get(step.source().id()).technique(),
                        step.source().level());
            }
            path.solved = explained.status() == Status.SOLVED;
            return path;
        }
        return solver.solve(position, context -> advance(context, loaded, Integer.MAX_VALUE, mostWeight));
    }

    @Override
    public void checkCancelled() {
        cancellation.check();
    }

    private Path advance(SolveContext context, List<LoadedTechnique> allowed, int steps, long mostWeight) {
        Path path = new Path(context.start(), allowed);
        Deducer deducer = new Deducer(context, allowed);
        long weight = 0;
        while (path.steps.size() < steps
                && weight <= mostWeight
                && context.board.emptyCells() > 0
                && !context.board.isContradictory()) {
            cancellation.check();
            LoadedTechnique used = deducer.applyNext();
            if (used == null) {
                break;
            }
            path.add(used.technique(), context.finder.appliedLevel());
            weight += used.technique().weight();
        }
        path.solved = context.board.isSolved();
        return path;
    }

    private List<LoadedTechnique> loaded(List<Technique> asked) {
        if (!asked.equals(latestAsked)) {
            List<LoadedTechnique> loaded = new ArrayList<>();
            for (Technique technique : asked) {
                loaded.add(techniques.get(technique.id()));
            }
            latestAsked = List.copyOf(asked);
            latestLoaded = List.copyOf(loaded);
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
        private final List<Technique> steps = new ArrayList<>(64);
        private Level level = Level.EASY;
        private boolean solved;

        Path(Position start, List<LoadedTechnique> allowed) {
            this.start = start;
            this.allowed = allowed;
        }

        void add(Technique technique, Level ofStep) {
            steps.add(technique);
            level = ofStep.compareTo(level) > 0 ? ofStep : level;
        }

        @Override
        public List<Technique> steps() {
            return Collections.unmodifiableList(steps);
        }

        @Override
        public Level level() {
            return level;
        }

        @Override
        public boolean isSolved() {
            return solved;
        }

        @Override
        public Position positionBefore(int step) {
            Objects.checkIndex(step, steps.size() + 1);
            return solver.solve(start, context -> {
                advance(context, allowed, step, Long.MAX_VALUE);
                return context.board.snapshot();
            });
        }
    }
}
