package org.whydoku.engine.narrate;

import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;

/** The kind of a proof that is not a chain, as far as its wording goes. */
enum Reason {
    CELL("cell"),
    HOUSE("house"),
    SETS("sets"),
    SWAP("swap");

    final String key;

    Reason(String key) {
        this.key = key;
    }

    static Reason of(Proof proof) {
        if (proof.form().equals(Proof.SWAP)) {
            return SWAP;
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
            case CELL, SETS -> words.say(key, first, second, words.truths(truths));
        };
    }
}
