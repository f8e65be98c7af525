package org.whydoku.engine.judge;

import java.util.List;
import org.eclipse.collections.api.list.primitive.IntList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.text.Messages;
import org.whydoku.engine.narrate.Words;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.Step;

/** The judge's words, in one language and for one grid. */
final class Phrases {
    final Words words;

    private final Messages messages;
    private final Geometry geometry;

    Phrases(Messages messages, Words words, Geometry geometry) {
        this.messages = messages;
        this.words = words;
        this.geometry = geometry;
    }

    String say(String key, Object... arguments) {
        return messages.say(key, arguments);
    }

    /** Names a node, as in "7 in r1c2 or r1c3". */
    String any(IntList candidates) {
        return words.candidates(candidates.toArray(), Words.OR);
    }

    String cells(IntList cells) {
        return words.cells(cells.toArray(), Words.AND);
    }

    String cellOf(int candidate) {
        return geometry.cellName(Candidate.cell(candidate));
    }

    /** Takes candidates of one cell or of one digit. */
    String couldAlsoBe(IntList candidates) {
        return say(
                "could-also-be",
                words.cells(Candidates.cellsOf(candidates).toArray(), Words.OR),
                words.digits(Candidates.digitsOf(candidates), Words.OR));
    }

    String fact(Fact fact) {
        return facts(List.of(fact));
    }

    String facts(List<Fact> facts) {
        return words.conclusion(
                facts.stream().filter(Fact::placed).mapToInt(Fact::candidate).toArray(),
                facts.stream()
                        .filter(fact -> !fact.placed())
                        .mapToInt(Fact::candidate)
                        .toArray());
    }

    String conclusion(Step step) {
        return words.conclusion(step.placements().toArray(), step.eliminations().toArray());
    }

    /** Says what a board's contradiction is. */
    String impossible(Proof contradiction) {
        if (contradiction.truths().length != 1) {
            return say("impossible.rule");
        }
        int truth = contradiction.truths()[0];
        return Truth.isCell(truth)
                ? say("impossible.cell", geometry.cellName(Truth.cell(truth)))
                : say(
                        "impossible.house",
                        String.valueOf(Digits.symbol(Truth.digit(truth))),
                        words.house(Truth.house(truth)));
    }
}
