package org.whydoku.search.diagnose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.generate.Symmetry;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.search.diagnose.Singling.Choice;

/**
 * Looks for the fewest givens that complete a draft. If its solutions can be listed, the answer is exact. Otherwise it
 * starts from any solution, and again and again takes some givens out and completes the rest as well as can be.
 */
final class CompletionSearch {
    private static final int MOST_LISTED = 1000;
    private static final int MOST_LISTED_IN_A_ROUND = 200;
    private static final int ROUNDS_WITHOUT_GAIN = 200;

    private final Clues clues;
    private final int[] allowed;
    private final List<int[]> orbits = new ArrayList<>();
    private final Random random = new Random(0);

    private CompletionSearch(Clues clues, Symmetry symmetry) {
        this.clues = clues;
        allowed = clues.allowed();
        for (int cell = 0; cell < allowed.length; cell++) {
            int[] orbit = symmetry.orbit(clues.geometry(), cell);
            int[] open = Arrays.stream(orbit)
                    .filter(each -> Digits.count(allowed[each]) > 1)
                    .toArray();
            if (orbit[0] == cell && open.length > 0) {
                orbits.add(open);
            }
        }
    }

    /** Completes a puzzle with several solutions, unless the work runs out before one of them is found. */
    static Optional<Completion> of(Position puzzle, Clues clues) {
        Symmetry symmetry = symmetryToKeep(puzzle);
        CompletionSearch search = new CompletionSearch(clues, symmetry);
        List<int[]> solutions = clues.listAll(search.allowed, MOST_LISTED);
        Choice best = solutions.isEmpty() ? search.improved() : search.exact(solutions);
        boolean fewest = !solutions.isEmpty() && clues.answeredAll();
        return Optional.ofNullable(best).map(choice -> new Completion(search.givens(choice), symmetry, fewest));
    }

    /** That of the givens; with none yet, a half turn if the constraints have it. */
    private static Symmetry symmetryToKeep(Position puzzle) {
        Geometry geometry = puzzle.geometry();
        BitSet cells = new BitSet();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            cells.set(cell, Digits.count(puzzle.givenCandidates(cell)) == 1);
        }
        if (!cells.isEmpty()) {
            return Symmetry.of(geometry, cells);
        }
        return shapes(geometry, false).equals(shapes(geometry, true)) ? Symmetry.ROTATIONAL : Symmetry.NONE;
    }

    private static Set<BitSet> shapes(Geometry geometry, boolean turned) {
        return geometry.clues().stream()
                .map(Clue::cells)
                .map(cells -> Arrays.stream(cells)
                        .map(cell -> turned ? geometry.cellCount() - 1 - cell : cell)
                        .collect(BitSet::new, BitSet::set, BitSet::or))
                .collect(Collectors.toSet());
    }

    private Choice exact(List<int[]> solutions) {
        Choice any = pruned(all(solutions.get(0)));
        Choice better = Singling.best(solutions, orbits, any.cells(), clues);
        return better == null ? any : better;
    }

    private @Nullable Choice improved() {
        if (!clues.sample(clues.geometry(), 0)) {
            return null;
        }
        Choice best = pruned(all(clues.solution()));
        for (int idle = 0; idle < ROUNDS_WITHOUT_GAIN && clues.spend(1); idle++) {
            Choice kept = best;
            for (int orbit : shuffled(best).subList(0, Math.min(best.orbits().cardinality(), 1 + idle % 2))) {
                kept = without(kept, orbit);
            }
            List<int[]> solutions = new ArrayList<>(clues.listAll(candidates(kept), MOST_LISTED_IN_A_ROUND));
            Collections.shuffle(solutions, random);
            // An equally good choice is taken too, so that the search moves on.
            Choice added = Singling.best(solutions, orbits, best.cells() - kept.cells() + 1, clues);
            if (added != null) {
                added.orbits().or(kept.orbits());
                Choice next = pruned(new Choice(added.orbits(), kept.cells() + added.cells(), added.solution()));
                idle = next.cells() < best.cells() ? 0 : idle;
                best = next;
            }
        }
        return best;
    }

    private Choice all(int[] solution) {
        BitSet every = new BitSet();
        every.set(0, orbits.size());
        return new Choice(every, orbits.stream().mapToInt(orbit -> orbit.length).sum(), cell -> solution[cell]);
    }

    private Choice pruned(Choice choice) {
        Choice kept = choice;
        for (int orbit : shuffled(choice)) {
            Choice fewer = without(kept, orbit);
            kept = clues.count(clues.geometry(), candidates(fewer), 2) == 1 ? fewer : kept;
        }
        return kept;
    }

    private Choice without(Choice choice, int orbit) {
        BitSet fewer = (BitSet) choice.orbits().clone();
        fewer.clear(orbit);
        return new Choice(fewer, choice.cells() - orbits.get(orbit).length, choice.solution());
    }

    private List<Integer> shuffled(Choice choice) {
        List<Integer> order = new ArrayList<>(choice.orbits().stream().boxed().toList());
        Collections.shuffle(order, random);
        return order;
    }

    private int[] candidates(Choice choice) {
        int[] candidates = allowed.clone();
        for (Repair given : givens(choice)) {
            candidates[given.cell()] = Digits.of(given.to());
        }
        return candidates;
    }

    private List<Repair> givens(Choice choice) {
        return choice.orbits().stream()
                .flatMap(orbit -> Arrays.stream(orbits.get(orbit)))
                .mapToObj(cell -> new Repair(cell, 0, choice.solution().applyAsInt(cell)))
                .sorted(Comparator.comparingInt(Repair::cell))
                .toList();
    }
}
