package org.whydoku.engine.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;

/** Decides whether one link is strong or weak, and says why not. */
final class LinkCheck {
    /** Looking for an unwritten almost locked set tries every choice among this many further cells. */
    private static final int MOST_FURTHER_CELLS = 10;

    private final Position position;
    private final Candidates candidates;
    private final Geometry geometry;
    private final PatternLinks patterns;
    private final Phrases phrases;

    LinkCheck(Position position, Candidates candidates, PatternLinks patterns, Phrases phrases) {
        this.patterns = patterns;
        this.position = position;
        this.candidates = candidates;
        this.phrases = phrases;
        geometry = position.geometry();
    }

    /**
     * Returns the proof that the two sides cannot both be false.
     *
     * @param written every candidate that the link's two nodes name
     */
    Proof strong(Reasoning.Link link, IntList first, IntList second, IntList written) throws Flaw {
        IntList both = Candidates.union(first, second);
        Reasoning.Basis basis = link.basis();
        if (basis != null) {
            return patterns.oneOf(both, basis).orElseThrow(() -> flaw(link, "strong", whyNot(basis), both));
        }
        IntList shared = sharedTruths(first, second);
        for (int truth : shared.toArray()) {
            if (both.containsAll(candidates.members(truth))) {
                return Proof.empty(truth);
            }
        }
        Optional<Proof> byRule = Refutations.byRule(Candidates.cellsOf(both), Refutations.without(position, both));
        if (byRule.isPresent()) {
            return byRule.get();
        }
        if (link.set().size() > 1) {
            return setProof(link.set(), both).orElseThrow(() -> notLocked(link, written));
        }
        if (shared.notEmpty()) {
            throw hasAlternative(link, shared, both);
        }
        return unwrittenSet(first, second, both)
                .orElseThrow(() -> flaw(
                        link, "strong", phrases.say("strong.apart", phrases.any(first), phrases.any(second)), both));
    }

    /** Returns the moves that rule out the second side once the first is true, if they cannot both be: mostly none. */
    Optional<List<Claim>> weak(IntList first, IntList second) {
        if (candidates.conflict(first, second)) {
            return Optional.of(List.of());
        }
        if (first.size() > 1 || second.contains(first.getFirst())) {
            return Optional.empty();
        }
        int one = first.getFirst();
        return Refutations.rulesOver(Candidates.cellsOf(Candidates.union(first, second)), geometry)
                .filter(rule -> second.allSatisfy(other -> candidates.conflict(one, other)
                        || Refutations.refutes(rule, Refutations.with(position, one, other))))
                .findFirst()
                .map(rule -> List.of(Claim.fails(second.toArray(), rule)));
    }

    /** Says why the two sides can both be true, which they must be able to. */
    Flaw notWeak(Reasoning.Link link, IntList first, IntList second) {
        int one = first.detectIfNone(each -> !candidates.conflict(Candidates.of(each), second), 0);
        int other = second.detectIfNone(each -> !candidates.conflict(one, each), 0);
        String why;
        if (one == other) {
            why = phrases.say("weak.same", phrases.any(Candidates.of(one)));
        } else if (Candidate.digit(one) == Candidate.digit(other)) {
            why = phrases.say("weak.unseen", phrases.cellOf(one), phrases.cellOf(other));
        } else {
            why = phrases.say("weak.apart", phrases.any(Candidates.of(one)), phrases.any(Candidates.of(other)));
        }
        return flaw(link, "weak", why, Candidates.of(one, other));
    }

    private String whyNot(Reasoning.Basis basis) {
        if (basis instanceof Reasoning.Deadly deadly) {
            return patterns.mayAssumeUniqueness()
                    ? phrases.say("strong.not-deadly", phrases.cells(deadly.cells()))
                    : phrases.say("strong.not-unique");
        }
        return phrases.say("strong.fish");
    }

    private IntList sharedTruths(IntList first, IntList second) {
        IntArrayList truths = new IntArrayList();
        first.each(candidate -> truths.addAll(candidates.truthsOf(candidate)));
        return truths.distinct().select(truth -> candidates.members(truth).anySatisfy(second::contains));
    }

