package org.whydoku.toolkit.net;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes a refutation with lemmas smaller. Lemmas are first found each on its own; proved again in turn, one can build on
 * another and on the moves around it, and some are no longer needed.
 */
public final class Shortener {
    private final Prover prover;
    private Refutation best;
    private int replaysLeft;

    private Shortener(Prover prover, Refutation refutation, int replays) {
        this.prover = prover;
        best = refutation;
        replaysLeft = replays;
    }

    /**
     * Returns a refutation of the same candidate that is no larger. The prover must be as the refutation found it.
     *
     * @param effort about how many moves may be proved again in all
     */
    public static Refutation shorten(Prover prover, Refutation refutation, int effort) {
        Shortener shortener = new Shortener(prover, refutation, 1 + effort / refutation.size());
        boolean shorter = refutation.depth() > 1;
        while (shorter) {
            shorter = shortener.tryOtherPlans();
        }
        return shortener.best;
    }

    private boolean tryOtherPlans() {
        List<Refutation> lemmas = lemmasOf(best);
        if (improves(lemmas)) {
            return true;
        }
        for (int index = 0; index < lemmas.size(); index++) {
            List<Refutation> lemmaLast = new ArrayList<>(lemmas);
            Refutation lemma = lemmaLast.remove(index);
            lemmaLast.add(lemma);
            List<Refutation> lemmaFirst = new ArrayList<>(lemmaLast);
            Collections.rotate(lemmaFirst, 1);
            if ((index < lemmas.size() - 1 && improves(lemmaLast)) || (index > 0 && improves(lemmaFirst))) {
                return true;
            }
        }
        return false;
    }

    private boolean improves(List<Refutation> lemmas) {
        Refutation other = replaysLeft-- > 0 ? replay(best, lemmas) : null;
        if (other == null || other.size() >= best.size()) {
            return false;
        }
        best = other;
        return true;
    }

    /** A lemma that does not hold yet gets a second turn after the others. */
    private @Nullable Refutation replay(Refutation plan, List<Refutation> lemmas) {
        Prover.Trial trial = prover.supposeAgain(plan);
        List<Refutation> turns = new ArrayList<>(lemmas);
        for (int turn = 0; turn < turns.size() && !trial.isRefuted(); turn++) {
            Refutation lemma = turns.get(turn);
            Refutation again = lemma.depth() == 1
                    ? prover.refute(lemma.assumption(), Prover.ANY_SIZE)
                    : replay(lemma, lemmasOf(lemma));
            if (again != null) {
                trial.admit(List.of(again));
            } else if (turn < lemmas.size()) {
                turns.add(lemma);
            }
        }
        return trial.close();
    }

    private static List<Refutation> lemmasOf(Refutation refutation) {
        return refutation.moves().stream()
                .map(Move::lemma)
                .filter(Objects::nonNull)
                .toList();
    }
}
