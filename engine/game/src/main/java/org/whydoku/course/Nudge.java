package org.whydoku.course;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.text.Messages;
import org.whydoku.engine.judge.Footprint;
import org.whydoku.engine.judge.Ruling;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.narrate.Words;
import org.whydoku.engine.trace.Blockers;
import org.whydoku.engine.trace.Step;

/**
 * Help with an exercise that stops short of the answer.
 *
 * @param cells those to shade
 */
public record Nudge(String text, List<Integer> cells) {
    /** More digits than this are no help to name. */
    private static final int MOST_DIGITS = 4;

    /** Returns the nudges towards the exercise's model step, each telling more than the one before. */
    public static List<Nudge> towards(Exercise exercise, Narrator narrator) {
        Messages messages = Messages.near(Nudge.class, narrator.locale());
        Words words = narrator.words(exercise.position().geometry());
        return exercise.model().isSingle()
                ? towardsSingle(exercise, messages, words)
                : towardsPattern(exercise, messages, words);
    }

    private static List<Nudge> towardsSingle(Exercise exercise, Messages messages, Words words) {
        Position position = exercise.position();
        Geometry geometry = position.geometry();
        int single = exercise.model().placements().getFirst();
        int cell = Candidate.cell(single);
        int truth = exercise.model().claims().get(0).proof().truths()[0];
        int house = Truth.isCell(truth)
                ? Arrays.stream(geometry.housesOf(cell))
                        .boxed()
                        .min(Comparator.comparingInt(each -> Blockers.emptyCells(each, geometry, position::value)))
                        .orElseThrow()
                : Truth.house(truth);
        List<Integer> cells =
                Arrays.stream(geometry.house(house).cells()).boxed().toList();
        String digit = words.digits(Digits.of(Candidate.digit(single)), Words.AND);
        return List.of(
                new Nudge(messages.say("nudge.house", words.house(house)), cells),
                Truth.isCell(truth)
                        ? new Nudge(messages.say("nudge.cell", geometry.cellName(cell)), List.of(cell))
                        : new Nudge(messages.say("nudge.digit", digit, words.house(house)), cells));
    }

    private static List<Nudge> towardsPattern(Exercise exercise, Messages messages, Words words) {
        Step model = exercise.model();
        int[] changed = IntStream.concat(
                        Arrays.stream(model.placements().toArray()),
                        Arrays.stream(model.eliminations().toArray()))
                .toArray();
        int digits = Arrays.stream(changed)
                .map(each -> Digits.of(Candidate.digit(each)))
                .reduce(0, (first, second) -> first | second);
        List<Integer> targets =
                Arrays.stream(changed).map(Candidate::cell).distinct().boxed().toList();
        List<Integer> pattern = Arrays.stream(
                        Footprint.patternCells(model, exercise.position()).toArray())
                .boxed()
                .toList();
        List<Nudge> nudges = new ArrayList<>();
        if (Digits.count(digits) <= MOST_DIGITS) {
            String key = model.placements().isEmpty() ? "nudge.removes" : "nudge.decides";
            nudges.add(new Nudge(messages.say(key, words.digits(digits, Words.AND)), List.of()));
        }
        if (exercise.form() == Ruling.Form.FACT) {
            // Here the conclusion is the answer.
            nudges.add(new Nudge(messages.say("nudge.through"), pattern));
            nudges.add(new Nudge(messages.say("nudge.where"), targets));
            return nudges;
        }
        nudges.add(new Nudge(
                messages.say(
                        "nudge.targets",
                        words.conclusion(
                                model.placements().toArray(),
                                model.eliminations().toArray())),
                targets));
        if (exercise.form() != Ruling.Form.CELLS) {
            nudges.add(new Nudge(messages.say("nudge.through"), pattern));
        } else if (pattern.size() > 1) {
            nudges.add(new Nudge(messages.say("nudge.part", pattern.size()), pattern.subList(0, pattern.size() / 2)));
        }
        return nudges;
    }
}
