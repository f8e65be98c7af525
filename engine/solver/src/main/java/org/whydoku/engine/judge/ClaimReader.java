package org.whydoku.engine.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.text.Messages;
import org.whydoku.engine.trace.Fact;

/** Tells what kind of claim a text is, and reads its facts, cases and conclusions. */
final class ClaimReader {
    private static final int LONGEST_CLAIM = 4000;
    private static final int DEEPEST = 5;
    private static final Pattern LABEL =
            Pattern.compile("(?:[0-9]+\\. +)?(?:(?:3D )?\\p{L}{1,20}[-\\p{L} ][^:()=<>]{0,50}:)?");
    private static final Pattern THEREFORE = Pattern.compile("==?>|⇒");
    private static final Pattern LEADS_TO = Pattern.compile("->|→");
    private static final Pattern IS_NOT = Pattern.compile("<>|!=|≠");
    private static final Pattern MORE_CELLS =
            Pattern.compile("[,|] *(?=[rb][0-9][0-9,cp]*+(?! *[=<!≠]))", Pattern.CASE_INSENSITIVE);
    private static final Pattern MORE_SUBJECTS = Pattern.compile("[,|] *(?=[rb][0-9])", Pattern.CASE_INSENSITIVE);
    private static final Pattern ONLY_SINGLES = Pattern.compile("[;,]? *stt?e\\b", Pattern.CASE_INSENSITIVE);
    private static final Pattern END = Pattern.compile("[.;]? *$");

    private final ClaimText text;
    private final List<Fact> stated = new ArrayList<>();

    private ClaimReader(ClaimText text) {
        this.text = text;
    }

    /** Throws an {@link UnreadableClaimException} that tells the user where the text goes wrong. */
    static Reasoning read(String claim, Geometry geometry, Messages messages) {
        if (claim.length() > LONGEST_CLAIM) {
            throw new UnreadableClaimException(messages.say("unreadable.long", LONGEST_CLAIM), LONGEST_CLAIM);
        }
        ClaimText text = new ClaimText(claim, geometry, messages);
        text.take(LABEL);
        int start = text.place();
        try {
            return new ClaimReader(text).factsOrNet();
        } catch (UnreadableClaimException asFacts) {
            text.rewind(start);
            try {
                return new ClaimReader(text).chainsOrCells();
            } catch (UnreadableClaimException asChain) {
                // The reading that came further is the one that was meant.
                throw asChain.at > asFacts.at ? asChain : asFacts;
            }
        }
    }

    private Reasoning factsOrNet() {
        int start = text.place();
        List<Fact> first = facts();
        if (!text.comesNext(LEADS_TO) && !text.comesNext(Pattern.compile(";.*(->|→)"))) {
            stated.addAll(first);
            moreConclusions();
            return end(new Reasoning.Bare());
        }
        text.rewind(start);
        List<List<Reasoning.Move>> cases = new ArrayList<>();
        do {
            List<Reasoning.Move> moves = new ArrayList<>(List.of(new Reasoning.Move(oneFact(), null)));
            moves.addAll(moves(0));
            cases.add(moves);
        } while (hasAnotherPart());
        conclusions();
        return end(new Reasoning.Net(cases));
    }

    private List<Reasoning.Move> moves(int depth) {
        List<Reasoning.Move> moves = new ArrayList<>();
        while (text.take(LEADS_TO)) {
            if (!text.take('(')) {
                moves.add(new Reasoning.Move(oneFact(), null));
            } else if (depth == DEEPEST) {
                throw text.unreadable("deep", DEEPEST);
            } else {
                moves.add(new Reasoning.Move(oneFact(), moves(depth + 1)));
                if (!text.take(')')) {
                    throw text.unreadable("parenthesis");
                }
            }
        }
        return moves;
    }

    private Reasoning chainsOrCells() {
        ChainReader reader = new ChainReader(text);
        Optional<Reasoning.Marked> marked = reader.markedCells();
        if (marked.isPresent()) {
            conclusions();
            return end(marked.get());
        }
        List<Reasoning.Chain> chains = new ArrayList<>();
        do {
            chains.add(reader.chain());
            conclusions();
        } while (hasAnotherPart());
        return end(new Reasoning.Chains(chains));
    }

    private boolean hasAnotherPart() {
        return !text.comesNext(ONLY_SINGLES) && !text.comesNext(END) && text.take(';');
    }

    private void conclusions() {
        if (text.take(THEREFORE)) {
            stated.addAll(facts());
            moreConclusions();
        }
    }

    private void moreConclusions() {
        while (!text.comesNext(ONLY_SINGLES) && !text.comesNext(END)) {
            int before = text.place();
            boolean mayBeChain = text.take(';');
            text.take(',');
            try {
                stated.addAll(facts());
            } catch (UnreadableClaimException noFact) {
                if (!mayBeChain) {
                    throw noFact;
                }
                text.rewind(before);
                return;
            }
        }
    }

    private Reasoning end(Reasoning.Argument argument) {
        boolean finishes = text.take(ONLY_SINGLES);
        if (!text.take(END)) {
            throw text.unreadable("more");
        }
        return new Reasoning(argument, stated.stream().distinct().toList(), finishes);
    }

    private Fact oneFact() {
        int start = text.place();
        List<Fact> facts = facts();
        if (facts.size() > 1) {
            text.rewind(start);
            throw text.unreadable("one-fact");
        }
        return facts.get(0);
    }

    /** Reads {@code r5c3=4}, {@code r5c34<>78}, {@code +5 r1c2} or {@code -1 r5c5,r9c4}. */
    private List<Fact> facts() {
        boolean placed = text.take('+');
        IntList digits;
        IntList cells;
        if (placed || text.take('-')) {
            text.take('(');
            digits = text.digitsOrNumber();
            text.take(')');
            cells = cells(MORE_CELLS);
        } else {
            if (!text.hasCellsNext()) {
                throw text.unreadable("claim");
            }
            cells = cells(MORE_SUBJECTS);
            placed = !text.take(IS_NOT);
            if (placed && (text.comesNext(THEREFORE) || !text.take('='))) {
                throw text.unreadable("relation");
            }
            digits = text.digitsOrNumber();
        }
        List<Fact> facts = new ArrayList<>();
        for (int cell : cells.toArray()) {
            for (int digit : digits.toArray()) {
                facts.add(new Fact(cell, digit, placed));
            }
        }
        return facts;
    }

    private IntList cells(Pattern separator) {
        IntArrayList cells = new IntArrayList();
        do {
            cells.addAll(text.cells());
        } while (text.take(separator));
        return cells;
    }
}
