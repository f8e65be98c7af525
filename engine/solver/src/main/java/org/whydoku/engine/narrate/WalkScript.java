package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whydoku.api.export.Frame;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;

/** The frames of a walk as they are written, each at the depth of the assumptions that stand. */
final class WalkScript {
    /** More than anyone reads; a proof that shares its lemmas could unfold to far more. */
    private static final int MAX_FRAMES = 20_000;

    final WalkState state;
    private final Words words;
    private final MoveWords moves;
    private final List<Frame> frames = new ArrayList<>();
    private int standing = -1;
    private int depth;

    WalkScript(Position position, Words words) {
        this.words = words;
        state = new WalkState(position);
        moves = new MoveWords(words.at(position), state);
    }

    List<Frame> frames() {
        return frames;
    }

    boolean isFull() {
        return frames.size() > MAX_FRAMES;
    }

    /** Writes an assumption and what {@code inside} makes of it, and then forgets both. */
    void suppose(String text, int[] node, boolean isTrue, Runnable inside) {
        int mark = state.mark();
        int standingBefore = standing;
        add(text, new Drawing().candidates(node, isTrue ? Drawing.ASSUMED : Drawing.OFF));
        if (isTrue) {
            state.takeAsTrue(node);
        } else {
            state.takeAsFalse(node);
        }
        depth++;
        inside.run();
        depth--;
        state.restore(mark);
        standing = standingBefore;
    }

    /** Writes a claim whose proof is not a chain, as a statement about these of its candidates. */
    void conclude(Claim claim, int[] live) {
        Proof proof = claim.proof();
        int[] gone = state.gone(claim);
        Drawing drawing = ruledOut(gone).outline(proof);
        drawing.rules(proof, words.geometry(), live.length == 0 ? Drawing.CONFLICT : Drawing.PATTERN);
        CoverPattern.fish(proof).ifPresent(fish -> drawing.houses(fish.houses(), Drawing.PATTERN));
        Optional<CoverPattern> pattern = CoverPattern.locked(claim);
        if (pattern.isPresent()) {
            lock(pattern.get(), gone, live, drawing);
        } else if (!claim.isHolds()) {
            refuted(moves.follows(words.cannotBe(live), proof, gone), live, drawing);
        } else if (live.length == 0) {
            add(moves.contradiction(proof, gone), drawing.cited(proof, Drawing.CONFLICT));
        } else {
            for (int candidate : gone) {
                drawing.arrow(new int[] {candidate}, live, true);
            }
            established(moves.follows(words.oneIsTrue(live), proof, gone), live, drawing);
        }
    }

    /** A victim outside the pattern's own houses and cells is tied to it only by one part, which is named and drawn. */
    private void lock(CoverPattern pattern, int[] gone, int[] victims, Drawing drawing) {
        drawing.cells(pattern.cells(), Drawing.PATTERN).candidates(victims, Drawing.OFF);
        int[] beyond = pattern.beyond(victims, state.position());
        List<int[]> reaching = new ArrayList<>();
        List<int[]> parts = pattern.parts(state.position()).stream()
                .map(part -> state.live(part).length > 0 ? state.live(part) : part)
                .filter(part -> part.length > 0)
                .toList();
        for (int[] part : parts) {
            drawing.candidates(part, Drawing.PATTERN);
            if (against(part, beyond).length > 0) {
                reaching.add(part);
            }
        }
        String text = moves.locked(pattern, gone, reaching, victims);
        for (int[] part : parts) {
            state.takeAsLocked(pattern, part, against(part, victims));
        }
        state.takeAsFalse(victims);
        for (int victim : victims) {
            drawCause(victim, drawing);
        }
        add(text, drawing);
    }

    private int[] against(int[] part, int[] candidates) {
        return Nodes.where(candidates, candidate -> Nodes.against(words.geometry(), candidate, part));
    }

    void announce(Split split) {
        int[] gone = state.gone(split.closing);
        add(moves.opening(split, gone), ruledOut(gone).outline(split.closing.proof()));
    }

    void established(String text, int[] node, Drawing drawing) {
        add(text, drawing.candidates(node, Drawing.ON));
        state.takeAsTrue(node);
    }

    void refuted(String text, int[] node, Drawing drawing) {
        add(text, drawing.candidates(node, Drawing.OFF));
        state.takeAsFalse(node);
    }

    void add(String text, Drawing drawing) {
        if (frames.size() == MAX_FRAMES) {
            frames.add(new WalkFrame(words.say("net.cut"), 0, -1, new Drawing()));
        } else if (!isFull()) {
            drawing.label(Drawing.PATTERN, words.say("tone.pattern"));
            drawing.labelChainTones(words);
            frames.add(new WalkFrame(text, depth, standing, drawing));
            standing = frames.size() - 1;
        }
    }

    private Drawing ruledOut(int[] gone) {
        Drawing drawing = new Drawing().candidates(gone, Drawing.OFF);
        for (int candidate : gone) {
            drawCause(candidate, drawing);
        }
        return drawing;
    }

    private void drawCause(int candidate, Drawing drawing) {
        int[] rival = state.rivalOf(candidate);
        // Within one cell of a hidden set an arrow has no room, and the colours say enough.
        if (state.patternAgainst(candidate) == null || Nodes.digitsOf(rival) == Digits.of(Candidate.digit(candidate))) {
            drawing.arrow(rival, new int[] {candidate}, false);
        }
    }
}
