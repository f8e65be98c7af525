package org.whydoku.engine.paper;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.solve.StepSurvey;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.trace.Blockers;
import org.whydoku.engine.trace.Role;
import org.whydoku.engine.trace.Step;

/**
 * A single, and how hard it is to see without pencil marks. The last cell of a house comes first, then cross-hatching in
 * a box, then the same along a line or counting off a cell whose house is nearly full, then any other cell. One that
 * needs an earlier elimination comes after all that the digits alone show.
 */
record Single(Step step, int effort) {
    private static final int IN_BLOCK = 10;
    private static final int IN_LINE = 40;
    private static final int IN_CELL = 90;
    private static final int REMEMBERED = 200;
    private static final int NEARLY_FULL = 3;

    /** Returns the singles that the profile's easy techniques find, each once and the easiest first. */
    static List<Single> all(StepSurvey survey, Profile profile) {
        List<Single> singles = new ArrayList<>();
        for (LoadedTechnique technique : profile.techniques()) {
            if (technique.source().level() == Level.EASY) {
                survey.all(technique).stream()
                        .filter(Step::isSingle)
                        .forEach(step -> singles.add(easiestView(step, survey.board())));
            }
        }
        singles.sort(Comparator.comparingInt(Single::effort));
        Set<Integer> placed = new HashSet<>();
        singles.removeIf(single -> !placed.add(single.step().placements().getFirst()));
        return singles;
    }

    /** A digit may be the last of several houses, and a technique reports only one of them. */
    private static Single easiestView(Step step, Board board) {
        int single = step.placements().getFirst();
        int cited = step.claims().get(0).proof().truths()[0];
        Single easiest = new Single(step, effort(single, cited, board));
        for (int house : board.geometry().housesOf(Candidate.cell(single))) {
            int truth = Truth.ofHouse(house, Candidate.digit(single));
            if (!Truth.isCell(cited)
                    && Integer.bitCount(board.positions(house, Candidate.digit(single))) == 1
                    && effort(single, truth, board) < easiest.effort()) {
                easiest = new Single(inHouse(step, Truth.house(cited), truth), effort(single, truth, board));
            }
        }
        return easiest;
    }

    private static int effort(int single, int truth, Board board) {
        Geometry geometry = board.geometry();
        int[] houses = Truth.isCell(truth) ? geometry.housesOf(Truth.cell(truth)) : new int[] {Truth.house(truth)};
        int empty = Arrays.stream(houses)
                .map(house -> Digits.count(board.missing(house)))
                .min()
                .orElseThrow();
        if (empty == 1) {
            return 0;
        }
        Blockers blockers = Blockers.of(single, truth, geometry, board::value);
        int remembered = blockers.otherwise().isEmpty()
                ? 0
                : REMEMBERED + blockers.otherwise().size();
        if (Truth.isCell(truth)) {
            return remembered + (empty <= NEARLY_FULL ? IN_LINE : IN_CELL) + 2 * empty;
        }
        boolean inBlock = geometry.house(houses[0]).isBlock();
        return remembered
                + (inBlock ? IN_BLOCK : IN_LINE + empty)
                + 2 * blockers.blocks().size();
    }

    private static Step inHouse(Step step, int reported, int truth) {
        List<Role> roles = new ArrayList<>();
        for (Role role : step.roles()) {
            IntList houses =
                    role.houses().contains(reported) ? IntArrayList.newListWith(Truth.house(truth)) : role.houses();
            roles.add(new Role(role.name(), role.cells(), role.candidates(), houses, role.digits(), role.number()));
        }
        List<Claim> claims = List.of(Claim.forced(step.placements().getFirst(), truth));
        return new Step(step.source(), step.placements(), step.eliminations(), claims, roles, step.variant(), null, "");
    }
}