    /** Proves that the cells cannot be filled without the two sides: by counting if that does it, else by trying. */
    private Optional<Proof> setProof(IntList set, IntList both) {
        IntList cells = set.select(cell -> position.value(cell) == 0);
        Optional<Proof> counted = counted(cells, both);
        if (counted.isPresent()) {
            return counted;
        }
        return Optional.of(Proof.cases(cellTruths(cells)))
                .filter(proof -> Refutations.refutes(proof, Refutations.without(position, both)));
    }

    private Optional<Proof> counted(IntList cells, IntList both) {
        IntList others = candidates.inCells(cells).reject(both::contains);
        IntArrayList links = new IntArrayList();
        for (int digit : Digits.toArray(Candidates.digitsOf(others))) {
            IntList houses = candidates.housesHolding(
                    Candidates.cellsOf(others.select(other -> Candidate.digit(other) == digit)));
            if (houses.isEmpty()) {
                return Optional.empty();
            }
            links.add(Truth.ofHouse(houses.getFirst(), digit));
        }
        return links.size() < cells.size()
                ? Optional.of(Proof.cover(cellTruths(cells), links.toArray()))
                : Optional.empty();
    }

    /** Finds the smallest almost locked set for a link such as {@code (3)r7c1 = (9)r7c23}, which does not name it. */
    private Optional<Proof> unwrittenSet(IntList first, IntList second, IntList both) {
        if ((Candidates.digitsOf(first) & Candidates.digitsOf(second)) != 0) {
            return Optional.empty();
        }
        IntList named = Candidates.cellsOf(both);
        List<Proof> found = new ArrayList<>();
        for (int house : candidates.housesHolding(named).toArray()) {
            IntList further = Candidates.of(geometry.house(house).cells())
                    .select(cell -> position.value(cell) == 0 && !named.contains(cell));
            for (int choice = 0; choice < 1 << Math.min(further.size(), MOST_FURTHER_CELLS); choice++) {
                IntArrayList cells = IntArrayList.newList(named);
                BitSet.valueOf(new long[] {choice}).stream().forEach(index -> cells.add(further.get(index)));
                counted(cells.sortThis(), both).ifPresent(found::add);
            }
        }
        return found.stream().min(Comparator.comparingInt(proof -> proof.truths().length));
    }

    private Flaw hasAlternative(Reasoning.Link link, IntList shared, IntList both) {
        int truth = Arrays.stream(shared.toArray())
                .boxed()
                .min(Comparator.comparingInt(each -> candidates.members(each).count(member -> !both.contains(member))))
                .orElseThrow();
        IntList others = candidates.members(truth).reject(both::contains);
        String why = Truth.isCell(truth)
                ? phrases.couldAlsoBe(others)
                : phrases.say("strong.house", phrases.couldAlsoBe(others), phrases.words.house(Truth.house(truth)));
        return flaw(link, "strong", why, others);
    }

    private Flaw notLocked(Reasoning.Link link, IntList written) {
        IntList cells = link.set().select(cell -> position.value(cell) == 0);
        IntList present = candidates.inCells(cells);
        IntList others = present.reject(written::contains);
        int digits = Digits.count(Candidates.digitsOf(present));
        if (others.notEmpty() && Digits.count(Candidates.digitsOf(written)) > cells.size()) {
            int cell = Candidate.cell(others.getFirst());
            return flaw(
                    link, "strong", phrases.couldAlsoBe(others.select(each -> Candidate.cell(each) == cell)), others);
        }
        String key = digits > cells.size() + 1 ? "strong.set-digits" : "strong.set-apart";
        return flaw(link, "strong", phrases.say(key, phrases.cells(cells), digits, cells.size() + 1), present);
    }

    private Flaw flaw(Reasoning.Link link, String kind, String why, IntList culprits) {
        return new Flaw(link.number(), phrases.say("link.not-" + kind, link.number(), why), culprits);
    }

    private static int[] cellTruths(IntList cells) {
        return Arrays.stream(cells.toArray()).map(Truth::ofCell).toArray();
    }
}
