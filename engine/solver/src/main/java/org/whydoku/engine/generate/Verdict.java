package org.whydoku.engine.generate;

/** What became of one attempt. */
enum Verdict {
    KEPT("met the order", 0),
    NO_PUZZLE("found no puzzle", 0),
    WRONG_GRID("had another grid, or more than clues on it", 0),
    WRONG_CELLS("lacked the symmetry or pattern", 0),
    WRONG_CLUE_COUNT("had too many or too few clues", 0),
    IMPROPER("did not have exactly one solution", 0),
    CONSTRAINTS_NEEDLESS("did not need the constraints", 0),
    NOT_MINIMAL("had a redundant clue", 0),
    SOLVED_BEFORE_TECHNIQUE("fell to easier techniques", -3),
    STUCK_BEFORE_TECHNIQUE("needed a harder technique first", 3),
    STUCK_AFTER_TECHNIQUE("needed a further technique later", 3),
    TECHNIQUE_AVOIDABLE("could be solved without the technique", -3),
    BELOW_LEVEL("had a lower level", -2),
    ABOVE_LEVEL("had a higher level", 2),
    BELOW_RATING("had a lower rating", -1),
    ABOVE_RATING("had a higher rating", 1);

    /** Completes "12 attempts ...". */
    final String words;
    /** Less than 0 if the puzzle was too easy, and more if too hard; the earlier the test it failed, the larger. */
    final int miss;

    Verdict(String words, int miss) {
        this.words = words;
        this.miss = miss;
    }
}
