package org.whydoku.plugins.serating.chains;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Shape;

/** Makes the search of each stage on first use. No stage runs inside itself, so one object serves outside and inside. */
final class Searches {
    private final Shape shape;
    private final Meter meter;
    private final boolean proving;
    private final Map<ChainStage, ChainSearch> searches = new EnumMap<>(ChainStage.class);
    private final Map<ChainStage, InnerSteps> inner = new EnumMap<>(ChainStage.class);

    Searches(Shape shape, Meter meter, boolean proving) {
        this.shape = shape;
        this.meter = meter;
        this.proving = proving;
    }

    ChainSearch of(ChainStage stage) {
        ChainSearch search = searches.get(stage);
        if (search == null) {
            search = create(stage);
            searches.put(stage, search);
        }
        return search;
    }

    private ChainSearch create(ChainStage stage) {
        return switch (stage) {
            case LINEAR -> new LinearSearch(shape, meter, proving);
            case NISHIO -> branching(new BranchRules(75, true, true, null));
            case MULTIPLE -> branching(new BranchRules(80, false, false, null));
            case DYNAMIC -> branching(new BranchRules(85, true, false, null));
            case LEVEL_1 -> nesting(90);
            case LEVEL_2 -> nesting(95, ChainStage.LINEAR);
            case LEVEL_3 -> nesting(100, ChainStage.LINEAR, ChainStage.MULTIPLE);
            case AROUND_DYNAMIC -> nesting(105, ChainStage.DYNAMIC);
            case AROUND_LEVEL_1 -> nesting(105, ChainStage.LEVEL_1);
            case AROUND_LEVEL_2 -> nesting(105, ChainStage.LEVEL_2);
            case AROUND_LEVEL_3 -> nesting(105, ChainStage.LEVEL_3);
        };
    }

    private ChainSearch branching(BranchRules rules) {
        return new BranchSearch(shape, meter, rules, proving);
    }

    private ChainSearch nesting(int value, ChainStage... innerStages) {
        List<InnerSteps> steps = new ArrayList<>();
        for (ChainStage stage : innerStages) {
            steps.add(inner.computeIfAbsent(stage, key -> new InnerSteps(of(key), meter, !proving)));
        }
        return branching(new BranchRules(value, true, false, new Nesting(shape, steps, proving)));
    }
}
