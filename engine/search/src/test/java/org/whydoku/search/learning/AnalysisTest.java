package org.whydoku.search.learning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.search.rules.RuleSet;

class AnalysisTest {
    @Test
    void aConflictThatIsNoticedLateIsLearnedOnTheLevelOfItsFacts() {
        Geometry grid = Geometry.classic();
        Truths truths = new Truths(grid);
        RuleSet rules = RuleSet.whole(grid);
        FurtherChoices further = new FurtherChoices(truths.choiceCount);
        BoundFacts bounds = new BoundFacts(truths, rules.boundedCells(), further);
        Trail trail = new Trail(further.count());
        Nogoods nogoods = new Nogoods(trail, further.nogoods);
        Propagator propagator = new Propagator(truths, trail, nogoods, rules, further, bounds);
        Analysis analysis =
                new Analysis(truths, trail, nogoods, propagator, new Branching(truths, trail, propagator.left));
        int[] candidates = new int[grid.cellCount()];
        Arrays.fill(candidates, Digits.all(9));
        propagator.load(candidates);
        int oneInFirstCell = Trail.placed(0);
        int oneInSecondCell = Trail.placed(9);

        trail.decide(oneInFirstCell);
        trail.decide(oneInSecondCell);
        trail.decide(Trail.placed(truths.choiceCount - 1));

        assertThat(propagator.propagate()).isFalse();
        assertThat(analysis.findConflict()).isEqualTo(2);
        propagator.backTo(2);
        assertThat(analysis.analyse()).containsExactly(oneInSecondCell, oneInFirstCell);
    }
}
