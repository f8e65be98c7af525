package org.whydoku.engine.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.primitive.IntList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;

/** Follows an alternating chain link by link, and proves what its ends, or in a loop all its weak links, rule out. */
final class ChainCheck {
    /** A strong link that holds, with the proof for each pair of a part of its one node and a part of its other. */
    private record Strong(List<IntList> offs, List<IntList> ons, Map<List<IntList>, Proof> proofs) {
        Hop between(List<Claim> entry, IntList off, IntList on) {
            return new Hop(entry, off, on, Objects.requireNonNull(proofs.get(List.of(off, on))));
        }
    }

    /** A strong link as the chain passes through it: if {@code off} is false, {@code on} is true. */
    private record Hop(List<Claim> entry, IntList off, IntList on, Proof proof) {}

    /** The parts by which a weak link leaves one node and enters the next, and its moves if it needs a constraint. */
    private record Weak(IntList from, IntList to, List<Claim> moves) {}

    private final Candidates candidates;
    private final LinkCheck linkCheck;
    private final PatternLinks patterns;
    private final Phrases phrases;
    private final Proved proved;
    private final List<Hop> passed = new ArrayList<>();
    private final List<IntList> ends = new ArrayList<>();

    ChainCheck(Position position, Candidates candidates, PatternLinks patterns, Phrases phrases, Proved proved) {
        this.patterns = patterns;
        this.candidates = candidates;
        this.phrases = phrases;
        this.proved = proved;
        linkCheck = new LinkCheck(position, candidates, patterns, phrases);
    }

    void follow(Reasoning.Chain chain) throws Flaw {
        try {
            followAsWritten(chain);
        } catch (Flaw flaw) {
            Reasoning.Chain folded = Folding.of(chain, candidates, linkCheck, patterns);
            if (folded.links().size() == chain.links().size()) {
                throw flaw;
            }
            followAsWritten(folded);
        }
    }

    private void followAsWritten(Reasoning.Chain chain) throws Flaw {
        List<Strong> strongs = new ArrayList<>();
        List<Weak> weaks = new ArrayList<>();
        for (int index = 0; index < chain.links().size(); index++) {
            Reasoning.Link link = chain.links().get(index);
            if (index > 0 && link.strong() == chain.links().get(index - 1).strong()) {
                String key = link.strong() ? "link.two-strong" : "link.two-weak";
                throw new Flaw(link.number(), phrases.say(key, link.number()), Candidates.of());
            }
            List<IntList> before = live(chain.nodes().get(index), link);
            List<IntList> after = live(chain.nodes().get(index + 1), link);
            if (link.strong()) {
                strongs.add(strong(link, before, after, chain.nodes().subList(index, index + 2)));
            } else {
                Weak weak = weak(before, after)
                        .orElseThrow(() -> linkCheck.notWeak(link, before.get(before.size() - 1), after.get(0)));
                // A weak link at either end leads to a conclusion, and is no part of the argument.
                if (index > 0 && index < chain.links().size() - 1) {
                    weaks.add(weak);
                }
            }
        }
        conclude(strongs, weaks);
    }

    /** Returns, for each chain, the candidates of which it has shown one to be true. */
    List<IntList> ends() {
        return ends;
    }

    /** Returns the id that chains of this shape go by. */
    String shape() {
        if (passed.stream().anyMatch(hop -> hop.proof().form().equals(Proof.SWAP))) {
            return "rectangle-aic";
        }
        if (passed.stream()
                .anyMatch(hop ->
                        !restsOnOneTruthOrCells(hop.proof()) || !hop.entry().isEmpty())) {
            return "aic";
        }
        if (passed.stream().anyMatch(hop -> hop.proof().truths().length > 1)) {
            return "als-aic";
        }
        if (passed.stream().anyMatch(hop -> hop.off().size() + hop.on().size() > 2)) {
            return "grouped-aic";
        }
        if (passed.stream().allMatch(hop -> Truth.isCell(hop.proof().truths()[0]))) {
            return "xy-chain";
        }
        return passed.stream()
                                .map(hop -> Truth.digit(hop.proof().truths()[0]))
                                .distinct()
                                .count()
                        == 1
                ? "x-chain"
                : "aic";
    }

    private static boolean restsOnOneTruthOrCells(Proof proof) {
        int[] truths = proof.truths();
        return truths.length == 1 || (truths.length > 1 && Arrays.stream(truths).allMatch(Truth::isCell));
    }

    private List<IntList> live(Reasoning.Node node, Reasoning.Link link) throws Flaw {
        List<IntList> parts = new ArrayList<>();
        for (IntList part : node.parts()) {
            if (candidates.live(part).isEmpty()) {
                throw new Flaw(link.number(), phrases.say("link.no-candidate", link.number(), phrases.any(part)), part);
            }
            parts.add(candidates.live(part));
        }
        return parts;
    }

