package org.whydoku.app.web;

import org.whydoku.app.testing.PluginJar;
import org.whydoku.app.testing.Whydoku;

/** Generated puzzles, and what the tests know of them. */
public final class Puzzles {
    /** Singles solve it. r1c1 may be 1, 4, 5 or 9, and is 4; r1c8 may be 1 or 5, and is 5. */
    public static final String EASY = Whydoku.EASY;

    public static final String EASY_SOLVED =
            "467183259581294763239756418912637845648529371375418926194862537753941682826375194";

    /** Beyond singles it needs a pointing pair and then an X-Wing, which removes 1 from r6c5. */
    public static final String FISH =
            ".....9.5.68..2..39.3.64......3..8...4...95.6...2.....4........6..7..3......7.25..";

    /** Singles solve it. r1c3 may be 1, 2 or 4, and is 4. */
    public static final String CLASSIC =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /** The README's puzzle. */
    public static final String HARD =
            "...5.97.1.3..1...4..734..6..8......37..........6....7..95.3....4........8..9.76..";

    public static final String SMALL = "..3.13....4....2";

    private Puzzles() {}

    /** Returns a plugin with the rating scale "endless", which waits until it is cancelled. */
    public static PluginJar endlessScale() {
        return new PluginJar("endless").extension("RatingScale", """
                public String id() { return "endless"; }
                public String description() { return "Never ends"; }
                public Rating rate(Position position, Map<String, String> options, Services services) {
                    while (true) {
                        services.checkCancelled();
                        java.util.concurrent.locks.LockSupport.parkNanos(20_000_000);
                    }
                }""");
    }
}
