package org.whydoku.toolkit.net;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.proof.Truth;

/** Makes a refutation smaller, by replaying it without one of its lemmas or truths and keeping what still works. */
public final class Shortener {
    private final Net net;
    private Refutation best;
    private int replaysLeft;

    private Shortener(Net net, Refutation refutation, int replays) {
        this.net = net;
        best = refutation;
        replaysLeft = replays;
    }

    /**
     * Returns a refutation of the same candidate that is no larger. The net must be as the refutation found it.
     *
     * @param effort about how many moves may be replayed in all
     */
    public static Refutation shorten(Net net, Refutation refutation, int effort) {
        Shortener shortener = new Shortener(net, refutation, effort / refutation.size());
        int before;
        do {
            before = shortener.best.size();
            shortener.dropLemmas();
        } while (shortener.best.size() < before);
        shortener.avoidTruths();
        shortener.gatherCases();
        net.unmuteAll();
        return shortener.best;
    }

    private void dropLemmas() {
        for (Move move : allMoves(best, new ArrayList<>())) {
            if (move instanceof Move.Lemma lemma) {
                improves(lemma.refutation().assumption());
            }
        }
    }

    private void avoidTruths() {
        List<Integer> tried = new ArrayList<>();
        for (Move move : allMoves(best, new ArrayList<>())) {
            int truth = truthOf(move);
            if (truth != Net.NONE && !tried.contains(truth)) {
                tried.add(truth);
                net.mute(truth, true);
                net.mute(truth, improves(Net.NONE));
            }
        }
    }

    /** A replay puts each lemma where it is first needed, so that the cases of one truth stand together. */
    private void gatherCases() {
        Refutation gathered = best.depth() > 1 ? replay(best, Net.NONE) : null;
        if (gathered != null && gathered.size() <= best.size()) {
            best = gathered;
        }
    }

    private boolean improves(int skippedLemma) {
        Refutation other = replaysLeft-- > 0 ? replay(best, skippedLemma) : null;
        if (other == null || other.size() >= best.size()) {
            return false;
        }
        best = other;
        return true;
    }

    private @Nullable Refutation replay(Refutation plan, int skippedLemma) {
        int mark = net.mark();
        if (net.assume(plan.assumption()) && survivesLemmas(plan, skippedLemma)) {
            net.undo(mark);
            return null;
        }
        return Trimmer.trim(net, mark);
    }

    private boolean survivesLemmas(Refutation plan, int skippedLemma) {
        for (Move move : withLemmasPostponed(plan)) {
            if (move instanceof Move.Lemma lemma && !survives(lemma.refutation(), skippedLemma)) {
                return false;
            }
        }
        return true;
    }

    private boolean survives(Refutation lemma, int skippedLemma) {
        int candidate = lemma.assumption();
        if (candidate == skippedLemma || !net.isLive(candidate)) {
            return true;
        }
        if (net.isTrue(candidate)) {
            return survivesLemmas(lemma, skippedLemma);
        }
        Refutation again = replay(lemma, skippedLemma);
        return again == null || net.exclude(candidate, again);
    }

    private List<Move> withLemmasPostponed(Refutation plan) {
        List<Move> moves = new ArrayList<>(plan.moves());
        for (int index = moves.size() - 2; index >= 0; index--) {
            if (moves.get(index) instanceof Move.Lemma lemma) {
                int refuted = lemma.refutation().assumption();
                int user = index + 1;
                while (user < moves.size() && !restsOnAbsence(moves.get(user), refuted)) {
                    user++;
                }
                while (user - 1 > index && moves.get(user - 1) instanceof Move.Lemma) {
                    user--;
                }
                moves.add(user - 1, moves.remove(index));
            }
        }
        return moves;
    }

    private boolean restsOnAbsence(Move move, int candidate) {
        if (move instanceof Move.Lemma lemma) {
            for (int premise : lemma.refutation().premises()) {
                if (premise == candidate) {
                    return true;
                }
            }
            return false;
        }
        int truth = truthOf(move);
        return Truth.isCell(truth)
                ? Truth.cell(truth) == Candidate.cell(candidate)
                : Truth.digit(truth) == Candidate.digit(candidate)
                        && net.geometry().indexIn(Truth.house(truth), Candidate.cell(candidate)) >= 0;
    }

    private static int truthOf(Move move) {
        return move instanceof Move.Forced forced
                ? forced.truth()
                : move instanceof Move.Locked locked ? locked.truth() : Net.NONE;
    }

    private static List<Move> allMoves(Refutation refutation, List<Move> moves) {
        for (Move move : refutation.moves()) {
            moves.add(move);
            if (move instanceof Move.Lemma lemma) {
                allMoves(lemma.refutation(), moves);
            }
        }
        return moves;
    }
}
