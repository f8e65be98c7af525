package org.whydoku.engine.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.collections.api.list.primitive.IntList;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.trace.Fact;

/**
 * Follows the cases of a net. Each fact must follow in one move from all those before it in its case, or
 * from a trial that ends in a contradiction. The case in which
 * no supposition is true is added, so whatever all cases agree on is proved, even if the user left some out.
 */
final class NetCheck {
    /** A case that was followed to its end, which is a position or else the proof that there is none. */
    private record Case(
            List<Claim> moves, Position end, @Nullable Proof contradiction) {}

    private final TrailBoard board;
    private final Candidates candidates;
    private final Phrases phrases;
    private final List<String> remarks = new ArrayList<>();
    private int link;

    NetCheck(Position position, Phrases phrases) {
        this.phrases = phrases;
        board = new TrailBoard(position);
        candidates = new Candidates(board);
    }

    void follow(Reasoning.Net net, Proved proved) throws Flaw {
        List<Fact> suppositions =
                net.cases().stream().map(moves -> moves.get(0).fact()).toList();
        List<Case> cases = new ArrayList<>();
        for (List<Reasoning.Move> moves : net.cases()) {
            cases.add(follow(moves.get(0).fact(), moves.subList(1, moves.size())));
        }
        Proof refutation = cases.get(0).contradiction();
        if (cases.size() == 1 && refutation != null) {
            Fact supposed = suppositions.get(0);
            Claim claim = opposite(supposed, cases.get(0), refutation);
            if (supposed.placed()) {
                proved.eliminate(Candidates.of(supposed.candidate()), claim);
            } else {
                proved.place(supposed.candidate(), claim.proof());
            }
            return;
        }
        remainingCase(suppositions).ifPresent(cases::add);
        agree(suppositions, cases, proved);
    }

    /** Returns sentences on how the cases ended. */
    List<String> remarks() {
        return remarks;
    }

    private Case follow(Fact supposed, List<Reasoning.Move> written) throws Flaw {
        int lastLink = link + Reasoning.Move.linksOf(written);
        if (!board.has(supposed.candidate())) {
            IntList missing = Candidates.of(supposed.candidate());
            throw new Flaw(
                    written.isEmpty() ? 0 : link + 1, phrases.say("net.no-candidate", phrases.any(missing)), missing);
        }
        board.choose();
        take(supposed);
        List<Claim> moves = new ArrayList<>();
        for (int index = 0; index < written.size() && !board.isContradictory(); index++) {
            Reasoning.Move move = written.get(index);
            Fact fact = move.trial() == null ? move.fact() : move.fact().opposite();
            int next = link + 1 + move.links();
            if (!isSo(fact)) {
                List<Reasoning.Move> trial = move.trial();
                moves.add(trial != null ? refuted(move.fact(), trial) : fact.placed() ? forced(fact) : excluded(fact));
                take(fact);
            }
            link = next;
        }
        Case followed = new Case(moves, board.snapshot(), board.contradiction().orElse(null));
        if (followed.contradiction() != null) {
            remarks.add(phrases.say(
                    "net.contradiction", phrases.fact(supposed), phrases.impossible(followed.contradiction())));
        }
        if (link < lastLink) {
            remarks.add(phrases.say("net.early", link + 1));
        }
        link = lastLink;
        board.undo();
        return followed;
    }

    private Claim refuted(Fact supposed, List<Reasoning.Move> trial) throws Flaw {
        int opening = ++link;
        IntList culprit = Candidates.of(supposed.candidate());
        if (!isSo(supposed)) {
            Case followed = follow(supposed, trial);
            if (followed.contradiction() != null) {
                return opposite(supposed, followed, followed.contradiction());
            }
        }
        String why = phrases.say("net.unrefuted", phrases.fact(supposed));
        throw new Flaw(opening, phrases.say("link.does-not-follow", opening, why), culprit);
    }

    private Claim forced(Fact fact) throws Flaw {
        OptionalInt truth = candidates.lastOf(fact.candidate());
        if (truth.isPresent()) {
            return Claim.forced(fact.candidate(), truth.getAsInt());
        }
        if (!board.has(fact.candidate())) {
            throw doesNotFollow(
                    phrases.say("net.ruled-out", phrases.any(Candidates.of(fact.candidate()))),
                    Candidates.of(fact.candidate()));
        }
        Optional<Proof> byRule = refutation(fact.opposite());
        if (byRule.isPresent()) {
            return Claim.holds(fact.candidate(), byRule.get());
        }
        IntList others = candidates.members(Truth.ofCell(fact.cell())).reject(each -> each == fact.candidate());
        throw doesNotFollow(phrases.couldAlsoBe(others), others);
    }

