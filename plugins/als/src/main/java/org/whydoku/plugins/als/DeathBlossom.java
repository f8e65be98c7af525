package org.whydoku.plugins.als;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.links.Conflicts;
import org.whydoku.toolkit.links.StrongLink;

/** Each candidate of a stem cell locks an almost locked set, its petal, and the petals all hold one other digit. */
@Extension
public final class DeathBlossom extends ExclusionStrategy {
    @Override
    public Technique technique() {
        return Techniques.veryHard("death-blossom", 360, 150);
    }

    @Override
    @Nullable
    Pattern patternAgainst(int target, Board board, Exclusions exclusions) {
        Blossom best = null;
        for (int entry = exclusions.firstEntry(target); entry < exclusions.endEntry(target); entry++) {
            int stem = exclusions.cell(entry);
            if (exclusions.digits(entry) == board.candidates(stem)) {
                Blossom blossom = new Blossom(board, stem, target, exclusions);
                if (blossom.petals.size() > 1 && (best == null || blossom.complexity() < best.complexity())) {
                    best = blossom;
                }
            }
        }
        return best;
    }

    private static final class Blossom implements Pattern {
        private static final String[] PETAL_ROLES = {"a", "b", "c", "d"};

        private final Board board;
        private final int stem;
        /** Each is read from the common digit to the digit of the stem. */
        private final List<StrongLink> petals = new ArrayList<>();

        private int[] ends = {};
        private int complexity = 1;

        Blossom(Board board, int stem, int target, Exclusions exclusions) {
            this.board = board;
            this.stem = stem;
            for (int digit : Digits.toArray(board.candidates(stem))) {
                StrongLink petal = exclusions.reason(target, Candidate.of(stem, digit));
                if (petal == null) {
                    ends = Conflicts.union(ends, new int[] {Candidate.of(stem, digit)});
                } else {
                    ends = Conflicts.union(ends, petal.from());
                    complexity += petal.truthCount();
                    petals.add(petal);
                }
            }
        }

        @Override
        public int complexity() {
            return complexity;
        }

        @Override
        public void describe(StepBuilder step) {
            step.markCell("stem", stem).markCandidates("stem", stem, board.candidates(stem));
            List<Claim> cases = new ArrayList<>();
            for (StrongLink petal : petals) {
                String role = PETAL_ROLES[cases.size() % PETAL_ROLES.length];
                petal.set().mark(step, role);
                Conflicts.mark(step, role, petal.to());
                cases.add(Claim.fails(Candidate.of(stem, petal.toDigit()), petal.proof()));
            }
            cases.add(Claim.contradiction(Proof.empty(Truth.ofCell(stem))));
            Conflicts.mark(step, "ends", ends);
            Conflicts.eliminate(step, Conflicts.common(board, ends));
            step.claim(Claim.holds(ends, Proof.chain(cases)));
            if (petals.size() < Digits.count(board.candidates(stem))) {
                step.variant("in-stem");
            } else if (petals.size() <= PETAL_ROLES.length) {
                step.variant("petals-" + petals.size());
            }
        }
    }
}
