package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.whydoku.api.export.Frame;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.engine.trace.Step;

/** Walks any proof that has a chain in it, move by move and case by case. */
final class NetWalk {
    /** More than anyone reads; a proof that shares its lemmas could unfold to far more. */
    private static final int MAX_FRAMES = 20_000;

    private final Position position;
    private final Geometry geometry;
    private final Words words;
    private final List<Frame> frames = new ArrayList<>();
    /** For each candidate that is out, the true node that ruled it out; empty if it was supposed or shown false. */
    private final int[][] rivals;

    private BitSet out = new BitSet();
    private int standing = -1;
    private int depth;

    private NetWalk(Position position, Words words) {
        this.position = position;
        this.geometry = position.geometry();
        this.words = words;
        rivals = new int[Candidate.limit(geometry)][];
    }

    static List<Frame> frames(Step step, Position position, Words words) {
        NetWalk walk = new NetWalk(position, words);
        if (step.claims().stream().anyMatch(claim -> claim.proof().form().equals(Proof.CHAIN))) {
            walk.follow(step.claims());
        }
        return walk.frames;
    }

    private void follow(List<Claim> claims) {
        List<Claim> cases = casesOf(claims);
        for (Claim claim : claims) {
            int[] live = Nodes.where(Nodes.live(claim.candidates(), position), candidate -> !out.get(candidate));
            if (frames.size() >= MAX_FRAMES) {
                return;
            }
            if (!claim.proof().form().equals(Proof.CHAIN)) {
                conclude(claim, live);
            } else if (claim.isHolds()) {
                supposeFalse(claim.proof(), live);
            } else {
                for (int candidate : live) {
                    supposeTrue(claim.proof(), candidate, cases.indexOf(claim) + 1, cases.size());
                }
            }
            if (claim.isHolds() && live.length == 0) {
                return;
            }
        }
    }

    /** Returns the lemmas just before a closing contradiction that each fail one candidate of its truth, if several. */
    private List<Claim> casesOf(List<Claim> claims) {
        int last = claims.size() - 1;
        if (last < 2 || claims.get(last).candidates().length > 0) {
            return List.of();
        }
        int[] members = Nodes.uncovered(claims.get(last).proof(), position);
        int first = last;
        while (first > 0 && isCase(claims.get(first - 1), members)) {
            first--;
        }
        return last - first < 2 ? List.of() : claims.subList(first, last);
    }

    private static boolean isCase(Claim claim, int[] members) {
        return !claim.isHolds()
                && claim.proof().form().equals(Proof.CHAIN)
                && claim.candidates().length == 1
                && Nodes.contains(members, claim.candidates()[0]);
    }

    private void supposeTrue(Proof proof, int candidate, int caseNumber, int caseCount) {
        int[] node = {candidate};
        String text =
                words.say(caseNumber > 0 ? "walk.case" : "walk.suppose", words.oneIsTrue(node), caseNumber, caseCount);
        under(text, new Drawing().candidates(node, Drawing.ASSUMED), () -> takeAsTrue(node), proof);
        takeAsFalse(node);
        String ending = words.say(caseNumber > 0 ? "walk.refuted-case" : "walk.refuted", words.cannotBe(node));
        add(ending, new Drawing().candidates(node, Drawing.OFF));
    }

    private void supposeFalse(Proof proof, int[] node) {
        if (node.length == 0) {
            follow(proof.claims());
            return;
        }
        String text = words.say("walk.suppose", words.areFalse(node));
        under(text, new Drawing().candidates(node, Drawing.OFF), () -> takeAsFalse(node), proof);
        takeAsTrue(node);
        add(words.say("walk.refuted", words.oneIsTrue(node)), new Drawing().candidates(node, Drawing.ON));
    }

    /** Walks a lemma's chain under its assumption, and then forgets both. */
    private void under(String text, Drawing drawing, Runnable assume, Proof proof) {
        BitSet outBefore = (BitSet) out.clone();
        int standingBefore = standing;
        add(text, drawing);
        assume.run();
        depth++;
        follow(proof.claims());
        depth--;
        out = outBefore;
        standing = standingBefore;
    }

    private void conclude(Claim claim, int[] live) {
        Proof proof = claim.proof();
        if (!claim.isHolds() && live.length == 0) {
            return;
        }
        int[] gone = Nodes.where(Nodes.uncovered(proof, position), out::get);
        Drawing drawing = new Drawing().candidates(gone, Drawing.OFF).outline(proof);
        String cause = cause(gone, drawing);
        String kind = Reason.of(proof).key;
        if (live.length == 0) {
            String cell = words.cells(Nodes.cellsOf(proof), Words.AND);
            String text = gone.length == 0
                    ? words.say("walk.dead.plain")
                    : Reason.say(words, "walk.dead." + kind, proof, cause, cell);
            add(text, drawing.cited(proof, Drawing.CONFLICT));
            return;
        }
        String key = "walk." + kind + (gone.length == 0 ? ".plain" : "");
        if (claim.isHolds()) {
            for (int candidate : gone) {
                drawing.arrow(new int[] {candidate}, live, true);
            }
            add(Reason.say(words, key, proof, cause, words.oneIsTrue(live)), drawing.candidates(live, Drawing.ON));
            takeAsTrue(live);
        } else {
            add(Reason.say(words, key, proof, cause, words.cannotBe(live)), drawing.candidates(live, Drawing.OFF));
            takeAsFalse(live);
        }
    }

    /** Says that the candidates are out and through what, and draws those weak links. */
    private String cause(int[] gone, Drawing drawing) {
        List<String> names = new ArrayList<>();
        for (int candidate : gone) {
            int[] rival = rivals[candidate];
            drawing.arrow(rival, new int[] {candidate}, false);
            String name = rival.length == 1
                    ? geometry.cellName(Candidate.cell(rival[0])) + "=" + Digits.symbol(Candidate.digit(rival[0]))
                    : Eureka.node(rival, geometry);
            if (rival.length > 0 && !names.contains(name)) {
                names.add(name);
            }
        }
        String denial = words.cannotBe(gone);
        return names.isEmpty() ? denial : words.say("walk.because", denial, words.list(names, Words.AND));
    }

    private void takeAsTrue(int[] node) {
        int cell = Candidate.cell(node[0]);
        int[] suspects = Arrays.copyOf(geometry.peers(cell), geometry.peerCount(cell) + geometry.size());
        for (int index = 0; index < suspects.length; index++) {
            int digit = index - geometry.peerCount(cell) + 1;
            int suspect =
                    digit > 0 ? Candidate.of(cell, digit) : Candidate.of(suspects[index], Candidate.digit(node[0]));
            if (!out.get(suspect) && Nodes.against(geometry, suspect, node)) {
                out.set(suspect);
                rivals[suspect] = node;
            }
        }
    }

    private void takeAsFalse(int[] node) {
        for (int candidate : node) {
            out.set(candidate);
            rivals[candidate] = Nodes.NONE;
        }
    }

    private void add(String text, Drawing drawing) {
        drawing.labelChainTones(words);
        frames.add(new WalkFrame(text, depth, standing, drawing));
        standing = frames.size() - 1;
    }
}