    /** A candidate also goes if it would take the last places of a digit in a house, as in pointing. */
    private Claim excluded(Fact fact) throws Flaw {
        Optional<Proof> contradiction = board.has(fact.candidate()) ? refutation(fact.opposite()) : Optional.empty();
        IntList culprit = Candidates.of(fact.candidate());
        return Claim.fails(
                fact.candidate(),
                contradiction.orElseThrow(
                        () -> doesNotFollow(phrases.say("net.possible", phrases.any(culprit)), culprit)));
    }

    /** Returns the proof that a fact would at once leave a cell, a digit or a constraint of its cell no way. */
    private Optional<Proof> refutation(Fact fact) {
        board.choose();
        take(fact);
        Optional<Proof> proof =
                board.contradiction().or(() -> Refutations.byRule(Candidates.of(fact.cell()), board.snapshot()));
        board.undo();
        return proof;
    }

    private Flaw doesNotFollow(String why, IntList culprits) {
        return new Flaw(link + 1, phrases.say("link.does-not-follow", link + 1, why), culprits);
    }

    /** Returns the case in which every supposition is false, unless two of them are each other's way out. */
    private Optional<Case> remainingCase(List<Fact> suppositions) {
        board.choose();
        boolean possible = true;
        for (Fact supposed : suppositions) {
            possible &= !isSo(supposed);
            if (possible && !isSo(supposed.opposite())) {
                take(supposed.opposite());
            }
        }
        Case rest = new Case(List.of(), board.snapshot(), board.contradiction().orElse(null));
        board.undo();
        if (possible && rest.contradiction() == null && suppositions.size() > 1) {
            remarks.add(phrases.say("net.incomplete"));
        }
        return possible ? Optional.of(rest) : Optional.empty();
    }

    private void agree(List<Fact> suppositions, List<Case> cases, Proved proved) {
        List<Position> ends = cases.stream()
                .filter(each -> each.contradiction() == null)
                .map(Case::end)
                .toList();
        IntList open = ends.isEmpty() ? Candidates.of() : candidates.all();
        for (int candidate : open.toArray()) {
            if (ends.stream().allMatch(end -> end.value(Candidate.cell(candidate)) == Candidate.digit(candidate))) {
                proved.place(candidate, byCases(suppositions, cases, candidate));
            }
        }
        for (int candidate : open.toArray()) {
            if (ends.stream()
                    .noneMatch(
                            end -> Digits.has(end.candidates(Candidate.cell(candidate)), Candidate.digit(candidate)))) {
                proved.eliminate(
                        Candidates.of(candidate), Claim.fails(candidate, byCases(suppositions, cases, candidate)));
            }
        }
    }

    /** Supposing the opposite of what the cases agree on, each of them empties that candidate's cell. */
    private static Proof byCases(List<Fact> suppositions, List<Case> cases, int candidate) {
        Proof emptied = Proof.empty(Truth.ofCell(Candidate.cell(candidate)));
        List<Claim> claims = new ArrayList<>();
        for (int index = 0; index < cases.size(); index++) {
            Case each = cases.get(index);
            Proof end = Objects.requireNonNullElse(each.contradiction(), emptied);
            claims.add(
                    index < suppositions.size()
                            ? opposite(suppositions.get(index), each, end)
                            : Claim.contradiction(end));
        }
        return Proof.chain(claims);
    }

    private static Claim opposite(Fact supposed, Case followed, Proof end) {
        List<Claim> moves = new ArrayList<>(followed.moves());
        moves.add(Claim.contradiction(end));
        return supposed.placed()
                ? Claim.fails(supposed.candidate(), Proof.chain(moves))
                : Claim.holds(supposed.candidate(), Proof.chain(moves));
    }

    private boolean isSo(Fact fact) {
        return Facts.isSo(fact, board);
    }

    private void take(Fact fact) {
        if (fact.placed()) {
            board.set(fact.cell(), fact.digit());
        } else {
            board.remove(fact.cell(), fact.digit());
        }
    }
}