    private Strong strong(Reasoning.Link link, List<IntList> offs, List<IntList> ons, List<Reasoning.Node> nodes)
            throws Flaw {
        IntList written = Stream.concat(offs.stream(), ons.stream()).reduce(Candidates.of(), Candidates::union);
        Map<List<IntList>, Proof> proofs = new HashMap<>();
        for (IntList off : offs) {
            for (IntList on : ons) {
                // A digit on both sides, as in (35=59), is there either way once the other pairs hold.
                if (!off.equals(on) || offs.size() == 1 || ons.size() == 1) {
                    proofs.put(List.of(off, on), strong(link, off, on, written, nodes));
                }
            }
        }
        List<IntList> onlyOff = offs.stream().filter(off -> !ons.contains(off)).toList();
        if (proofs.size() < offs.size() * ons.size() && onlyOff.isEmpty()) {
            throw new Flaw(link.number(), phrases.say("link.same-sides", link.number()), written);
        }
        return new Strong(proofs.size() < offs.size() * ons.size() ? onlyOff : offs, ons, proofs);
    }

    /** A hidden set or a fish may need all of itself to show one of its parts. */
    private Proof strong(Reasoning.Link link, IntList off, IntList on, IntList written, List<Reasoning.Node> nodes)
            throws Flaw {
        try {
            return linkCheck.strong(link, off, on, written);
        } catch (Flaw flaw) {
            return nodes.stream()
                    .filter(node -> link.basis() == null)
                    .flatMap(node -> patterns.oneOf(Candidates.union(off, on), node).stream())
                    .findFirst()
                    .orElseThrow(() -> flaw);
        }
    }

    /** Prefers to leave by the last digit written, and to enter by the first. */
    private Optional<Weak> weak(List<IntList> before, List<IntList> after) {
        for (int from = before.size() - 1; from >= 0; from--) {
            for (IntList to : after) {
                Optional<List<Claim>> moves = linkCheck.weak(before.get(from), to);
                if (moves.isPresent()) {
                    return Optional.of(new Weak(before.get(from), to, moves.get()));
                }
            }
        }
        return Optional.empty();
    }

    private void conclude(List<Strong> strongs, List<Weak> weaks) {
        List<IntList> starts = strongs.get(0).offs();
        List<IntList> finishes = strongs.get(strongs.size() - 1).ons();
        IntList lastWritten = finishes.get(finishes.size() - 1);
        passed.addAll(hops(strongs, weaks, new Weak(lastWritten, starts.get(0), List.of())));
        ends.add(Candidates.union(starts.get(0), lastWritten));
        Optional<Weak> closing = strongs.size() > 1 ? weak(finishes, starts) : Optional.empty();
        closing.ifPresent(weak -> closeLoop(hops(strongs, weaks, weak)));
        for (IntList start : starts) {
            for (int finish = finishes.size() - 1; finish >= 0; finish--) {
                proveEnds(hops(strongs, weaks, new Weak(finishes.get(finish), start, List.of())));
            }
        }
    }

    /** {@code ends} stands where a loop has its closing link: from the last part to the first. */
    private static List<Hop> hops(List<Strong> strongs, List<Weak> weaks, Weak ends) {
        List<Hop> hops = new ArrayList<>();
        for (int index = 0; index < strongs.size(); index++) {
            Weak in = index == 0 ? ends : weaks.get(index - 1);
            Weak out = index == weaks.size() ? ends : weaks.get(index);
            hops.add(strongs.get(index).between(in.moves(), in.to(), out.from()));
        }
        return hops;
    }

    private void proveEnds(List<Hop> hops) {
        proved.oneOf(
                Candidates.union(hops.get(0).off(), hops.get(hops.size() - 1).on()), Proof.chain(moves(hops)));
    }

    /** A loop is a chain from wherever it is cut. */
    private void closeLoop(List<Hop> loop) {
        for (int cut = 0; cut < loop.size(); cut++) {
            List<Hop> hops = new ArrayList<>(loop);
            Collections.rotate(hops, -cut);
            proveEnds(hops);
            lockSet(hops);
        }
    }

    /** Without one of its other digits, the loop's first set would need both of those that link it, and it cannot. */
    private void lockSet(List<Hop> loop) {
        Hop first = loop.get(0);
        int[] truths = first.proof().truths();
        if (first.proof().links().length == 0 || !Arrays.stream(truths).allMatch(Truth::isCell)) {
            return;
        }
        IntList cells = Candidates.of(Arrays.stream(truths).map(Truth::cell).toArray());
        if (candidates.housesHolding(cells).isEmpty()) {
            return;
        }
        IntList members = candidates.inCells(cells);
        IntList others = members.reject(
                member -> first.off().contains(member) || first.on().contains(member));
        int linking = Candidates.digitsOf(first.off()) | Candidates.digitsOf(first.on());
        if (Digits.count(linking) != 2 || (linking & Candidates.digitsOf(others)) != 0) {
            return;
        }
        for (int digit : Digits.toArray(Candidates.digitsOf(others))) {
            List<Claim> moves = moves(loop);
            moves.set(0, Claim.holds(first.on().toArray(), Proof.cases(truths)));
            moves.addAll(first.entry());
            moves.add(Claim.contradiction(Proof.cases(truths)));
            proved.oneOf(others.select(other -> Candidate.digit(other) == digit), Proof.chain(moves));
        }
    }

    private static List<Claim> moves(List<Hop> hops) {
        List<Claim> moves = new ArrayList<>();
        for (Hop hop : hops) {
            moves.addAll(moves.isEmpty() ? List.of() : hop.entry());
            moves.add(Claim.holds(hop.on().toArray(), hop.proof()));
        }
        return moves;
    }
}
