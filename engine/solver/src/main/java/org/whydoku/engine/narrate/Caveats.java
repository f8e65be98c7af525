package org.whydoku.engine.narrate;

import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.checker.Checker;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.TrialAndError;
import org.whydoku.engine.trace.Wording;

/** Adds to a step's words what neither a plugin nor the author of a saved trace may leave out. */
final class Caveats {
    private final Techniques techniques;

    Caveats(Techniques techniques) {
        this.techniques = techniques;
    }

    /** {@code quotes} asks that words which come from a saved trace be shown as a quotation. */
    Wording added(Wording wording, Step step, Position before, Words words, boolean quotes) {
        String text = wording.explanation();
        if (quotes && isSaved(wording, step)) {
            text = words.say("saved.words", text);
            text = step.assumesUniqueness() ? with(text, words.say("assumes-uniqueness")) : text;
        }
        TrialAndError.Effort effort = TrialAndError.of(step, () -> Checker.of(before, () -> true));
        if (step.isDeduction() && effort.isBeyondAPerson() && !isKnownTheorem(step)) {
            text = with(text, words.say("by-trial", effort.sets(), effort.choices()));
        }
        return new Wording(wording.name(), wording.about(), text, wording.legend());
    }

    /** A loaded plugin's own sentence is mostly equal to the saved one, but is not the same object. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSaved(Wording wording, Step step) {
        return wording == step.saved();
    }

    /** The hardest bundled patterns are checked by cases, but a person knows them and does not try them out. */
    private boolean isKnownTheorem(Step step) {
        return techniques
                .find(step.source().id())
                .filter(known ->
                        known.offer().origin().trusted() && known.source().level() == Level.EXTREME)
                .isPresent();
    }

    private static String with(String text, String sentence) {
        return text.contains(sentence) ? text : text + " " + sentence;
    }
}
