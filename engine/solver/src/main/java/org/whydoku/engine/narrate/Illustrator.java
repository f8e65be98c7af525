package org.whydoku.engine.narrate;

import java.util.List;
import java.util.Map;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.engine.trace.NoMarks;
import org.whydoku.engine.trace.Premises;
import org.whydoku.engine.trace.Role;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Step;

/** Draws a whole step: the moves of its walk, and over them its roles. */
final class Illustrator {
    private static final int ROLE_TONES = 6;

    private Illustrator() {}

    static Picture draw(Step step, Position position, List<Picture> shown, Map<String, String> legend, Words words) {
        if (PaperSingle.is(step)) {
            return new PaperSingle(step, position, words).picture();
        }
        Drawing drawing = new Drawing()
                .conclude(step.placements().toArray(), step.eliminations().toArray());
        // Backwards, so that an assumption keeps its tone when its lemma ends by ruling it out.
        for (int index = shown.size() - 1; index >= 0; index--) {
            shown.get(index).candidates().forEach((candidate, tone) -> drawing.candidates(new int[] {candidate}, tone));
        }
        shown.forEach(drawing::addLines);
        drawing.label(Drawing.PATTERN, words.say("tone.pattern"));
        if (step.is(Source.CONTRADICTION) && !step.claims().isEmpty()) {
            drawing.cited(step.claims().get(0).proof(), Drawing.CONFLICT);
        }
        for (Claim claim : step.claims()) {
            drawing.rules(
                    claim.proof(),
                    position.geometry(),
                    step.is(Source.CONTRADICTION) ? Drawing.CONFLICT : Drawing.PATTERN);
        }
        List<String> drawn = step.roles().stream()
                .filter(Role::isDrawn)
                .map(Role::family)
                .distinct()
                .toList();
        for (Role role : step.roles().stream().filter(Role::isDrawn).toList()) {
            String tone = tone(drawn.indexOf(role.family()));
            drawing.houses(role.houses().toArray(), tone)
                    .cells(role.cells().toArray(), tone)
                    .candidates(role.candidates().toArray(), tone);
        }
        for (int index = 0; index < drawn.size(); index++) {
            drawing.label(tone(index), legend.getOrDefault(drawn.get(index), drawn.get(index)));
        }
        if (step.isSingle()) {
            markBlockers(drawing, step, position, tone(drawn.size()));
            drawing.label(tone(drawn.size()), words.say("tone.blocker"));
        }
        if (NoMarks.is(step)) {
            drawing.showOnly(NoMarks.neededMarks(step, position.geometry())::get);
        }
        drawing.labelChainTones(words);
        return drawing;
    }

    private static String tone(int role) {
        return "role" + (role % ROLE_TONES + 1);
    }

    /** Marks filled cells that leave the single no alternative, as one would point at them on paper. */
    private static void markBlockers(Drawing drawing, Step step, Position position, String tone) {
        Geometry geometry = position.geometry();
        int truth = step.claims().get(0).proof().truths()[0];
        for (int index = 0; index < geometry.size(); index++) {
            int member = Premises.member(geometry, truth, index);
            int cell = Candidate.cell(member);
            int blocker = -1;
            for (int peer : geometry.peers(cell)) {
                boolean blocks = position.value(cell) == 0 && position.value(peer) == Candidate.digit(member);
                // One that is marked already serves again.
                if (blocks && (blocker < 0 || drawing.cells().containsKey(peer))) {
                    blocker = peer;
                }
            }
            if (blocker >= 0 && !drawing.cells().containsKey(blocker)) {
                drawing.cells(new int[] {blocker}, tone);
            }
        }
    }
}
