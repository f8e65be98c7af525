package org.whydoku.toolkit.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the moves of a {@link Net} down to those that a contradiction needs.
 *
 * <p>It undoes the moves one by one, holding the candidates whose absence is still to be explained. A move is kept only
 * if it was the first to remove one of them, and then explains all that it conflicts with.
 */
public final class Trimmer {
    private final Net net;
    private int[] wanted = new int[16];
    private int wantedCount;

    private Trimmer(Net net) {
        this.net = net;
    }

    /** Refutes a live candidate by propagation alone, if that is possible. The net is left as it was. */
    public static @Nullable Refutation refute(Net net, int candidate) {
        int mark = net.mark();
        if (net.assume(candidate)) {
            net.undo(mark);
            return null;
        }
        return trim(net, mark);
    }

    /** Explains the net's contradiction, and undoes everything back to and including the assumption at the mark. */
    public static Refutation trim(Net net, int mark) {
        Trimmer trimmer = new Trimmer(net);
        int truth = net.emptyTruth();
        trimmer.wantGone(truth, net.originalMembers(truth));
        return trimmer.unwind(mark, truth);
    }

    /** Like {@link #trim}, where the contradiction is that these candidates, of which one must be true, are all gone. */
    public static Refutation trimToAbsence(Net net, int mark, int[] candidates) {
        Trimmer trimmer = new Trimmer(net);
        for (int candidate : candidates) {
            trimmer.want(candidate);
        }
        return trimmer.unwind(mark, Net.NONE);
    }

    private Refutation unwind(int mark, int emptyTruth) {
        List<Move> kept = new ArrayList<>();
        for (int move = latestNeeded(); move > mark; move = latestNeeded()) {
            kept.add(keep(move));
        }
        int assumption = net.candidateOf(mark);
        int[] denials = explainBy(assumption);
        Arrays.sort(denials);
        net.undo(mark);
        Collections.reverse(kept);
        return new Refutation(assumption, kept, emptyTruth, denials, Arrays.copyOf(wanted, wantedCount));
    }

    private int latestNeeded() {
        net.addWork(wantedCount / 2 + 4);
        int latest = -1;
        for (int index = 0; index < wantedCount; index++) {
            latest = Math.max(latest, net.removerOf(wanted[index]));
        }
        return latest;
    }

    private Move keep(int move) {
        int candidate = net.candidateOf(move);
        int truth = net.truthOf(move);
        Refutation known = net.lemmaOf(move);
        net.undo(move);
        if (truth == Net.EXCLUDED) {
            return keepLemma(known != null ? known : Objects.requireNonNull(refute(net, candidate)));
        }
        int[] group = net.candidates(truth, net.members(truth));
        explainBy(group);
        wantGone(truth, net.originalMembers(truth) & ~net.members(truth));
        return candidate == Net.NONE ? new Move.Locked(group, truth) : new Move.Forced(candidate, truth);
    }

    private Move keepLemma(Refutation lemma) {
        int index = indexOf(lemma.assumption());
        wanted[index] = wanted[--wantedCount];
        for (int premise : lemma.premises()) {
            want(premise);
        }
        return new Move.Lemma(lemma);
    }

    /** Drops the wanted candidates that conflict with every one of a group, and returns them. */
    private int[] explainBy(int... group) {
        int before = wantedCount;
        for (int index = wantedCount - 1; index >= 0; index--) {
            int candidate = wanted[index];
            if (net.conflictsWithAll(candidate, group)) {
                wanted[index] = wanted[--wantedCount];
                wanted[wantedCount] = candidate;
            }
        }
        return Arrays.copyOfRange(wanted, wantedCount, before);
    }

    private void wantGone(int truth, int mask) {
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            want(net.first(truth, rest));
        }
    }

    private void want(int candidate) {
        if (indexOf(candidate) < 0) {
            if (wantedCount == wanted.length) {
                wanted = Arrays.copyOf(wanted, 2 * wantedCount);
            }
            wanted[wantedCount++] = candidate;
        }
    }

    private int indexOf(int candidate) {
        int index = wantedCount - 1;
        while (index >= 0 && wanted[index] != candidate) {
            index--;
        }
        return index;
    }
}
