package org.whydoku.app.command.rate;

/** Generated puzzles by their ER, and two that are well known. */
final class Puzzles {
    static final String ER_1_2 = ".67...2...8.2.4..3.3...6..8..2....4........7....4.8....9..6.....5.9....28..3.5.94";
    static final String ER_2_0 = "...3..........578..5426.3...9..3..2.475..8..63.6.4.5.....8.......9.....5..7......";
    static final String ER_4_2 = "6.2...49...4..328..3.......3.....9....5..4.....7..5.3...85......6.....522...4986.";
    static final String ER_7_2 = "...8..6....4.17...8..64..17.275...6........8..6..94......2.685.....5.......4.8..9";
    /** By eleven: 10.4/10.4/10.0. */
    static final String DISCREPANCY =
            "12.4..3..3...1..5...6...1..7...9.....4.6.3.....3..2...5...8.7....7.....5.......98";
    /** By tarek: 11.9/11.9/11.3. */
    static final String GOLDEN_NUGGET =
            ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

    static final String SEVERAL = ER_1_2.substring(0, 54) + ".".repeat(27);
    static final String CLASH = "66" + ER_1_2.substring(2);

    private Puzzles() {}

    static String lines(String... lines) {
        return String.join("\n", lines) + "\n";
    }
}
