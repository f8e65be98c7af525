package org.whydoku.checker;

/** Counting: each open truth needs a true candidate, and each link has room for one. */
final class CoverRule {
    private CoverRule() {}

    static void refute(Hypothesis state, int[] truths, int[] links) {
        int[] open = new int[truths.length];
        int openCount = 0;
        for (int truth : truths) {
            int[] members = state.members(truth);
            if (members.length == 0) {
                return;
            }
            if (members.length > 1 || !state.isSettled(members[0])) {
                open[openCount++] = truth;
            }
        }
        boolean[] used = new boolean[links.length];
        int room = 0;
        for (int each = 0; each < openCount; each++) {
            for (int candidate : state.members(open[each])) {
                int needed = 0;
                for (int other = 0; other < openCount; other++) {
                    needed += state.contains(open[other], candidate) ? 1 : 0;
                }
                for (int link = 0; link < links.length; link++) {
                    if (state.contains(links[link], candidate)) {
                        needed--;
                        room += used[link] ? 0 : 1;
                        used[link] = true;
                    }
                }
                if (needed > 0) {
                    throw Rejection.invalid("the candidate " + state.name(candidate) + " is not accounted for");
                }
            }
        }
        if (openCount <= room) {
            throw Rejection.invalid("its " + room + " links have room for its " + openCount + " open truths");
        }
    }
}
