package org.whydoku.plugins.formats.setters;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.drawn.RulesText;

/** States a puzzle's rules for a player. SudokuPad shows a rule such as anti-knight in no other way. */
final class RulesInWords {
    private static final Map<String, String> RULES = Map.of(
            Rules.DIAGONAL, "Digits do not repeat on either long diagonal.",
            Rules.WINDOKU, "Windoku: digits do not repeat in a shaded window.",
            Rules.DISJOINT, "Disjoint groups: digits at the same place in their boxes differ.",
            Rules.ANTIKNIGHT, "Anti-knight: cells a knight's move apart hold different digits.",
            Rules.ANTIKING, "Anti-king: cells a king's move apart hold different digits.");
    private static final String SUKAKU = "A cell with pencil marks holds one of those digits.";
    private static final Set<String> UNSHOWN_VALUES = Set.of("difference", "modulus", "pairs", "except");

    private RulesInWords() {}

    /** Returns the setter's own words and what they leave unsaid, or else ours; "" for a classic puzzle. */
    static String of(Puzzle puzzle) {
        Geometry geometry = puzzle.position().geometry();
        String own = puzzle.detail(Puzzle.RULES);
        RulesText said = new RulesText(own);
        Set<String> sentences = new LinkedHashSet<>();
        for (String rule : geometry.withoutConstraints().rules()) {
            if (own.isEmpty() || (!rule.equals(Rules.DIAGONAL) && !rule.equals(Rules.WINDOKU) && !said.names(rule))) {
                sentences.add(RULES.getOrDefault(rule, rule));
            }
        }
        for (Constraint constraint : own.isEmpty() ? geometry.constraints() : List.<Constraint>of()) {
            int[] cells = constraint.clue().cells();
            boolean special = !Collections.disjoint(
                    UNSHOWN_VALUES, constraint.clue().parameters().keySet());
            sentences.add(
                    special && cells.length == 0
                            ? constraint.rule().toString()
                            : constraint.generalRule().toString());
            if (special && cells.length > 0) {
                sentences.add(
                        "The " + constraint.name() + " at " + geometry.cellName(cells[0]) + ": " + constraint.rule());
            }
        }
        if (puzzle.position().isSukaku()) {
            sentences.add(SUKAKU);
        }
        sentences.removeIf(own::contains);
        if (sentences.isEmpty()) {
            return own;
        }
        String houses = geometry.block(0) < 0
                ? "row and column"
                : "row, column and " + (geometry.hasRegions() ? "region" : "box");
        String opening =
                own.isEmpty() ? "Each " + houses + " holds the digits 1 to " + geometry.size() + " once." : own;
        return opening + "\n" + String.join("\n", sentences);
    }
}
