package org.whydoku.engine.generate;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.LogicPath;
import org.whydoku.api.service.Services;
import org.whydoku.api.strategy.Technique;

/** Tells whether a puzzle is practice for one technique. */
final class Practice {
    private final Services services;
    private final Technique technique;
    private final boolean required;
    // The easiest step is always taken, so this path is the start of the whole profile's.
    private final List<Technique> upToIt = new ArrayList<>();
    private final List<Technique> othersUpToItsLevel = new ArrayList<>();

    Practice(String id, boolean required, Services services) {
        this.services = services;
        this.required = required;
        List<Technique> all = services.techniques();
        technique = all.stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no technique '" + id + "' to practise; `whydoku techniques` lists them"));
        List<Technique> order = new ArrayList<>(services.profile());
        if (!order.contains(technique)) {
            order = new ArrayList<>(all);
            order.removeIf(
                    each -> !each.equals(technique) && !services.profile().contains(each));
        }
        upToIt.addAll(order.subList(0, order.indexOf(technique) + 1));
        for (Technique other : order) {
            if (!other.equals(technique) && other.level().compareTo(technique.level()) <= 0) {
                othersUpToItsLevel.add(other);
            }
        }
    }

    Technique technique() {
        return technique;
    }

    Judgement judge(Position puzzle) {
        LogicPath path = services.path(puzzle, upToIt);
        if (path.steps().contains(technique)) {
            return required && services.path(puzzle, othersUpToItsLevel).isSolved()
                    ? new Judgement(Verdict.TECHNIQUE_AVOIDABLE, 1)
                    : Judgement.KEPT;
        }
        if (!path.isSolved()) {
            return new Judgement(Verdict.STUCK_BEFORE_TECHNIQUE, 2);
        }
        int hardest = -1;
        for (Technique step : path.steps()) {
            hardest = Math.max(hardest, upToIt.indexOf(step));
        }
        return new Judgement(Verdict.SOLVED_BEFORE_TECHNIQUE, upToIt.size() - hardest);
    }

    /** Returns the position in which the path of a kept puzzle first uses the technique. */
    Position keyPosition(Position puzzle) {
        LogicPath path = services.path(puzzle, upToIt);
        return path.positionBefore(path.steps().indexOf(technique));
    }
}
