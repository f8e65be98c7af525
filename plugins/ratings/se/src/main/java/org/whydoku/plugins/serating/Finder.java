package org.whydoku.plugins.serating;

import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;
import org.whydoku.plugins.serating.chains.ChainStage;
import org.whydoku.plugins.serating.chains.Chains;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Move;
import org.whydoku.plugins.serating.grid.Shape;
import org.whydoku.plugins.serating.patterns.AlignedExclusion;
import org.whydoku.plugins.serating.patterns.Graves;
import org.whydoku.plugins.serating.patterns.Intersections;
import org.whydoku.plugins.serating.patterns.Sets;
import org.whydoku.plugins.serating.patterns.Singles;
import org.whydoku.plugins.serating.patterns.UniqueLoops;
import org.whydoku.plugins.serating.patterns.Wings;

/** A grid and the searches on it: the one implementation behind both the rating and the explained path. */
final class Finder {
    final Grid grid;

    private final Meter meter;
    private final Intersections intersections;
    private final Sets sets;
    private final Wings wings;
    private final UniqueLoops loops;
    private final Graves graves;
    private final AlignedExclusion alignedPairs;
    private final AlignedExclusion alignedTriples;
    private final Chains chains;

    Finder(Geometry geometry) {
        grid = new Grid(new Shape(geometry));
        meter = new Meter(grid.shape);
        intersections = new Intersections(grid);
        sets = new Sets(grid, meter);
        wings = new Wings(grid);
        loops = new UniqueLoops(grid, meter);
        graves = new Graves(grid, meter);
        alignedPairs = new AlignedExclusion(grid, meter, 2);
        alignedTriples = new AlignedExclusion(grid, meter, 3);
        chains = new Chains(grid, meter);
    }

    /**
     * Returns the move that a stage takes on the grid.
     *
     * @param host is charged the work, as {@code Findings.spend} is
     * @throws Meter.Exhausted if the search gave up
     */
    @Nullable
    Move find(Stage stage, LongPredicate host) {
        meter.start(host, grid.hasOneKnownSolution());
        int value = stage.value;
        return switch (stage) {
            case FULL_HOUSE -> Singles.lastCell(grid, value);
            case HIDDEN_SINGLE -> Singles.hidden(grid, value);
            case DIRECT_POINTING -> intersections.direct(false, value);
            case DIRECT_CLAIMING -> intersections.direct(true, value);
            case DIRECT_HIDDEN_PAIR -> sets.directHidden(2, value);
            case NAKED_SINGLE -> Singles.naked(grid, value);
            case DIRECT_HIDDEN_TRIPLE -> sets.directHidden(3, value);
            case POINTING -> intersections.plain(false, value);
            case CLAIMING -> intersections.plain(true, value);
            case NAKED_PAIR -> sets.naked(2, value);
            case X_WING -> sets.fish(2, value);
            case HIDDEN_PAIR -> sets.hidden(2, value);
            case NAKED_TRIPLE -> sets.naked(3, value);
            case SWORDFISH -> sets.fish(3, value);
            case HIDDEN_TRIPLE -> sets.hidden(3, value);
            case XY_WING -> wings.find(2, value);
            case XYZ_WING -> wings.find(3, value);
            case UNIQUE_LOOP -> loops.find();
            case NAKED_QUAD -> sets.naked(4, value);
            case JELLYFISH -> sets.fish(4, value);
            case HIDDEN_QUAD -> sets.hidden(4, value);
            case BUG -> graves.find(value);
            case ALIGNED_PAIR -> alignedPairs.find(value);
            case CHAIN -> chains.find(ChainStage.LINEAR);
            case ALIGNED_TRIPLE -> alignedTriples.find(value);
            case NISHIO -> chains.find(ChainStage.NISHIO);
            case MULTIPLE_CHAINS -> chains.find(ChainStage.MULTIPLE);
            case DYNAMIC -> chains.find(ChainStage.DYNAMIC);
            case DYNAMIC_1 -> chains.find(ChainStage.LEVEL_1);
            case DYNAMIC_2 -> chains.find(ChainStage.LEVEL_2);
            case DYNAMIC_3 -> chains.find(ChainStage.LEVEL_3);
            case DYNAMIC_4 ->
                chains.find(
                        ChainStage.AROUND_DYNAMIC,
                        ChainStage.AROUND_LEVEL_1,
                        ChainStage.AROUND_LEVEL_2,
                        ChainStage.AROUND_LEVEL_3);
        };
    }
}
