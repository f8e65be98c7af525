package org.whydoku.engine.narrate;

import java.util.List;
import org.whydoku.api.export.ReportStep;
import org.whydoku.engine.trace.Hint;
import org.whydoku.engine.trace.Hints;

/** All the steps of one position, as a list to choose from. */
public final class HintList {
    private HintList() {}

    /** {@code told} has the words of each hint. */
    public static String write(Hints hints, List<ReportStep> told, Narrator narrator) {
        Words words = narrator.words(hints.start().geometry());
        int width = Integer.toString(told.size()).length();
        String margin = "\n" + " ".repeat(width + 2);
        StringBuilder text = new StringBuilder();
        for (ReportStep step : told) {
            String number = Integer.toString(step.number());
            text.append(" ".repeat(width - number.length()))
                    .append(number)
                    .append(". ")
                    .append(step.name());
            if (step.isDeduction()) {
                text.append(": ").append(step.conclusion());
                text.append(" (")
                        .append(gain(hints.hints().get(step.number() - 1), words))
                        .append(')');
            }
            text.append(margin).append(step.explanation());
            String notation = step.notation();
            text.append(notation.isEmpty() ? "" : margin + notation).append('\n');
        }
        String outcome = narrator.outcome(hints.firstAsTrace());
        return text.append(outcome.isEmpty() ? "" : outcome + "\n").toString();
    }

    private static String gain(Hint hint, Words words) {
        if (hint.finishes()) {
            return words.say("hint.finishes");
        }
        String unlocks =
                words.say(hint.unlocks() > 1 ? "hint.unlocks" : "hint.unlocks." + hint.unlocks(), hint.unlocks());
        return hint.finishesWithBasics() ? words.say("hint.basics", unlocks) : unlocks;
    }
}
