package org.whydoku.plugins.drawn.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.toolkit.Bits;

/** Works back from a net's contradiction to a supposition, and keeps the moves that it needs. */
final class Trimmer {
    private final Net net;
    private final int supposition;
    private final BitSet needed = new BitSet();
    private final BitSet neededMoves = new BitSet();
    private final List<Claim> claims = new ArrayList<>();
    private int length;
    private boolean isChain = true;

    private Trimmer(Net net, int supposition) {
        this.net = net;
        this.supposition = supposition;
    }

    /** The net's last move is a contradiction, and the move at the index is the supposition to refute. */
    static Refutation refute(Net net, int supposition) {
        return new Trimmer(net, supposition).trim();
    }

    private Refutation trim() {
        for (int index = net.moves.size() - 1; index > supposition; index = neededMoves.previousSetBit(index - 1)) {
            claims.add(claim(index));
            // In a chain, no more than one earlier move is waiting to be explained.
            isChain &= neededMoves.get(supposition + 1, index).cardinality() <= 1;
        }
        Collections.reverse(claims);
        BitSet premises = new BitSet();
        needed.stream().filter(candidate -> net.causes[candidate] < supposition).forEach(premises::set);
        return new Refutation(net.moves.get(supposition).candidates[0], claims, premises, length, isChain);
    }

    private Claim claim(int index) {
        Move move = net.moves.get(index);
        if (move.lemma != null) {
            move.lemma.premises.stream().forEach(this::need);
            length += move.lemma.length + 1;
            isChain = false;
            return move.lemma.toClaim();
        }
        length++;
        if (move.rule == null) {
            for (int member = 0; member < net.geometry.size(); member++) {
                int candidate = Truth.isCell(move.truth)
                        ? Candidate.of(Truth.cell(move.truth), member + 1)
                        : Candidate.of(net.geometry.cellAt(Truth.house(move.truth), member), Truth.digit(move.truth));
                if (wasRuledOutBefore(candidate, index)) {
                    need(candidate);
                }
            }
            return Claim.holds(move.candidates, Proof.empty(move.truth));
        }
        length += move.rule.isDerived() ? 1 : 0;
        if (move.kind != Move.Kind.NARROWS) {
            needFor(move.rule, index, move.candidates, new int[0]);
            return Claim.holds(move.candidates, move.rule.proof);
        }
        int[] targets = Arrays.stream(net.trail, move.trailStart, net.moves.get(index + 1).trailStart)
                .filter(needed::get)
                .toArray();
        needFor(move.rule, index, new int[0], targets);
        return Claim.fails(targets, move.rule.proof);
    }

    /** Finds few earlier moves after which the rule needs one of {@code held}, or has none of {@code targets}. */
    private void needFor(Rule rule, int index, int[] held, int[] targets) {
        int[] live = net.rules.live.clone();
        Map<Integer, List<Integer>> byCause =
                new TreeMap<>(Comparator.comparing((Integer cause) -> cause <= supposition || neededMoves.get(cause))
                        .thenComparing(Comparator.reverseOrder()));
        for (int cell : rule.cells) {
            for (int digit : Bits.digits(live[cell])) {
                int candidate = Candidate.of(cell, digit);
                if (wasRuledOutBefore(candidate, index)) {
                    byCause.computeIfAbsent(net.causes[candidate], unused -> new ArrayList<>())
                            .add(candidate);
                    flip(live, candidate);
                }
            }
        }
        Arrays.stream(held).forEach(candidate -> flip(live, candidate));
        List<Integer> kept = new ArrayList<>();
        for (List<Integer> group : byCause.values()) {
            group.forEach(candidate -> flip(live, candidate));
            if (!follows(rule, live, targets)) {
                group.forEach(candidate -> flip(live, candidate));
                kept.addAll(group);
            }
        }
        kept.forEach(this::need);
    }

    private boolean follows(Rule rule, int[] live, int[] targets) {
        int[] supported = new int[rule.cells.length];
        net.work += rule.cost();
        if (!rule.support(live, supported)) {
            return true;
        }
        for (int target : targets) {
            for (int layer = 0; layer < supported.length; layer++) {
                if (rule.cells[layer] == Candidate.cell(target)
                        && Digits.has(supported[layer], Candidate.digit(target))) {
                    return false;
                }
            }
        }
        return targets.length > 0;
    }

    private boolean wasRuledOutBefore(int candidate, int index) {
        return Digits.has(net.rules.live[Candidate.cell(candidate)], Candidate.digit(candidate))
                && !net.isLive(candidate)
                && net.causes[candidate] < index;
    }

    private void need(int candidate) {
        needed.set(candidate);
        neededMoves.set(net.causes[candidate]);
    }

    private static void flip(int[] live, int candidate) {
        live[Candidate.cell(candidate)] ^= Digits.of(Candidate.digit(candidate));
    }
}
