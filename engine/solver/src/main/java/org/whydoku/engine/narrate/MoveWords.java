package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.proof.Proof;

/** The sentences of a walk through a net. Each names the earlier moves that rule out what is {@code gone}. */
final class MoveWords {
    private final Words words;
    private final WalkState state;

    MoveWords(Words words, WalkState state) {
        this.words = words;
        this.state = state;
    }

    /** Says that a fact follows by a proof that is not a chain. */
    String follows(String fact, Proof proof, int[] gone) {
        Optional<CoverPattern> fish = starvedFish(proof);
        if (fish.isPresent() && gone.length > 0) {
            return fish.get().say("pattern.finned", causes(gone), fact, words);
        }
        String kind = Reason.of(proof).key;
        if (gone.length == 0) {
            return Reason.say(words, "walk." + kind + ".plain", proof, "", fact);
        }
        return isOneTruth(proof)
                ? Reason.say(words, "net." + kind, proof, causes(gone), fact)
                : Reason.say(words, "walk." + kind, proof, denial(gone), fact);
    }

    String contradiction(Proof proof, int[] gone) {
        if (gone.length == 0) {
            return words.say("walk.dead.plain");
        }
        Optional<CoverPattern> fish = starvedFish(proof);
        if (fish.isPresent()) {
            return fish.get().say("pattern.starved", causes(gone), "", words);
        }
        String cause = isOneTruth(proof) ? causes(gone) : denial(gone);
        return Reason.say(words, "net.dead." + Reason.of(proof).key, proof, cause, "");
    }

    String locked(CoverPattern pattern, int[] gone, List<int[]> reaching, int[] victims) {
        return pattern.sentence(causes(gone), reaching, victims, words);
    }

    private static Optional<CoverPattern> starvedFish(Proof proof) {
        return CoverPattern.fish(proof).filter(fish -> proof.links().length == proof.truths().length - 1);
    }

    /** Announces the cases of a split, and why there are no others. */
    String opening(Split split, int[] gone, int[] tested) {
        String options = follows(words.oneIsTrue(split.options), split.closing.proof(), gone);
        return tested.length == 0
                ? words.say("net.split", options)
                : words.say("net.split.test", options, words.candidates(tested, Words.AND));
    }

    private static boolean isOneTruth(Proof proof) {
        return Reason.of(proof) != Reason.SETS && Reason.of(proof) != Reason.SWAP;
    }

    private String denial(int[] gone) {
        List<String> rivals = names(Nodes.where(gone, candidate -> state.rivalOf(candidate).length > 0));
        String denial = words.cannotBe(gone);
        return rivals.isEmpty() ? denial : words.say("net.because", denial, words.list(rivals, Words.AND));
    }

    private String causes(int[] gone) {
        return words.list(names(gone), Words.AND);
    }

    private List<String> names(int[] gone) {
        List<String> names = new ArrayList<>();
        for (int candidate : gone) {
            String name = state.rivalOf(candidate).length == 0 ? "" : cause(candidate);
            if (!name.isEmpty() && !names.contains(name)) {
                names.add(name);
            }
        }
        int[] lost = Nodes.where(gone, candidate -> state.rivalOf(candidate).length == 0);
        if (lost.length > 0) {
            names.add(words.say("net.loss", words.candidates(lost, Words.AND)));
        }
        return names;
    }

    private String cause(int candidate) {
        CoverPattern pattern = state.patternAgainst(candidate);
        int[] rival = state.rivalOf(candidate);
        if (pattern != null) {
            return pattern.asCause(words);
        }
        return rival.length > 1
                ? words.candidates(rival, Words.OR)
                : words.geometry().cellName(Candidate.cell(rival[0])) + "=" + Words.digit(Candidate.digit(rival[0]));
    }
}
