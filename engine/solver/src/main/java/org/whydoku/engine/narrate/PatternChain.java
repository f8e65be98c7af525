package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.engine.trace.Step;

/**
 * Writes a chain that passes through a set, a fish or a deadly pattern in Eureka notation. Its proof is two paths from
 * the target, whose ends leave one last move no option. That move is the strong link in the middle.
 */
final class PatternChain {
    /** A move as a strong link: if all of {@code off} are false, then {@code on} holds and rules out its victims. */
    private record Move(IntList off, String link, String on, IntPredicate victims) {
        Move(int[] off, String link, String on, IntPredicate victims) {
            this(IntArrayList.newListWith(off), link, on, victims);
        }
    }

    private final Position position;
    private final Geometry geometry;
    /** The first is the target itself. */
    private final List<Move> moves = new ArrayList<>();

    private PatternChain(Position position) {
        this.position = position;
        geometry = position.geometry();
    }

    /** Returns nothing unless the step is one such chain. */
    static String write(Step step, Position position) {
        if (step.claims().size() != 1 || step.placements().notEmpty()) {
            return "";
        }
        Claim claim = step.claims().get(0);
        if (claim.isHolds() || !Split.isChain(claim) || claim.proof().claims().size() < 2) {
            return "";
        }
        return new PatternChain(position)
                .against(step.eliminations().toSortedArray(), claim.proof().claims())
                .map(chain -> chain + " => " + step.conclusion(position.geometry()))
                .orElse("");
    }

    private Optional<String> against(int[] targets, List<Claim> claims) {
        moves.add(new Move(Nodes.NONE, "", "", victim -> Nodes.against(geometry, victim, targets)));
        for (Claim claim : claims.subList(0, claims.size() - 1)) {
            Optional<Move> move = moveOf(claim);
            if (move.isEmpty()) {
                return Optional.empty();
            }
            moves.add(move.get());
        }
        Claim last = claims.get(claims.size() - 1);
        return last.isHolds()
                        && Arrays.stream(Nodes.live(last.candidates(), position))
                                .allMatch(this::isOut)
                ? strongLink(last.proof()).flatMap(link -> join(optionsOf(last), link))
                : Optional.empty();
    }

    private Optional<Move> moveOf(Claim claim) {
        Proof proof = claim.proof();
        int[] named = Nodes.live(claim.candidates(), position);
        int[] options = optionsOf(claim);
        if (claim.isHolds()) {
            int[] on = proof.form().equals(Proof.SWAP) ? Nodes.where(named, each -> !isOut(each)) : named;
            return strongLink(proof)
                    .filter(link -> on.length > 0)
                    .map(link -> new Move(
                            Nodes.where(options, option -> !Nodes.contains(on, option)),
                            link,
                            node(on),
                            victim -> Nodes.against(geometry, victim, on)));
        }
        return CoverPattern.locked(claim)
                .flatMap(pattern -> pattern.cells().length == 0
                        ? fish(proof)
                        : Optional.of(digitsOf(proof) + Eureka.cells(pattern.cells(), geometry)))
                .map(node -> new Move(options, " = ", node, victim -> Nodes.contains(named, victim)));
    }

    /** A deadly pattern's guardians are those that its claim names, or else the places outside it in the houses it cites. */
    private int[] optionsOf(Claim claim) {
        Proof proof = claim.proof();
        int[] options = Nodes.uncovered(proof, position);
        if (!proof.form().equals(Proof.SWAP) || proof.pairs().length > 0) {
            return options;
        }
        int[] cells = Nodes.cellsOf(proof);
        return claim.candidates().length > 0
                ? Nodes.live(claim.candidates(), position)
                : Nodes.where(options, option -> !Nodes.contains(cells, Candidate.cell(option)));
    }

    private boolean isOut(int candidate) {
        return moves.stream().anyMatch(move -> move.victims().test(candidate));
    }

