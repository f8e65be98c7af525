package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.List;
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
        String cause = isOneTruth(proof) ? causes(gone) : denial(gone);
        return Reason.say(words, "net.dead." + Reason.of(proof).key, proof, cause, "");
    }

    /** Announces the cases of a split, and why there are no others. */
    String opening(Split split, int[] gone) {
        return words.say("net.split", follows(words.oneIsTrue(split.options), split.closing.proof(), gone));
    }

    private static boolean isOneTruth(Proof proof) {
        return Reason.of(proof) == Reason.CELL || Reason.of(proof) == Reason.HOUSE;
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
            int[] rival = state.rivalOf(candidate);
            String name =
                    rival.length == 0 ? fact(candidate, "<>") : rival.length == 1 ? fact(rival[0], "=") : group(rival);
            if (!names.contains(name)) {
                names.add(name);
            }
        }
        return names;
    }

    private String fact(int candidate, String relation) {
        return words.geometry().cellName(Candidate.cell(candidate))
                + relation
                + Words.digit(Candidate.digit(candidate));
    }

    private String group(int[] node) {
        int digit = Candidate.digit(node[0]);
        int[] cells = new int[node.length];
        for (int index = 0; index < node.length; index++) {
            if (Candidate.digit(node[index]) != digit) {
                return Eureka.node(node, words.geometry());
            }
            cells[index] = Candidate.cell(node[index]);
        }
        return words.say("digit-in", Words.digit(digit), Eureka.cells(cells, words.geometry()));
    }
}
