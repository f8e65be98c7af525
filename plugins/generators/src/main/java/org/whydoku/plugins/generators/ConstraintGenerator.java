package org.whydoku.plugins.generators;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.generate.Generator;
import org.whydoku.api.generate.Request;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;

/**
 * Makes puzzles with drawn rules. It knows no kind: it tries shapes on a full grid, and each kind says which clue is true
 * there. A kind of area that is asked for alone covers the grid, as in a killer; all others are scattered over it.
 */
@Extension
public final class ConstraintGenerator implements Generator {

    @Override
    public String id() {
        return "constraints";
    }

    @Override
    public String description() {
        return "Draws cages, lines and other constraints on a random full grid, and takes givens out.";
    }

    @Override
    public boolean suits(Request request) {
        return !request.kinds().isEmpty() && request.pattern().isEmpty();
    }

    @Override
    public Optional<Position> attempt(Request request, RandomGenerator random, Services services) {
        List<ConstraintKind> kinds = new ArrayList<>(services.kinds().all());
        kinds.removeIf(kind -> !request.kinds().contains(kind.id()));
        return FullGrid.random(request, random, services.counter())
                .flatMap(grid -> Groundwork.lay(grid, kinds, random, services))
                .flatMap(ground -> build(ground, request, random, services));
    }

    private static Optional<Position> build(
            Groundwork ground, Request request, RandomGenerator random, Services services) {
        List<ConstraintKind> kinds = ground.kindsLeft();
        if (kinds.size() == 1 && kinds.get(0).placement() == Placement.AREA) {
            Optional<Ladder> killer = new Tiling(ground, request.symmetry(), random, services).ladder();
            if (killer.isPresent()) {
                return Optional.of(killer.get().climb(request));
            }
        }
        List<Clue> clues = Scatter.over(ground, random, services);
        if (!clues.stream().map(Clue::kind).toList().containsAll(request.kinds())) {
            return Optional.empty();
        }
        Geometry drawn = services.kinds().constrain(ground.grid().geometry(), clues);
        if (!drawn.meetsConstraints(ground.grid().digits())) {
            return Optional.empty();
        }
        Dig dig = Dig.of(new FullGrid(drawn, ground.grid().digits()), request, random, services.counter());
        Ladder ladder = new Ladder();
        for (int restored = dig.removals(); restored >= 0; restored--) {
            ladder.add(dig.puzzle(restored));
        }
        ladder.preferLatest();
        if (request.compareDifficulty(dig.puzzle(0)) < 0) {
            addThinned(ladder, dig.puzzle(0), ground, random, services);
        }
        return Optional.of(ladder.climb(request));
    }

    /** Goes on to harder puzzles by rubbing out the constraints that one solution does not need. */
    private static void addThinned(
            Ladder ladder, Position start, Groundwork ground, RandomGenerator random, Services services) {
        List<Clue> kept = start.geometry().clues();
        for (Clue clue : Chance.shuffled(kept, random)) {
            List<Clue> rest = new ArrayList<>(kept);
            rest.remove(clue);
            if (rest.stream().anyMatch(other -> other.kind().equals(clue.kind()))) {
                Optional<Position> thinned = ground.properPuzzle(rest, start::given, services);
                thinned.ifPresent(ladder::add);
                kept = thinned.isPresent() ? rest : kept;
            }
        }
    }
}
