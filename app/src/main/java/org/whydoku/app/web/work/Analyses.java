package org.whydoku.app.web.work;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.strategy.Board;
import org.whydoku.app.web.view.MistakesView;
import org.whydoku.app.web.view.RatingView;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.app.web.view.StepList;
import org.whydoku.app.web.view.Words;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.catalogue.Scales;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.paper.PaperSolver;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.trace.Hints;
import org.whydoku.engine.trace.NoMarks;
import org.whydoku.engine.trace.Replay;
import org.whydoku.engine.trace.Trace;
import org.whydoku.game.Game;
import org.whydoku.game.History;
import org.whydoku.game.Line;
import org.whydoku.game.Mistakes;
import org.whydoku.game.OpenedTrace;
import org.whydoku.game.PracticeGames;
import org.whydoku.game.Reasons;
import org.whydoku.game.Reviewer;
import org.whydoku.game.Workspace;
import org.whydoku.search.Counter;

/** What can be asked of a game at one of its nodes. */
public final class Analyses {

    private final Explanation.Subject subject;
    private final Game game;
    private final Line line;
    private final Tools tools;
    private final Jobs jobs;

    public Analyses(Workspace.Saved saved, int node, Tools tools, Jobs jobs) {
        this.subject = new Explanation.Subject(saved.id(), node, tools);
        this.game = saved.game();
        this.line = game.line(node);
        this.tools = tools;
        this.jobs = jobs;
    }

    /** Reads {@code kind} and what that kind needs, so that a wrong request is refused before a job starts. */
    public Job.Work plan(JsonValue request) {
        JsonValue kind = request.get("kind");
        boolean marks = !request.has("marks") || request.get("marks").isTrue();
        return switch (kind.text()) {
            case "hint" -> unlessMistaken(job -> hint(job, marks));
            case "steps" -> unlessMistaken(job -> allSteps(job, marks));
            case "path" -> unlessMistaken(job -> Explanation.of(subject, path(job, marks)));
            case "short" -> unlessMistaken(job -> Explanation.of(subject, shortPath(job)));
            case "whole" -> unlessMistaken(job -> Explanation.of(subject.at(History.ROOT), whole(job, marks)));
            case "saved" -> saved();
            case "why" -> why(request, marks);
            case "rating" ->
                rating(request.get("scale").text(), request.get("ofPosition").isTrue());
            case "review" -> job -> review(job, marks);
            case "diagnosis" -> Examination.diagnosis(game.puzzle(), tools);
            default -> throw kind.wrong("is no kind of analysis");
        };
    }

    private Job.Work unlessMistaken(Job.Work work) {
        return job -> {
            Optional<Mistakes> mistakes = Mistakes.of(line, new Counter(job.cancellation()));
            return mistakes.isEmpty() ? work.run(job) : new MistakesFirst(MistakesView.of(mistakes.get()));
        };
    }

    private record MistakesFirst(MistakesView mistakes) implements Job.Result {
        @Override
        public Object view(Locale locale) {
            return new StepList(List.of(), Words.get(locale, "mistakes"), "mistake", mistakes);
        }
    }

    /** Returns a solver that reports the share of the candidates that it has settled. */
    private Solver solver(Job job) {
        Solver solver = tools.solver(job.cancellation());
        int atStart = Math.max(1, openCandidates(new TrailBoard(line.position())));
        solver.listen((number, step, board) -> job.report(1 - (double) openCandidates(board) / atStart));
        return solver;
    }

    private static int openCandidates(Board board) {
        return IntStream.range(0, board.geometry().cellCount())
                .map(cell -> Digits.count(board.candidates(cell)))
                .sum();
    }

    /** A player without marks sees none of the eliminations that the game may hold, so the hint starts from the digits. */
    private Explanation hint(Job job, boolean marks) {
        Position position = line.position();
        Optional<Hints> practised = PracticeGames.hint(game, position, tools.engine(), job.cancellation());
        if (practised.isPresent()) {
            return marks
                    ? Explanation.ofHints(subject, practised.get())
                    : Explanation.of(subject, NoMarks.of(practised.get().firstAsTrace()));
        }
        return marks
                ? Explanation.ofHints(subject, solver(job).hint(position))
                : Explanation.ofNextDigit(
                        subject, new PaperSolver(solver(job)).hint(PaperSolver.digitsOf(position)), position);
    }

    private Explanation allSteps(Job job, boolean marks) {
        Solver solver = solver(job);
        return Explanation.ofHints(
                subject, marks ? solver.allSteps(line.position()) : new PaperSolver(solver).allSteps(line.position()));
    }

    private Trace path(Job job, boolean marks) {
        Solver solver = solver(job);
        Trace trace =
                marks ? solver.explain(line.position(), true) : new PaperSolver(solver).explain(line.position(), true);
        job.report(null);
        return trace;
    }

    private Trace shortPath(Job job) {
        return solver(job).shorten(path(job, true));
    }

    private Trace whole(Job job, boolean marks) {
        Trace whole = new Reasons(line, job.cancellation()).fromTheClues(path(job, marks));
        return tools.standardSolver(job.cancellation()).rated(whole);
    }

    private Job.Work saved() {
        OpenedTrace opened = game.opened();
        if (opened == null) {
            throw new Refusal(409, "no-trace");
        }
        return job -> Explanation.of(subject.at(game.firstNode()), opened.verified(job.cancellation()));
    }

    private Job.Work why(JsonValue request, boolean marks) {
        Position position = line.position();
        int cell = request.get("cell").numberIn(0, position.geometry().cellCount() - 1);
        int digit = request.get("digit").numberIn(1, position.geometry().size());
        if (request.has("job")) {
            return whyOnPath(cell, digit, jobs.explanation(request.get("job").text()), request.get("step"));
        }
        boolean live = Reasons.isLive(position, cell, digit);
        Job.Work work = job -> {
            Trace reasons = new Reasons(line, job.cancellation()).why(cell, digit, solver(job));
            return Explanation.ofWhy(subject.at(History.ROOT), marks ? reasons : NoMarks.of(reasons), live);
        };
        return live ? unlessMistaken(work) : work;
    }

    /** Asks about the position that a step of a path was found in. */
    private Job.Work whyOnPath(int cell, int digit, Explanation steps, JsonValue step) {
        Line start = game.line(
                steps.subject().game().equals(subject.game()) ? steps.subject().node() : History.ROOT);
        if (!start.position().equals(steps.start())) {
            throw new Refusal(409, "other-position");
        }
        Trace path = steps.path();
        int taken = step.numberIn(1, steps.size()) - 1;
        return job -> Explanation.ofWhy(
                subject.at(History.ROOT),
                new Reasons(start, job.cancellation()).whyOnPath(cell, digit, path, taken),
                Reasons.isLive(new Replay(path.start(), path.steps()).before(taken), cell, digit));
    }

    private Job.Work rating(String scale, boolean ofPosition) {
        Position rated = ofPosition ? line.position() : game.puzzle();
        Scales.require(scale, tools.engine().catalogue());
        return job -> {
            Rating rating = tools.standardSolver(job.cancellation()).rate(scale, rated, Map.of());
            return locale -> RatingView.of(scale, rating);
        };
    }

    private Job.Result review(Job job, boolean marks) {
        Reviewer reviewer = new Reviewer(game, tools.standardSolver(job.cancellation()), job.cancellation());
        return new ReviewResult(reviewer.upTo(subject.node(), job::report), tools, marks);
    }
}
