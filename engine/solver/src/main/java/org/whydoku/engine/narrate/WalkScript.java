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

    /** A net within these bounds is told on one board. */
    private static final int FEW_FRAMES = 10;

    private static final int FEW_ARROWS = 22;

    final WalkState state;
    private final Words words;
    private final MoveWords moves;
    private final Stages stages;
    private final Skeleton skeleton = new Skeleton();
    private final List<WalkFrame> frames = new ArrayList<>();
    private Drawing latest = new Drawing();
    private int standing = -1;
    private int depth;

    WalkScript(Position position, Words words) {
        this.words = words;
        state = new WalkState(position);
        moves = new MoveWords(words.at(position), state);
        stages = new Stages(state);
    }

    Walk walk() {
        int arrows = frames.stream()
                .mapToInt(frame -> frame.picture().arrows().size())
                .sum();
        if (arrows > FEW_ARROWS) {
            return new Walk(List.copyOf(frames), skeleton.parts());
        }
        return Walk.of(frames.stream()
                .<Frame>map(frame -> frames.size() > FEW_FRAMES ? frame : frame.withoutBackdrop())
                .toList());
    }

    boolean isFull() {
        return frames.size() > MAX_FRAMES;
    }

    /** Writes an assumption and what {@code inside} makes of it, and then forgets both. */
    void suppose(String text, int[] node, boolean isTrue, Runnable inside) {
        int mark = state.mark();
        int standingBefore = standing;
        stages.enter(node);
        add(text, new Drawing().candidates(node, isTrue ? Drawing.ASSUMED : Drawing.OFF), node);
        if (depth == 0) {
            skeleton.suppose(node, isTrue);
        } else if (depth == 1) {
            skeleton.leadTo(latest, Nodes.NONE);
        }
        int opened = frames.size();
        if (isTrue) {
            state.takeAsTrue(node);
        } else {
            state.takeAsFalse(node);
        }
        depth++;
        inside.run();
        depth--;
        stages.leave();
        if (depth == 0 && frames.size() > opened) {
            skeleton.leadTo(latest, latest.toned(Drawing.OFF));
        }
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
            contradiction(moves.contradiction(proof, gone), drawing.cited(proof, Drawing.CONFLICT));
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
        int before = state.mark();
        for (int[] part : parts) {
            state.takeAsLocked(pattern, part, against(part, victims));
        }
        state.takeAsFalse(victims);
        for (int victim : victims) {
            drawCause(victim, drawing);
        }
        add(text, drawing.number(drawing.toned(Drawing.PATTERN), frames.size() + 1), before, false);
    }

    private int[] against(int[] part, int[] candidates) {
        return Nodes.where(candidates, candidate -> Nodes.against(words.geometry(), candidate, part));
    }

    /** {@code tested} are the options to be refuted, if others are left over; else none. */
    void announce(Split split, int[] tested) {
        int[] gone = state.gone(split.closing);
        Drawing drawing = ruledOut(gone).outline(split.closing.proof()).candidates(split.options, Drawing.ON);
        add(moves.opening(split, gone, tested), drawing, split.options);
    }

    void established(String text, int[] node, Drawing drawing) {
        add(text, drawing.candidates(node, Drawing.ON), node);
        state.takeAsTrue(node);
    }

    void refuted(String text, int[] node, Drawing drawing) {
        add(text, drawing.candidates(node, Drawing.OFF), node);
        state.takeAsFalse(node);
    }

    /** Writes that the case which has just ended is impossible. */
    void caseFails(int[] node) {
        refuted(words.say("net.refuted", words.cannotBe(node)), node, new Drawing());
        if (depth == 1) {
            skeleton.leadTo(new Drawing(), node);
        }
    }

    /** Writes what is left of a split, once the options that were {@code tested} have failed. */
    void remains(int[] left, int[] tested) {
        Drawing drawing = new Drawing();
        for (int candidate : tested) {
            drawing.arrow(new int[] {candidate}, left, true);
        }
        established(words.say("net.cases.left", words.oneIsTrue(left)), left, drawing);
        if (depth == 1) {
            skeleton.leadTo(latest, Nodes.NONE);
        }
    }

    void contradiction(String text, Drawing drawing) {
        int[] missing = state.lastOut(drawing.toned(Drawing.OFF));
        add(text, drawing.number(missing, frames.size() + 1), state.mark(), true);
    }

    /** The move's number is written {@code beside} these candidates. */
    void add(String text, Drawing drawing, int[] beside) {
        add(text, drawing.number(beside, frames.size() + 1), state.mark(), false);
    }

    private void add(String text, Drawing drawing, int markBefore, boolean endsCase) {
        int number = frames.size() + 1;
        if (frames.size() == MAX_FRAMES) {
            frames.add(new WalkFrame(words.say("net.cut"), 0, -1, new Drawing(), number, Optional.of(new Drawing())));
        } else if (!isFull()) {
            drawing.label(Drawing.PATTERN, words.say("tone.pattern"));
            drawing.labelChainTones(words);
            frames.add(
                    new WalkFrame(text, depth, standing, drawing, number, stages.add(drawing, markBefore, endsCase)));
            standing = frames.size() - 1;
            latest = drawing;
            if (depth == 0) {
                skeleton.add(drawing);
            }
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
