package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Truth;
import org.whydoku.engine.trace.Blockers;
import org.whydoku.engine.trace.NoMarks;
import org.whydoku.engine.trace.Step;

/** Tells and draws a single without pencil marks: by the digits on the grid that block its alternatives. */
final class PaperSingle {
    private final Position position;
    private final Geometry geometry;
    private final Words words;
    private final int single;
    private final int truth;
    private final Blockers blockers;

    PaperSingle(Step step, Position position, Words words) {
        this.position = position;
        this.words = words;
        geometry = position.geometry();
        single = step.placements().getFirst();
        truth = step.claims().get(0).proof().truths()[0];
        blockers = Blockers.of(single, truth, geometry, position::value);
    }

    static boolean is(Step step) {
        return NoMarks.is(step) && step.isDeduction() && step.isSingle();
    }

    String sentence() {
        String conclusion = words.oneIsTrue(new int[] {single});
        OptionalInt full = fullHouse();
        if (full.isPresent()) {
            return words.say("paper.full", conclusion, words.house(full.getAsInt()));
        }
        List<String> reasons = Truth.isCell(truth) ? digitsSeen() : cellsBlocked();
        if (blockers.otherwise().notEmpty()) {
            reasons.add(words.say(
                    "paper.otherwise", words.candidates(blockers.otherwise().toArray(), Words.AND)));
        }
        String listed = String.join("; ", reasons);
        return Truth.isCell(truth)
                ? words.say("paper.cell", conclusion, listed)
                : words.say("paper.house", conclusion, digit(), words.house(Truth.house(truth)), listed);
    }

    Picture picture() {
        Drawing drawing = new Drawing().conclude(new int[] {single}, Nodes.NONE).showOnly(candidate -> false);
        OptionalInt house = Truth.isCell(truth) ? fullHouse() : OptionalInt.of(Truth.house(truth));
        if (house.isPresent()) {
            drawing.houses(new int[] {house.getAsInt()}, "role1").label("role1", words.say("paper.tone.house"));
        } else {
            drawing.cells(new int[] {Candidate.cell(single)}, "role1").label("role1", words.say("paper.tone.cell"));
        }
        if (fullHouse().isEmpty()) {
            for (Blockers.Block block : blockers.blocks()) {
                drawing.cells(new int[] {block.cell()}, "role2");
                if (!Truth.isCell(truth)) {
                    drawing.hatch(block.cell(), block.blocked().toArray());
                }
            }
            if (!Truth.isCell(truth)) {
                drawing.cells(
                        Arrays.stream(blockers.otherwise().toArray())
                                .map(Candidate::cell)
                                .toArray(),
                        "role3");
            }
        }
        drawing.label("role2", words.say("tone.blocker"));
        drawing.label("role3", words.say("paper.tone.otherwise"));
        return drawing;
    }

    private OptionalInt fullHouse() {
        int[] houses = Truth.isCell(truth) ? geometry.housesOf(Truth.cell(truth)) : new int[] {Truth.house(truth)};
        return Arrays.stream(houses)
                .filter(house -> Blockers.emptyCells(house, geometry, position::value) == 1)
                .findFirst();
    }

    private List<String> cellsBlocked() {
        List<String> clauses = new ArrayList<>();
        for (Blockers.Block block : blockers.blocks()) {
            String blocked = words.cells(block.blocked().toArray(), Words.AND);
            clauses.add(words.say("paper.blocks", digit(), geometry.cellName(block.cell()), blocked));
        }
        return clauses;
    }

    private List<String> digitsSeen() {
        Map<Integer, Integer> digitsByHouse = new LinkedHashMap<>();
        List<String> leaps = new ArrayList<>();
        for (Blockers.Block block : blockers.blocks()) {
            int digit = position.value(block.cell());
            if (block.house() < 0) {
                leaps.add(words.say(
                        "paper.blocks",
                        Words.digit(digit),
                        geometry.cellName(block.cell()),
                        geometry.cellName(Candidate.cell(single))));
            } else {
                digitsByHouse.merge(block.house(), Digits.of(digit), (first, second) -> first | second);
            }
        }
        List<String> clauses = new ArrayList<>();
        digitsByHouse.forEach((house, digits) -> clauses.add(words.say(
                Digits.count(digits) == 1 ? "paper.holds" : "paper.holds.plural",
                words.digits(digits, Words.AND),
                words.house(house))));
        clauses.addAll(leaps);
        return clauses;
    }

    private String digit() {
        return Words.digit(Candidate.digit(single));
    }
}
