package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.trace.Answer;
import org.whydoku.engine.trace.Assumptions;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.Solutions;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;

/** Says how a trace ends. */
final class Outcome {
    private static final int MAX_NAMED = 8;

    private final Words words;
    private final List<String> sentences = new ArrayList<>();

    private Outcome(Words words) {
        this.words = words;
    }

    static String of(Trace trace, Words words) {
        Outcome outcome = new Outcome(words);
        Answer answer = trace.answer();
        if (answer != null) {
            outcome.answer(trace, answer);
        }
        Assumptions assumed = Assumptions.of(trace);
        outcome.solutions(trace.solutions(), assumed);
        outcome.ending(trace, assumed);
        outcome.assumptions(trace, assumed);
        if (trace.heading().saved()) {
            outcome.say("outcome.saved");
        }
        return String.join(" ", outcome.sentences);
    }

    static String grounds(Trace trace, Fact fact, Words words) {
        Outcome outcome = new Outcome(words);
        outcome.grounds(trace, fact);
        return String.join(" ", outcome.sentences);
    }

    private void solutions(@Nullable Solutions solutions, Assumptions assumed) {
        if (solutions != null && solutions.count() == 0) {
            say(solutions.mistake() ? "outcome.mistake" : "outcome.none");
        } else if (solutions != null && solutions.isSeveral()) {
            String key = solutions.more() ? "outcome.many" : "outcome.several";
            say(assumed.isEmpty() ? key : key + ".position", solutions.count());
        }
    }

    private void ending(Trace trace, Assumptions assumed) {
        String source = trace.heading().saved() ? ".saved" : "";
        boolean several = trace.solutions() != null && trace.solutions().isSeveral();
        if (trace.status() == Status.SOLVED && trace.steps().isEmpty()) {
            say("outcome.full");
        } else if (trace.status() == Status.SOLVED) {
            boolean guessed = trace.steps().stream().anyMatch(step -> step.is(Source.GUESS));
            say(several ? "outcome.one-of-several" : guessed ? "outcome.solved.guessing" : solved(trace, assumed));
        } else if (trace.status() == Status.STUCK) {
            say("outcome.stuck" + source);
        } else if (trace.status() != Status.PARTIAL) {
            say("outcome." + trace.status().id());
        }
        List<String> gaveUp = trace.gaveUp();
        if (!gaveUp.isEmpty()) {
            String named = String.join(", ", gaveUp.subList(0, Math.min(MAX_NAMED, gaveUp.size())));
            say("outcome.gave-up" + source, gaveUp.size() > MAX_NAMED ? named + ", …" : named);
        }
    }

    private static String solved(Trace trace, Assumptions assumed) {
        if (assumed.isEmpty()) {
            return "outcome.solved";
        }
        return trace.steps().stream().anyMatch(Step::isDeduction)
                ? "outcome.solved.assuming"
                : "outcome.solved.by-hand";
    }

    /** Names what a verdict rests on without proof. A hint or an unfinished path gives no verdict. */
    private void assumptions(Trace trace, Assumptions assumed) {
        boolean verdict = trace.answer() == null
                ? trace.status() == Status.SOLVED || trace.status() == Status.CONTRADICTION
                : !trace.steps().isEmpty();
        if (verdict && !assumed.isEmpty()) {
            List<String> parts = new ArrayList<>();
            count(parts, "assumed.placed", assumed.placed());
            count(parts, "assumed.removed", assumed.removed());
            count(parts, "assumed.moves", assumed.moves());
            say("outcome.assumed", words.list(parts, Words.AND));
        }
    }

    private void count(List<String> parts, String key, int count) {
        if (count > 0) {
            parts.add(words.say(count == 1 ? key + ".one" : key, count));
        }
    }

    private void answer(Trace trace, Answer answer) {
        Fact fact = answer.shown();
        if (fact.digit() == 0) {
            say("why.open-cell", words.geometry().cellName(fact.cell()));
            return;
        }
        int[] node = {fact.candidate()};
        say("why." + answer.kind().id(), fact.placed() ? words.oneIsTrue(node) : words.cannotBe(node));
        if (answer.kind() != Answer.Kind.OPEN) {
            grounds(trace, fact);
        }
    }

    private void grounds(Trace trace, Fact fact) {
        int[] node = {fact.candidate()};
        List<Step> steps = trace.steps();
        if (steps.isEmpty()) {
            fromStart(trace.start(), fact);
            return;
        }
        say(steps.size() == 1 ? "why.step" : "why.steps", steps.size());
        Step last = steps.get(steps.size() - 1);
        if (!fact.placed() && !last.eliminations().contains(fact.candidate())) {
            int[] placed =
                    Nodes.where(last.placements().toArray(), each -> Nodes.against(words.geometry(), each, node));
            if (placed.length > 0) {
                say(
                        "why.by-placement",
                        words.geometry().cellName(Candidate.cell(placed[0])),
                        Words.digit(Candidate.digit(placed[0])));
            }
        }
        if (Step.standOnGuess(steps)) {
            say("why.guess");
        }
    }

    private void fromStart(Position start, Fact fact) {
        Geometry geometry = start.geometry();
        int cell = fact.cell();
        if (fact.placed()) {
            say(start.given(cell) != 0 ? "why.given" : "why.placed");
            return;
        }
        if (start.value(cell) != 0) {
            say("why.filled", Words.digit(start.value(cell)));
            return;
        }
        for (int peer : geometry.peers(cell)) {
            if (start.value(peer) == fact.digit()) {
                int house = geometry.commonHouse(cell, peer);
                say(
                        house < 0 ? "why.leap" : "why.peer",
                        geometry.cellName(peer),
                        Words.digit(fact.digit()),
                        house < 0 ? "" : words.house(house));
                return;
            }
        }
        say(Digits.has(start.givenCandidates(cell), fact.digit()) ? "why.removed" : "why.clue");
    }

    private void say(String key, Object... arguments) {
        sentences.add(words.say(key, arguments));
    }
}
