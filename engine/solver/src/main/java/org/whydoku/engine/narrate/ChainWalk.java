package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.whydoku.api.export.Frame;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.engine.narrate.AlternatingChain.Link;
import org.whydoku.engine.narrate.ChainReading.Fixture;

/** Walks alternating chains: a frame for each strong link with the weak one before it, and then what follows. */
final class ChainWalk {
    private final Words words;
    private final List<Frame> frames = new ArrayList<>();
    private int standing;

    private ChainWalk(Words words) {
        this.words = words;
    }

    static List<Frame> frames(List<ChainReading> readings, Words words) {
        ChainWalk walk = new ChainWalk(words);
        for (ChainReading reading : readings) {
            walk.follow(reading.chain);
            if (reading.chain.isLoop()) {
                walk.closeLoop(reading);
            } else {
                walk.joinEnds(reading);
            }
        }
        return walk.frames;
    }

    private void follow(AlternatingChain chain) {
        standing = -1;
        int[] before = Nodes.NONE;
        for (Link link : chain.links()) {
            String opening =
                    before.length == 0 ? words.say("walk.suppose", words.areFalse(link.off)) : weak(before, link.off);
            add(
                    opening + " " + strong(link),
                    new Drawing()
                            .candidates(link.off, Drawing.OFF)
                            .candidates(link.on, Drawing.ON)
                            .arrow(before, link.off, false)
                            .arrow(link.off, link.on, true)
                            .outline(link.proof));
            before = link.on;
        }
    }

    private void joinEnds(ChainReading reading) {
        AlternatingChain chain = reading.chain;
        String shown = words.oneIsTrue(chain.ends());
        String conclusion = words.conclusion(reading.placements, reading.eliminations);
        String key = !Arrays.equals(chain.start(), chain.end())
                ? "chain.ends"
                : shown.equals(conclusion) ? "chain.return" : "chain.return.further";
        add(words.say(key, shown, conclusion), new Drawing().conclude(reading.placements, reading.eliminations));
    }

    private void closeLoop(ChainReading reading) {
        AlternatingChain loop = reading.chain;
        add(
                weak(loop.end(), loop.start()) + " " + words.say("chain.loop"),
                new Drawing().arrow(loop.end(), loop.start(), false));
        for (Fixture fixture : reading.fixtures) {
            String shown = words.oneIsTrue(fixture.node);
            String conclusion = words.cannotBe(fixture.eliminations);
            String text = fixture.set.isEmpty()
                    ? words.say("chain.loop.weak", shown, conclusion)
                    : words.say("chain.loop.set", shown, conclusion, words.cells(fixture.set.get().cells, Words.AND));
            add(text, new Drawing().conclude(Nodes.NONE, fixture.eliminations));
        }
    }

    private String weak(int[] on, int[] off) {
        if (Candidate.cell(on[0]) == Candidate.cell(off[0])) {
            return words.say("chain.weak.cell", words.digits(Nodes.digitsOf(off), Words.AND));
        }
        String ruledOut = words.candidates(off, Words.AND);
        int house = houseOf(Nodes.union(on, off));
        return house < 0
                ? words.say("chain.weak.peers", ruledOut)
                : words.say("chain.weak.house", ruledOut, words.house(house));
    }

    private String strong(Link link) {
        String shown = words.oneIsTrue(link.on);
        if (link.isInAlmostLockedSet()) {
            String left = words.digits(link.otherDigits | Nodes.digitsOf(link.on), Words.AND);
            return words.say("chain.strong.locked", shown, words.cells(link.cells, Words.AND), left);
        }
        return Reason.say(words, "chain.strong." + Reason.of(link.proof).key, link.proof, shown, "");
    }

    /** Returns the first house that holds all the candidates, or -1. */
    private int houseOf(int[] candidates) {
        Geometry geometry = words.geometry();
        for (int house : geometry.housesOf(Candidate.cell(candidates[0]))) {
            if (Nodes.where(candidates, each -> geometry.indexIn(house, Candidate.cell(each)) < 0).length == 0) {
                return house;
            }
        }
        return -1;
    }

    private void add(String text, Drawing drawing) {
        drawing.labelChainTones(words);
        frames.add(new WalkFrame(text, 0, standing, drawing, 0, Optional.empty()));
        standing = frames.size() - 1;
    }
}
