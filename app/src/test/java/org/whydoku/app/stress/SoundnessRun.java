package org.whydoku.app.stress;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.find.StepFinder;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.engine.solve.SolutionSearch;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;
import org.whydoku.search.TrueCandidates;

/** Holds the steps of techniques against search, and those at every eighth position against the checker too. */
public final class SoundnessRun {
    private static final long EFFORT = 10_000;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final int MOST_ROUNDS = 40;
    private static final double LARGEST_SHARE = 0.8;
    private static final int CHECKED_EVERY = 8;
    private static final Duration LONGEST_SEARCH = Duration.ofSeconds(1);

    private final List<LoadedTechnique> techniques;
    private final Counter counter = new Counter(new Cancellation());
    private final Cancellation cancellation = new Cancellation();
    private final StepTable table;
    private final Starts starts;
    private final Rations rations;
    private final Set<Position> seenStarts = new HashSet<>();
    private final Random random;
    private final long wanted;
    private long positions;

    SoundnessRun(List<LoadedTechnique> techniques, Path checkout, long wanted, long seed) throws IOException {
        this.techniques = techniques;
        this.wanted = wanted;
        random = new Random(seed);
        table = new StepTable(techniques);
        starts = new Starts(checkout, seed);
        rations = new Rations(techniques, wanted);
    }

    /** Takes the checkout's folder, the number of steps and a seed. */
    public static void main(String[] arguments) throws IOException {
        SoundnessRun run = new SoundnessRun(
                Product.ENGINE.techniques().all(),
                Path.of(arguments[0]),
                Long.parseLong(arguments[1]),
                Long.parseLong(arguments[2]));
        // A run that is interrupted, or meets a wrong step, also says how far it came.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(run.table)));
        run.run();
    }

    /** Throws an {@link AssertionError} that names the position at the first wrong step. */
    StepTable run() {
        while (table.total() < wanted) {
            Family behind = Collections.min(List.of(Family.values()), Comparator.comparingLong(table::total));
            starts.next(behind).forEach(this::tryNear);
        }
        return table;
    }

    private void tryNear(Starts.Start start) {
        TrueCandidates truth = counter.trueCandidates(start.position(), EFFORT);
        if (truth.isComplete() && truth.witnessed(0) != 0) {
            new Neighbourhood(start, truth).run();
        }
    }

    /** Positions that differ from a start by false candidates only, so that one search serves them all. */
    private final class Neighbourhood {
        private final Starts.Start start;
        private final TrueCandidates truth;
        private final TrailBoard board;
        private final StepFinder finder;
        private final List<Integer> falseCandidates = new ArrayList<>();
        private final StepTable.Group group;

        Neighbourhood(Starts.Start start, TrueCandidates truth) {
            this.start = start;
            this.truth = truth;
            Position first = start.position();
            board = new TrailBoard(first);
            SolutionSearch search = new SolutionSearch(first, counter);
            finder = new StepFinder(board, search::puzzleHasOneSolution, Product.ENGINE.faults(), cancellation);
            boolean several = false;
            for (int cell = 0; cell < first.geometry().cellCount(); cell++) {
                several |= Digits.count(truth.witnessed(cell)) > 1;
                for (int digit : Digits.toArray(first.candidates(cell) & ~truth.witnessed(cell))) {
                    falseCandidates.add(Candidate.of(cell, digit));
                }
            }
            group = new StepTable.Group(Family.of(first.geometry()), several);
        }

        void run() {
            if (seenStarts.add(start.position())) {
                tryOut(any -> true);
            }
            int rounds = Math.min(MOST_ROUNDS, falseCandidates.size());
            tryOut(any -> true, rounds, LARGEST_SHARE);
            // Uniqueness steps are rare, and their patterns need cells that are still open.
            if (!group.severalSolutions() && group.family() != Family.CONSTRAINTS) {
                tryOut(each -> each.technique().assumesUniqueness(), 4 * rounds, LARGEST_SHARE / 2);
            }
        }

        /** Few removals leave a hard position, and many leave one that is full of patterns. */
        private void tryOut(Predicate<LoadedTechnique> chosen, int rounds, double largestShare) {
            for (int round = 0; round < rounds; round++) {
                board.load(start.position());
                Collections.shuffle(falseCandidates, random);
                int removals = 1 + (int) (falseCandidates.size() * largestShare * Math.pow(random.nextDouble(), 1.5));
                for (int candidate : falseCandidates.subList(0, removals)) {
                    board.remove(Candidate.cell(candidate), Candidate.digit(candidate));
                }
                tryOut(chosen);
                if (board.setSingletons() > 0 && !board.isSolved()) {
                    tryOut(chosen);
                }
            }
        }

        private void tryOut(Predicate<LoadedTechnique> chosen) {
            table.addPosition(group);
            positions++;
            for (int index = 0; index < techniques.size(); index++) {
                LoadedTechnique technique = techniques.get(index);
                if (chosen.test(technique)
                        && rations.grants(index, technique.id().equals(start.exampleOf()))) {
                    long began = THREADS.getCurrentThreadCpuTime();
                    List<Step> steps = search(finder, technique);
                    rations.charge(index, THREADS.getCurrentThreadCpuTime() - began, steps.size());
                    steps.forEach(step -> requireSound(step, board::snapshot, truth));
                    table.add(group, index, steps.size());
                }
            }
        }
    }

    private List<Step> search(StepFinder finder, LoadedTechnique technique) {
        // Each step of a last resort is a search of its own.
        int most = technique.technique().level() == Level.EXTREME ? 20 : 300;
        cancellation.allow(LONGEST_SEARCH);
        try {
            return positions % CHECKED_EVERY == 0 ? finder.all(technique, most) : finder.proposals(technique, most);
        } catch (CancellationException tooLong) {
            return List.of();
        }
    }

    static void requireSound(Step step, Supplier<Position> at, TrueCandidates truth) {
        boolean removesTrue = step.eliminations()
                .anySatisfy(each -> Digits.has(truth.witnessed(Candidate.cell(each)), Candidate.digit(each)));
        boolean placesOpen = step.placements()
                .anySatisfy(each -> (truth.witnessed(Candidate.cell(each)) & ~Digits.of(Candidate.digit(each))) != 0);
        if (removesTrue || placesOpen) {
            Position position = at.get();
            throw new AssertionError(step.source().id() + " loses a solution by " + step.conclusion(position.geometry())
                    + " in " + PositionJson.write(position));
        }
    }
}
