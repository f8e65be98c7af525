package org.whydoku.plugins.drawn.rules;

/** Says whether what a rule allows is short enough to be listed in a sentence. */
public final class Fillings {
    private static final int MOST_LISTED = 6;
    private static final int MOST_CELLS_LISTED = 6;

    private Fillings() {}

    /** Returns whether the rule's empty cells have only a few fillings. */
    public static boolean areFew(Rules rules, Rule rule) {
        return rules.emptyCells(rule).length <= MOST_CELLS_LISTED
                && rule.diagram.fillings(rules.live, MOST_LISTED + 1).size() <= MOST_LISTED;
    }

    /** Returns whether the rule's cells differ, and have only a few sets of digits. */
    public static boolean haveFewCombinations(Rules rules, Rule rule) {
        int count = rules.areDistinct(rule.cells) ? rule.diagram.combinations(rules.live, rules::isEmpty).length : 0;
        return count > 0 && count <= MOST_LISTED + 2;
    }
}