    /** Returns the sign of a strong link, with the pattern that it rests on unless the two sides tell that. */
    private Optional<String> strongLink(Proof proof) {
        if (proof.form().equals(Proof.SWAP)) {
            String name = proof.cells().length == 4 ? "UR " : "DP ";
            return Optional.of(" =[" + name + Eureka.cells(Nodes.cellsOf(proof), geometry) + "]= ");
        }
        if (CoverPattern.fish(proof).isPresent()) {
            return fish(proof).map(fish -> " =[" + fish + "]= ");
        }
        boolean plain = proof.form().equals(Proof.COVER) && proof.truths().length == 1 && proof.links().length == 0;
        return plain ? Optional.of(" = ") : Optional.empty();
    }

    /** Finds the two moves that rule out the options between them, and writes the paths to both, the second backwards. */
    private Optional<String> join(int[] options, String link) {
        for (int one = moves.size() - 1; one > 0; one--) {
            int[] near = Nodes.where(options, moves.get(one).victims());
            int[] far = Nodes.where(options, moves.get(one).victims().negate());
            Optional<List<Move>> forwards = pathThrough(one);
            Optional<List<Move>> backwards = pathTo(far, one);
            if (near.length > 0 && forwards.isPresent() && backwards.isPresent()) {
                List<String> links = new ArrayList<>();
                backwards
                        .get()
                        .forEach(move -> links.add(
                                move.on() + move.link() + node(move.off().toArray())));
                links.add(node(near) + link + node(far));
                Collections.reverse(links);
                return Optional.of(Stream.concat(
                                forwards.get().stream()
                                        .map(move -> node(move.off().toArray()) + move.link() + move.on()),
                                links.stream())
                        .collect(Collectors.joining(" - ")));
            }
        }
        return Optional.empty();
    }

    private Optional<List<Move>> pathThrough(int move) {
        return pathTo(moves.get(move).off().toArray(), move)
                .map(path ->
                        Stream.concat(path.stream(), Stream.of(moves.get(move))).toList());
    }

    /** Returns the moves from the target on to the first that rules out all of these candidates, if one does. */
    private Optional<List<Move>> pathTo(int[] victims, int before) {
        for (int move = 0; move < before && victims.length > 0; move++) {
            if (Arrays.stream(victims).allMatch(moves.get(move).victims())) {
                return move == 0 ? Optional.of(List.of()) : pathThrough(move);
            }
        }
        return Optional.empty();
    }

    /** Writes a fish as in {@code (6)r49\c16}, unless it has a house without a letter. */
    private Optional<String> fish(Proof proof) {
        int lettered = (geometry.block(0) < 0 ? 2 : 3) * geometry.size();
        return setsOf(proof).allMatch(set -> Truth.house(set) < lettered)
                ? Optional.of(digitsOf(proof) + houses(proof.truths()) + "\\" + houses(proof.links()))
                : Optional.empty();
    }

    private String houses(int[] sets) {
        StringBuilder text = new StringBuilder();
        int kind = -1;
        for (int house : Arrays.stream(sets).map(Truth::house).sorted().toArray()) {
            boolean same = house / geometry.size() == kind;
            kind = house / geometry.size();
            text.append(same ? (geometry.size() > 9 ? "," : "") : "rcb".substring(kind, kind + 1));
            text.append(house % geometry.size() + 1);
        }
        return text.toString();
    }

    private static String digitsOf(Proof proof) {
        int digits = setsOf(proof)
                .filter(set -> !Truth.isCell(set))
                .map(set -> Digits.of(Truth.digit(set)))
                .reduce(0, (some, more) -> some | more);
        return "(" + Digits.text(digits) + ")";
    }

    private static IntStream setsOf(Proof proof) {
        return IntStream.concat(Arrays.stream(proof.truths()), Arrays.stream(proof.links()));
    }

    private String node(int[] candidates) {
        return Eureka.node(candidates, geometry);
    }
}
