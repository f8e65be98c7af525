package org.whydoku.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.impl.bag.mutable.HashBag;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.OwnStep;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** Makes the {@link Review} of a game. An instance serves one thread. */
public final class Reviewer {
    /** A reason with more steps than this is taken to be beyond what a player holds in their head. */
    private static final int LONGEST_SEEN = 6;

    private static final int MOST_ADVISED = 3;

    private final Game game;
    private final Solver solver;
    private final Counter counter;
    private final SimplestReason reasons;

    public Reviewer(Game game, Solver solver, Cancellation cancellation) {
        this.game = game;
        this.solver = solver;
        counter = new Counter(cancellation);
        reasons = new SimplestReason(solver, cancellation);
    }

    /** Reviews the way to a node. {@code progress} hears of the share that is done. */
    public Review upTo(int last, DoubleConsumer progress) {
        if (Solvability.of(game.puzzle(), counter) == Solvability.UNSOLVABLE) {
            throw new NotAllowedException("no-solution");
        }
        List<Integer> path = game.history().pathTo(last);
        List<Review.Move> moves = new ArrayList<>();
        for (int place = 1; place < path.size(); place++) {
            progress.accept((double) place / path.size());
            int node = path.get(place);
            Action action = game.history().nodes().get(node).action();
            if (action.kind() == Action.Kind.SET || action.kind() == Action.Kind.REMOVE) {
                moves.add(judged(node, action.steps().get(0), soundBefore(path.get(place - 1), action)));
            } else if (action.kind() == Action.Kind.STEPS && !action.steps().isEmpty()) {
                moves.add(applied(
                        node, action.steps(), game.line(path.get(place - 1)).position()));
            }
        }
        return new Review(moves, advice(moves));
    }

    /** Returns the position that a move was made in, without the digit that it replaced and without any mistake. */
    private Position soundBefore(int parent, Action move) {
        Game before = game.withHistory(game.history().at(parent));
        for (int placed : move.steps().get(0).placements().toArray()) {
            before = takingBack(
                    before,
                    List.of(Action.anyDigitIn(
                            Candidate.cell(placed), game.puzzle().geometry())));
        }
        Optional<Mistakes> mistakes = Mistakes.of(before.line(before.history().current()), counter);
        return (mistakes.isPresent() ? takingBack(before, mistakes.get().wrong()) : before).position();
    }

    private static Game takingBack(Game game, List<Step> steps) {
        History history = game.history();
        return game.withHistory(history.after(history.current(), Action.of(Action.Kind.MEND, steps)));
    }

    private Review.Move judged(int node, Step move, Position before) {
        boolean places = move.placements().notEmpty();
        int candidate = (places ? move.placements() : move.eliminations()).get(0);
        Fact fact = new Fact(Candidate.cell(candidate), Candidate.digit(candidate), places);
        int digit = Digits.of(fact.digit());
        Position after = before.toBuilder()
                .restrict(fact.cell(), places ? digit : ~digit)
                .build();
        if (Solvability.of(after, counter) == Solvability.UNSOLVABLE) {
            return new Review.Move(
                    node, move, Review.Verdict.MISTAKE, before, reasons.of(fact.opposite(), before), next(before));
        }
        List<Step> reason = reasons.of(fact, before);
        boolean isPlain = !Reasons.isLive(before, fact.cell(), fact.digit())
                || (reason.size() == 1 && reason.get(0).isSingle());
        if (isPlain) {
            return new Review.Move(node, move, Review.Verdict.REASONED, before, reason, null);
        }
        boolean seen = !reason.isEmpty()
                && reason.size() <= LONGEST_SEEN
                && hardest(reason).source().level() != Level.EXTREME;
        Step next = next(before);
        boolean wasEasier = next != null
                && (!seen
                        || next.source()
                                        .level()
                                        .compareTo(hardest(reason).source().level())
                                < 0);
        return new Review.Move(
                node,
                move,
                seen ? Review.Verdict.REASONED : Review.Verdict.GUESS,
                before,
                reason,
                wasEasier ? next : null);
    }

    private static Review.Move applied(int node, List<Step> steps, Position before) {
        Step last = steps.get(steps.size() - 1);
        Review.Verdict verdict = OwnStep.is(last) ? Review.Verdict.REASONED : Review.Verdict.HELPED;
        return new Review.Move(node, last, verdict, before, steps, null);
    }

    private @Nullable Step next(Position position) {
        List<Step> steps = solver.hint(position).steps();
        return steps.isEmpty() ? null : steps.get(0);
    }

    private static List<String> advice(List<Review.Move> moves) {
        MutableBag<String> needed = new HashBag<>();
        for (Review.Move move : moves) {
            Step lacked = switch (move.verdict()) {
                case HELPED -> hardest(move.reason());
                case GUESS, MISTAKE, REASONED -> move.missed();
            };
            if (lacked != null && lacked.isDeduction()) {
                needed.add(lacked.source().id());
            }
        }
        return needed.toSet().stream()
                .sorted(Comparator.<String>comparingInt(id -> -needed.occurrencesOf(id))
                        .thenComparing(id -> id))
                .limit(MOST_ADVISED)
                .toList();
    }

    /** Returns the step that a reason is named after. */
    public static Step hardest(List<Step> steps) {
        return Collections.max(
                steps,
                Comparator.comparing((Step step) -> step.source().level())
                        .thenComparingInt(step -> step.source().weight()));
    }
}
