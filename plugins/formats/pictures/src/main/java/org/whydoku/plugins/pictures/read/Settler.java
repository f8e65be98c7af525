package org.whydoku.plugins.pictures.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.service.SolutionCounter;

/**
 * Uses the puzzle as evidence: of all readings of the clues, in order of likelihood, takes the first that has exactly
 * one solution. The cost of a reading is the natural logarithm of how much less likely it is than the likeliest.
 */
final class Settler {
    private static final double MOST_COST_OF_A_FAULT = 13;
    // Several solutions may be the puzzle's own doing, or a rule that is not drawn.
    private static final double MOST_COST_OF_AMBIGUITY = 6;
    /** Another sound reading that costs no more than this beyond the best leaves its cells in doubt. */
    private static final double COST_OF_DOUBT = 3;

    private static final double SURE = 0.7;
    private static final int MOST_READINGS = 20_000;
    private static final int MOST_SEARCHES = 400;
    private static final int MOST_SUSPECTS = 8;
    private static final long PATIENCE = 20_000;

    private record Change(int cell, int digit, double cost) {}

    /** Some changes, as rising indexes into the list of them all. */
    private record Choice(List<Integer> changes, double cost) {}

    private final Geometry geometry;
    private final SolutionCounter counter;
    private final double[][] chances;
    private final int[] likeliest;
    private int searchesLeft = MOST_SEARCHES;

    /** @param chances for each cell, of each digit being its clue, and at 0 of none */
    Settler(Geometry geometry, SolutionCounter counter, double[][] chances) {
        this.geometry = geometry;
        this.counter = counter;
        this.chances = chances;
        likeliest = Arrays.stream(chances).mapToInt(Cell::likeliest).toArray();
    }

    /** Returns the likeliest reading, whatever the puzzle says of it. */
    Clues asSeen() {
        return judged(likeliest);
    }

    Clues settled() {
        Clues seen = asSeen();
        Clues best = seen.solutions < 0 ? seen : soundest(seen);
        for (int cell = 0; cell < likeliest.length; cell++) {
            if (best.digits[cell] != likeliest[cell]) {
                best.settled.add(cell);
            } else if (chances[cell][likeliest[cell]] < (best.areSound() ? SURE : 0.95)) {
                best.doubtful.add(cell);
            }
        }
        if (best.solutions == 0) {
            best.doubtful.addAll(suspects());
        }
        best.doubtful.removeAll(best.settled);
        return best;
    }

    private Clues soundest(Clues seen) {
        Clues best = seen;
        double limit =
                seen.areSound() ? COST_OF_DOUBT : seen.solutions == 0 ? MOST_COST_OF_A_FAULT : MOST_COST_OF_AMBIGUITY;
        List<Change> changes = changes(limit + COST_OF_DOUBT);
        Queue<Choice> queue = new PriorityQueue<>(Comparator.comparingDouble(Choice::cost));
        offer(queue, List.of(), 0, changes);
        for (int tried = 0; tried < MOST_READINGS && searchesLeft > 0 && !queue.isEmpty(); tried++) {
            Choice choice = queue.remove();
            if (choice.cost() > limit) {
                break;
            }
            Clues other = judged(changed(choice, changes));
            if (other.areSound() && !best.areSound()) {
                best = other;
                limit = choice.cost() + COST_OF_DOUBT;
            } else if (other.areSound()) {
                doubtDifferences(best, other);
            }
            // Each set of changes is reached once: by adding the next change, or by putting it in place of the last.
            int count = choice.changes().size();
            int next = choice.changes().get(count - 1) + 1;
            offer(queue, choice.changes(), next, changes);
            offer(queue, choice.changes().subList(0, count - 1), next, changes);
        }
        return best;
    }

    private static void doubtDifferences(Clues best, Clues other) {
        IntStream.range(0, best.digits.length)
                .filter(cell -> best.digits[cell] != other.digits[cell])
                .forEach(best.doubtful::add);
    }

    private static void offer(Queue<Choice> queue, List<Integer> kept, int added, List<Change> changes) {
        if (added < changes.size()) {
            List<Integer> chosen = new ArrayList<>(kept);
            chosen.add(added);
            queue.add(new Choice(
                    chosen,
                    chosen.stream()
                            .mapToDouble(index -> changes.get(index).cost())
                            .sum()));
        }
    }

    private int[] changed(Choice choice, List<Change> changes) {
        int[] digits = likeliest.clone();
        for (int index : choice.changes()) {
            digits[changes.get(index).cell()] = changes.get(index).digit();
        }
        return digits;
    }

    private List<Change> changes(double limit) {
        List<Change> changes = new ArrayList<>();
        for (int cell = 0; cell < chances.length; cell++) {
            for (int digit = 0; digit < chances[cell].length; digit++) {
                double cost = Math.log(chances[cell][likeliest[cell]] / chances[cell][digit]);
                if (digit != likeliest[cell] && cost <= limit) {
                    changes.add(new Change(cell, digit, cost));
                }
            }
        }
        changes.sort(Comparator.comparingDouble(Change::cost));
        return changes;
    }

    /** Returns the clues that clash, or else the least certain of those without which there is a solution. */
    private List<Integer> suspects() {
        List<Integer> clashing = IntStream.range(0, likeliest.length)
                .filter(cell -> clashes(geometry, likeliest, cell))
                .boxed()
                .toList();
        if (!clashing.isEmpty()) {
            return clashing;
        }
        return IntStream.range(0, likeliest.length)
                .filter(cell -> likeliest[cell] != 0)
                .boxed()
                .sorted(Comparator.comparingDouble(cell -> chances[cell][likeliest[cell]]))
                .filter(this::isSolvableWithout)
                .limit(MOST_SUSPECTS)
                .toList();
    }

    private boolean isSolvableWithout(int cell) {
        int[] digits = likeliest.clone();
        digits[cell] = 0;
        return judged(digits).solutions > 0;
    }

    static boolean clashes(Geometry geometry, int[] digits, int cell) {
        for (int index = 0; digits[cell] != 0 && index < geometry.peerCount(cell); index++) {
            if (digits[geometry.peer(cell, index)] == digits[cell]) {
                return true;
            }
        }
        return false;
    }

    private Clues judged(int[] digits) {
        long solutions = 0;
        if (IntStream.range(0, digits.length).noneMatch(cell -> clashes(geometry, digits, cell))) {
            int[] candidates = Arrays.stream(digits)
                    .map(digit -> digit == 0 ? Digits.all(geometry.size()) : Digits.of(digit))
                    .toArray();
            // Once a search has given up, the others would be as slow.
            solutions = searchesLeft < 0 ? SolutionCounter.UNKNOWN : counter.count(geometry, candidates, 2, PATIENCE);
            searchesLeft = solutions < 0 ? -1 : Math.max(0, searchesLeft - 1);
        }
        return new Clues(geometry, digits, solutions, solutions == 1 ? counter.solution() : new int[digits.length]);
    }
}
