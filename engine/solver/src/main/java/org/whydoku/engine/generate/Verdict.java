package org.whydoku.engine.generate;

/** What became of one attempt. */
enum Verdict {
    KEPT("met the order", 0),
    NO_PUZZLE("found no puzzle", 0),
    WRONG_GRID("had another grid, or more than clues on it", 0),
    WRONG_CELLS("lacked the symmetry or pattern", 0),
    IMPROPER("did not have exactly one solution", 0),
    NOT_MINIMAL("had a redundant clue", 0),
    SOLVED_BEFORE_TECHNIQUE("fell to easier techniques", -1),
    STUCK_BEFORE_TECHNIQUE("needed a harder technique first", 1),
    TECHNIQUE_AVOIDABLE("could be solved without the technique", -1),
    BELOW_LEVEL("had a lower level", -1),
    ABOVE_LEVEL("had a higher level", 1),
    BELOW_RATING("had a lower rating", -1),
    ABOVE_RATING("had a higher rating", 1);

    /** Completes "12 attempts ...". */
    final String words;
    /** Less than 0 if the puzzle was too easy, and more if it was too hard. */
    final int comparison;

    Verdict(String words, int comparison) {
        this.words = words;
        this.comparison = comparison;
    }
}
