package org.whydoku.engine.paper;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.solve.StepSurvey;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.trace.NoMarks;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Step;

/**
 * Finds the least reasoning that reaches a digit where there is no single. It takes eliminations, easiest first, until
 * digits can be placed, follows each of those back to the steps that it needs, and keeps the lightest way.
 */
final class NextDigit {
    /** A step that was taken, with the earlier ones that it rests on, directly or not, and itself. */
    private record Taken(Step step, BitSet support) {}

    /** Eliminations that lead to a digit, the step that places it, and what all of them weigh. */
    private record Way(List<Step> steps, long cost) {}

    /** A step's weight counts for more than any single's effort. */
    private static final int EFFORT_PER_WEIGHT = 100;

    private final StepSurvey survey;
    private final TrailBoard board;
    private final Profile profile;
    private final List<Taken> taken = new ArrayList<>();
    private final Map<Integer, Taken> removedBy = new HashMap<>();
    private @Nullable Way best;

    private NextDigit(StepSurvey survey, Profile profile) {
        this.survey = survey;
        this.profile = profile;
        board = survey.board();
    }

    /** Returns steps of which only the last places a digit; none if logic reaches no digit. The board stays as it is. */
    static List<Step> find(StepSurvey survey, Profile profile) {
        return new NextDigit(survey, profile).find();
    }

    private List<Step> find() {
        board.choose();
        for (List<Step> round = nextRound(); !round.isEmpty() && takeAll(round); round = nextRound()) {
            Single.all(survey, profile).forEach(single -> consider(single.step(), single.effort()));
        }
        board.undo();
        if (best == null) {
            return List.of();
        }
        tryShortcuts(best);
        return played(best.steps());
    }

    /** Once a digit is in reach, only the basics are still worth a look. */
    private List<Step> nextRound() {
        if (board.isContradictory()) {
            return List.of();
        }
        Level hardest = best == null ? Level.HARD : Level.MEDIUM;
        for (LoadedTechnique technique : profile.techniques()) {
            if (technique.source().level().compareTo(hardest) <= 0) {
                List<Step> steps = survey.all(technique).stream()
                        .filter(step -> !step.isSingle())
                        .toList();
                if (!steps.isEmpty()) {
                    return steps;
                }
            }
        }
        return best == null ? survey.next().stream().toList() : List.of();
    }

    /** Takes steps that were all found on the board as it is now, and returns whether any of them changed it. */
    private boolean takeAll(List<Step> round) {
        List<Step> eliminating = new ArrayList<>();
        for (Step step : round) {
            if (step.placements().notEmpty()) {
                consider(step, step.source().weight() * EFFORT_PER_WEIGHT);
            } else {
                eliminating.add(step);
            }
        }
        List<BitSet> supports = eliminating.stream().map(this::support).toList();
        for (int index = 0; index < eliminating.size(); index++) {
            Taken next = new Taken(eliminating.get(index), supports.get(index));
            next.support().set(taken.size());
            taken.add(next);
            next.step().eliminations().each(candidate -> removedBy.putIfAbsent(candidate, next));
            board.apply(next.step().placements(), next.step().eliminations());
        }
        return !eliminating.isEmpty();
    }

    private BitSet support(Step step) {
        BitSet support = new BitSet();
        NoMarks.neededMarks(step, board.geometry()).stream()
                .mapToObj(removedBy::get)
                .filter(Objects::nonNull)
                .forEach(earlier -> support.or(earlier.support()));
        return support;
    }

    private void consider(Step placing, int effort) {
        List<Step> steps = new ArrayList<>();
        support(placing).stream().forEach(index -> steps.add(taken.get(index).step()));
        consider(steps, placing, effort);
    }

    private void consider(List<Step> eliminating, Step placing, int effort) {
        long cost = effort;
        for (Step step : eliminating) {
            cost += (long) step.source().weight() * EFFORT_PER_WEIGHT;
        }
        if (best == null || cost < best.cost()) {
            best = new Way(
                    Stream.concat(eliminating.stream(), Stream.of(placing)).toList(), cost);
        }
    }

    /** One step that is no harder may do what took several. */
    private void tryShortcuts(Way found) {
        Level hardest = Collections.max(
                found.steps().stream().map(step -> step.source().level()).toList());
        for (LoadedTechnique technique : found.steps().size() > 2 ? profile.techniques() : List.<LoadedTechnique>of()) {
            Source source = technique.source();
            if (source.level().compareTo(hardest) <= 0
                    && source.level() != Level.EXTREME
                    && (long) source.weight() * EFFORT_PER_WEIGHT
                            < requireNonNull(best).cost()) {
                survey.all(technique).forEach(this::tryAlone);
            }
        }
    }

    private void tryAlone(Step step) {
        if (step.placements().notEmpty()) {
            consider(List.of(), step, step.source().weight() * EFFORT_PER_WEIGHT);
            return;
        }
        board.choose();
        board.apply(step.placements(), step.eliminations());
        if (board.singletons().notEmpty()) {
            Single.all(survey, profile).stream()
                    .findFirst()
                    .ifPresent(single -> consider(List.of(step), single.step(), single.effort()));
        }
        board.undo();
    }

    /** Each step now stands in another position than it was found in, so it is checked again. */
    private List<Step> played(List<Step> way) {
        List<Step> steps = new ArrayList<>();
        boolean accepted = true;
        board.choose();
        for (int index = 0; accepted && index < way.size(); index++) {
            Step rest = way.get(index).keepingEliminations(board::has);
            if (rest.placements().notEmpty() || rest.eliminations().notEmpty()) {
                accepted = survey.accepts(rest);
                steps.add(rest);
                board.apply(rest.placements(), rest.eliminations());
            }
        }
        board.undo();
        return accepted ? steps : inOrder();
    }

    /** A proof may lean on more than it cites. Then the way is the profile's own. */
    private List<Step> inOrder() {
        List<Step> steps = new ArrayList<>();
        int empty = board.emptyCells();
        board.choose();
        while (board.emptyCells() == empty && !board.isContradictory()) {
            Optional<Step> next = survey.next();
            if (next.isEmpty()) {
                break;
            }
            steps.add(next.get());
            board.apply(next.get().placements(), next.get().eliminations());
        }
        boolean placed = board.emptyCells() < empty;
        board.undo();
        return placed ? steps : List.of();
    }
}
