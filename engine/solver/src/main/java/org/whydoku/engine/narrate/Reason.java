package org.whydoku.engine.narrate;

import java.util.List;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;

/** The kind of a proof that is not a chain, as far as its wording goes. */
enum Reason {
    CELL("cell"),
    HOUSE("house"),
    SETS("sets"),
    SWAP("swap"),
    RULE("rule");

    final String key;

    Reason(String key) {
        this.key = key;
    }

    static Reason of(Proof proof) {
        if (proof.form().equals(Proof.SWAP)) {
            return SWAP;
        }
        if (CitedRules.areIn(proof)) {
            return RULE;
        }
        if (proof.truths().length != 1) {
            return SETS;
        }
        return Truth.isCell(proof.truths()[0]) ? CELL : HOUSE;
    }

    /** Fills a text whose third and fourth arguments name what the proof cites. */
    static String say(Words words, String key, Proof proof, String first, String second) {
        int[] truths = proof.truths();
        return switch (of(proof)) {
            case HOUSE ->
                words.say(key, first, second, Words.digit(Truth.digit(truths[0])), words.house(Truth.house(truths[0])));
            case SWAP -> {
                String cells = words.cells(proof.cells(), Words.AND);
                yield words.say(
                        key,
                        first,
                        second,
                        truths.length == 0 ? cells : words.say("swap.confined", cells, words.truths(truths)));
            }
            case RULE -> {
                CitedRules cited = new CitedRules(List.of(proof), words);
                String names = truths.length == 0
                        ? cited.names()
                        : words.say("rule.with", cited.names(), words.truths(truths));
                yield cited.arithmetic() + words.say(key, first, second, names);
            }
            case CELL, SETS -> words.say(key, first, second, words.truths(truths));
        };
    }
}
