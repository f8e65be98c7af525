package org.whydoku.plugins.drawn.rules;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.Bits;

/** Goes through the ways to choose from a few truths while a few rules hold, as a proof by cases does. */
public final class Trial {
    /** About as many as a person would go through. */
    private static final int MAX_CHOICES = 300;

    private final Rules rules;
    private final Geometry geometry;
    private final int[] truths;
    private final List<Rule> cited;
    private final int[] survivors;
    private final int[] supported;
    private int choices;

    public Trial(Rules rules, int[] truths, List<Rule> cited) {
        this.rules = rules;
        this.truths = truths;
        this.cited = cited.stream().map(rules::narrowed).toList();
        geometry = rules.geometry;
        survivors = new int[geometry.cellCount()];
        supported = new int[geometry.cellCount()];
    }

    /** Returns the candidates that no way leaves standing; none if there are too many ways, or no way at all. */
    public int[] run(Findings findings) {
        choose(0, rules.live);
        findings.spend((choices + 1L)
                * (20 + cited.stream().mapToInt(rule -> rule.cost()).sum()));
        IntStream.Builder targets = IntStream.builder();
        for (int cell = 0; choices <= MAX_CHOICES && survivors[0] != 0 && cell < survivors.length; cell++) {
            for (int digit : Bits.digits(rules.board.candidates(cell) & ~survivors[cell])) {
                targets.add(Candidate.of(cell, digit));
            }
        }
        return targets.build().toArray();
    }

    public int choices() {
        return choices;
    }

    public Proof proof() {
        return Rule.cases(truths, cited);
    }

    private void choose(int index, int[] live) {
        int[] narrowed = live.clone();
        for (Rule rule : cited) {
            if (!rule.support(live, supported)) {
                return;
            }
            for (int layer = 0; layer < rule.cells.length; layer++) {
                narrowed[rule.cells[layer]] &= supported[layer];
            }
        }
        if (index == truths.length) {
            Arrays.setAll(survivors, cell -> survivors[cell] | narrowed[cell]);
            return;
        }
        int truth = truths[index];
        for (int member = 0; member < geometry.size() && choices <= MAX_CHOICES; member++) {
            int cell = Truth.isCell(truth) ? Truth.cell(truth) : geometry.cellAt(Truth.house(truth), member);
            int digit = Digits.of(Truth.isCell(truth) ? member + 1 : Truth.digit(truth));
            if ((narrowed[cell] & digit) != 0) {
                choices++;
                choose(index + 1, assuming(live, cell, digit));
            }
        }
    }

    private int[] assuming(int[] live, int cell, int digit) {
        int[] next = live.clone();
        next[cell] = digit;
        for (int index = 0; index < geometry.peerCount(cell); index++) {
            next[geometry.peer(cell, index)] &= ~digit;
        }
        return next;
    }
}
