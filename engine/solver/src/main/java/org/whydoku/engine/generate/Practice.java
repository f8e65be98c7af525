package org.whydoku.engine.generate;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.LogicPath;
import org.whydoku.api.service.Services;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** Tells whether a puzzle is practice for some techniques, and where. */
final class Practice {
    /** How many of a path's harder steps are tried as places at which a technique applies too. */
    private static final int PLACES_TRIED = 8;

    private final Services services;
    private final Demand demand;
    /** The profile's techniques and the practised ones, easiest first. */
    private final List<Technique> order;

    private final List<Technique> practised;
    // The easiest step is always taken, so unless it is isolated this path is the start of the whole profile's.
    private final List<Technique> route;

    private @Nullable Position latestPuzzle;
    private Optional<Position> latestKey = Optional.empty();

    Practice(List<String> ids, Demand demand, Services services) {
        this.services = services;
        this.demand = demand;
        List<Technique> all = services.techniques();
        for (String id : ids) {
            if (all.stream().noneMatch(each -> each.id().equals(id))) {
                throw new IllegalArgumentException(
                        "there is no technique '" + id + "' to practise; `whydoku techniques` lists them");
            }
        }
        List<Technique> named =
                all.stream().filter(each -> ids.contains(each.id())).toList();
        order = services.profile().containsAll(named)
                ? services.profile()
                : all.stream()
                        .filter(each ->
                                named.contains(each) || services.profile().contains(each))
                        .toList();
        practised = order.stream().filter(named::contains).toList();
        route = order.subList(0, order.indexOf(technique()) + 1).stream()
                .filter(each -> demand != Demand.ISOLATED || isBasic(each) || practised.contains(each))
                .toList();
    }

    /** Returns the hardest of the practised techniques. */
    Technique technique() {
        return practised.get(practised.size() - 1);
    }

    /** Returns the techniques that lead from a puzzle to its key position, in order. */
    List<Technique> route() {
        return route;
    }

    Judgement judge(Position puzzle) {
        LogicPath path = services.path(puzzle, route);
        int unused = (int)
                practised.stream().filter(each -> !path.steps().contains(each)).count();
        if (unused > 0 && !path.isSolved()) {
            return new Judgement(Verdict.STUCK_BEFORE_TECHNIQUE, 1 + unused);
        }
        if (unused > 0) {
            int hardest = path.steps().stream().mapToInt(route::indexOf).max().orElse(-1);
            return new Judgement(Verdict.SOLVED_BEFORE_TECHNIQUE, route.size() - hardest + unused - 1);
        }
        if (demand == Demand.USED) {
            return Judgement.KEPT;
        }
        if (!path.isSolved()
                && (demand == Demand.ISOLATED
                        || !solves(puzzle, upTo(technique().level())))) {
            return new Judgement(Verdict.STUCK_AFTER_TECHNIQUE, 1);
        }
        int avoidable = (int) practised.stream()
                .filter(each -> solves(puzzle, rivalsOf(each)))
                .count();
        return avoidable > 0 ? new Judgement(Verdict.TECHNIQUE_AVOIDABLE, avoidable) : Judgement.KEPT;
    }

    /**
     * Returns the position in which the puzzle's path first uses a practised technique. If easier ones get round it,
     * that is the first in which the basics stall and it applies.
     */
    Optional<Position> keyPosition(Position puzzle) {
        // A puzzle is often asked about twice in a row: to choose it, and to serve it.
        if (!puzzle.equals(latestPuzzle)) {
            latestKey = findKeyPosition(puzzle);
            latestPuzzle = puzzle;
        }
        return latestKey;
    }

    private Optional<Position> findKeyPosition(Position puzzle) {
        LogicPath path = pathToFirstUse(puzzle);
        List<Technique> steps = path.steps();
        OptionalInt used = IntStream.range(0, steps.size())
                .filter(index -> practised.contains(steps.get(index)))
                .findFirst();
        if (used.isPresent()) {
            return Optional.of(path.positionBefore(used.getAsInt()));
        }
        return IntStream.range(0, steps.size())
                .filter(index -> !isBasic(steps.get(index)))
                .limit(PLACES_TRIED)
                .mapToObj(path::positionBefore)
                .filter(position ->
                        !services.path(position, practised, 0).steps().isEmpty())
                .findFirst();
    }

    /** The rest of an extreme path can take far longer than its start, so it is followed in growing stretches. */
    private LogicPath pathToFirstUse(Position puzzle) {
        if (technique().level() != Level.EXTREME) {
            return services.path(puzzle, route);
        }
        for (long most = technique().weight() + 1L; ; most *= 4) {
            LogicPath path = services.path(puzzle, route, most);
            if (path.steps().stream().anyMatch(practised::contains)
                    || path.steps().stream().mapToLong(Technique::weight).sum() <= most) {
                return path;
            }
        }
    }

    /** Returns the techniques that must not be able to stand in for one. Any single can stand in for an easier one. */
    private List<Technique> rivalsOf(Technique technique) {
        List<Technique> rivals;
        if (demand == Demand.REQUIRED) {
            rivals = upTo(technique.level());
        } else {
            rivals = technique.level() == Level.EASY ? route : upTo(Level.MEDIUM);
        }
        return rivals.stream().filter(rival -> !rival.equals(technique)).toList();
    }

    private List<Technique> upTo(Level level) {
        return order.stream()
                .filter(each -> each.level().compareTo(level) <= 0 || practised.contains(each))
                .toList();
    }

    private boolean solves(Position puzzle, List<Technique> techniques) {
        return services.path(puzzle, techniques).isSolved();
    }

    private static boolean isBasic(Technique technique) {
        return technique.level().compareTo(Level.MEDIUM) <= 0;
    }
}
