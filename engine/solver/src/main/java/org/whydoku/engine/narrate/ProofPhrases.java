package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Truth;
import org.whydoku.engine.trace.Step;

/** Names the parts of a step's first claim for its sentence, where roles would lose their order or their grouping. */
final class ProofPhrases {
    private ProofPhrases() {}

    /** Names what the chain holds in turn, as in "3 in r2c8, then 5 in r5c8 or r6c8". */
    static String nodes(Step step, Words words) {
        String text = "";
        for (Claim move : moves(step)) {
            if (move.isHolds() && move.candidates().length > 0) {
                String node = words.candidates(move.candidates(), Words.OR);
                text = text.isEmpty() ? node : words.say("then", text, node);
            }
        }
        return text;
    }

    /** Names the sets of cells that the chain's moves rest on, as in "(r1c1, r1c2) and r5c5". */
    static String sets(Step step, Words words) {
        List<String> names = new ArrayList<>();
        addSets(moves(step), words, names);
        return words.list(names, Words.AND);
    }

    /** Names a cover's links house by house, as in "1 and 2 in row 4; 7 in box 5". */
    static String links(Step step, Words words) {
        Map<Integer, Integer> digitsByHouse = new TreeMap<>();
        for (int link : step.claims().isEmpty()
                ? Nodes.NONE
                : step.claims().get(0).proof().links()) {
            if (!Truth.isCell(link)) {
                digitsByHouse.merge(Truth.house(link), Digits.of(Truth.digit(link)), (some, more) -> some | more);
            }
        }
        StringJoiner text = new StringJoiner("; ");
        digitsByHouse.forEach((house, digits) ->
                text.add(words.say("digit-in", words.digits(digits, Words.AND), words.house(house))));
        return text.toString();
    }

    private static void addSets(List<Claim> moves, Words words, List<String> names) {
        for (Claim move : moves) {
            List<String> cells = new ArrayList<>();
            for (int cell : Nodes.cellsOf(move.proof())) {
                cells.add(words.geometry().cellName(cell));
            }
            String name = cells.size() == 1 ? cells.get(0) : "(" + String.join(", ", cells) + ")";
            if (!cells.isEmpty() && move.candidates().length > 0 && !names.contains(name)) {
                names.add(name);
            }
            addSets(move.proof().claims(), words, names);
        }
    }

    private static List<Claim> moves(Step step) {
        return step.claims().isEmpty()
                ? List.of()
                : step.claims().get(0).proof().claims();
    }
}
