package org.whydoku.plugins.drawn.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.Rules;
import org.whydoku.toolkit.Bits;

/**
 * Follows a supposition through singles, constraints, locked candidates and derived totals, the cheapest first, and notes
 * for each candidate the move that ruled it out.
 */
final class Net {
    private static final int[] NONE = {};
    /** A total with very many fillings is slow to ask, and seldom has anything to say. */
    private static final int COSTLIEST_TOTAL = 120;

    final Rules rules;
    final Geometry geometry;
    final int[] live;
    final List<Move> moves = new ArrayList<>();
    /** The candidates that are ruled out, in order. */
    final int[] trail;
    /** For each of them, the index of its move. */
    final int[] causes;

    int trailSize;
    long work;

    private final Rule[] cited;
    private final int[][] citedAt;
    private final int[][] housesOf;
    private final int[][] peersOf;
    private final int[] places;
    private final int[] supported;
    private final Agenda singles;
    private final Agenda constraints;
    private final Agenda groups;
    private final Agenda totals;

    Net(Rules rules, List<Rule> derived) {
        this.rules = rules;
        geometry = rules.geometry;
        live = rules.live.clone();
        trail = new int[live.length * geometry.size()];
        causes = new int[Candidate.limit(geometry)];
        supported = new int[live.length];
        cited = Stream.concat(rules.open().stream(), derived.stream())
                .map(rules::narrowed)
                .filter(rule -> !rule.isDerived() || rule.cost() <= COSTLIEST_TOTAL)
                .toArray(Rule[]::new);
        citedAt = new int[live.length][];
        housesOf = new int[live.length][];
        peersOf = new int[live.length][];
        places = new int[Truth.ofHouse(geometry.houseCount(), 0)];
        for (int cell = 0; cell < live.length; cell++) {
            int at = cell;
            citedAt[cell] = IntStream.range(0, cited.length)
                    .filter(index -> cited[index].has(at))
                    .toArray();
            housesOf[cell] = geometry.housesOf(cell);
            peersOf[cell] = geometry.peers(cell);
            for (int digit : Bits.digits(live[cell])) {
                toggle(cell, digit);
            }
        }
        int truthLimit = Math.max(places.length, Truth.ofCell(live.length));
        singles = new Agenda(truthLimit);
        groups = new Agenda(truthLimit);
        constraints = new Agenda(cited.length);
        totals = new Agenda(cited.length);
    }

    /** Supposes a candidate and follows it. Returns false on a contradiction, which is then the last move. */
    boolean suppose(int candidate) {
        hold(add(Move.Kind.SUPPOSITION, new int[] {candidate}, 0, null));
        return propagate();
    }

    /** Rules out a candidate, as a lemma allows or just to see what follows. Returns false on a contradiction. */
    boolean deny(int candidate, @Nullable Refutation lemma) {
        moves.add(new Move(Move.Kind.LEMMA, NONE, 0, null, lemma, trailSize));
        remove(Candidate.cell(candidate), Candidate.digit(candidate));
        return propagate();
    }

    /** Takes back all moves from this index on. */
    void rewind(int move) {
        for (int start = moves.get(move).trailStart; trailSize > start; ) {
            int candidate = trail[--trailSize];
            live[Candidate.cell(candidate)] |= Digits.of(Candidate.digit(candidate));
            toggle(Candidate.cell(candidate), Candidate.digit(candidate));
        }
        moves.subList(move, moves.size()).clear();
    }

    /** Returns the live candidates of a truth. */
    int[] members(int truth) {
        int[] members = Truth.isCell(truth)
                ? Bits.digits(live[Truth.cell(truth)]).clone()
                : Bits.cells(geometry, Truth.house(truth), places[truth]);
        for (int index = 0; index < members.length; index++) {
            members[index] = Truth.isCell(truth)
                    ? Candidate.of(Truth.cell(truth), members[index])
                    : Candidate.of(members[index], Truth.digit(truth));
        }
        return members;
    }

    int count(int truth) {
        return Integer.bitCount(Truth.isCell(truth) ? live[Truth.cell(truth)] : places[truth]);
    }

    boolean isLive(int candidate) {
        return Digits.has(live[Candidate.cell(candidate)], Candidate.digit(candidate));
    }

    private boolean propagate() {
        boolean possible = true;
        while (possible) {
            if (!singles.isEmpty()) {
                possible = settle(singles.take());
            } else if (!constraints.isEmpty()) {
                possible = narrow(cited[constraints.take()]);
            } else if (!groups.isEmpty()) {
                possible = settle(groups.take());
            } else if (!totals.isEmpty()) {
                possible = narrow(cited[totals.take()]);
            } else {
                return true;
            }
        }
        singles.clear();
        constraints.clear();
        groups.clear();
        totals.clear();
        return false;
    }

    private boolean settle(int truth) {
        if (count(truth) == 0) {
            add(Move.Kind.CONTRADICTION, NONE, truth, null);
            return false;
        }
        holdIfUseful(members(truth), truth, null);
        return true;
    }

    private boolean narrow(Rule rule) {
        work += rule.cost();
        if (!rule.support(live, supported)) {
            add(Move.Kind.CONTRADICTION, NONE, 0, rule);
            return false;
        }
        int needed = rule.needed();
        // To say which digit a cell gets is one move, where to list its losses and then name the rest is two.
        for (int layer = 0; layer < rule.cells.length; layer++) {
            int digits = live[rule.cells[layer]];
            if (Bits.withoutFirst(supported[layer]) == 0
                    && digits != supported[layer]
                    && (digits & supported[layer]) != 0) {
                holdIfUseful(new int[] {Candidate.of(rule.cells[layer], Digits.first(supported[layer]))}, 0, rule);
            }
        }
        int before = trailSize;
        add(Move.Kind.NARROWS, NONE, 0, rule);
        for (int layer = 0; layer < rule.cells.length; layer++) {
            needed &= Bits.withoutFirst(supported[layer]) == 0 ? ~supported[layer] : -1;
            for (int digit : Bits.digits(live[rule.cells[layer]] & ~supported[layer])) {
                remove(rule.cells[layer], digit);
            }
        }
        dropIfIdle(before);
        for (int digit : Bits.digits(needed)) {
            int[] group = new int[rule.cells.length];
            int count = 0;
            for (int cell : rule.cells) {
                group[count] = Candidate.of(cell, digit);
                count += Digits.has(live[cell], digit) ? 1 : 0;
            }
            if (count > 0) {
                holdIfUseful(Arrays.copyOf(group, count), 0, rule);
            }
        }
        return true;
    }

    private void holdIfUseful(int[] candidates, int truth, @Nullable Rule rule) {
        int before = trailSize;
        hold(add(Move.Kind.HOLDS, candidates, truth, rule));
        dropIfIdle(before);
    }

    private void dropIfIdle(int trailBefore) {
        if (trailSize == trailBefore) {
            moves.remove(moves.size() - 1);
        }
    }

    /** Removes what conflicts with all of a move's candidates, which have one digit. */
    private void hold(Move move) {
        int cell = Candidate.cell(move.candidates[0]);
        int digit = Candidate.digit(move.candidates[0]);
        for (int other : Bits.digits(move.candidates.length == 1 ? live[cell] & ~Digits.of(digit) : 0)) {
            remove(cell, other);
        }
        for (int peer : peersOf[cell]) {
            boolean conflicts = Digits.has(live[peer], digit);
            for (int index = 1; conflicts && index < move.candidates.length; index++) {
                conflicts = geometry.sees(peer, Candidate.cell(move.candidates[index]));
            }
            if (conflicts) {
                remove(peer, digit);
            }
        }
        work += 8;
    }

    private Move add(Move.Kind kind, int[] candidates, int truth, @Nullable Rule rule) {
        Move move = new Move(kind, candidates, truth, rule, null, trailSize);
        moves.add(move);
        return move;
    }

    private void remove(int cell, int digit) {
        int candidate = Candidate.of(cell, digit);
        live[cell] &= ~Digits.of(digit);
        toggle(cell, digit);
        causes[candidate] = moves.size() - 1;
        trail[trailSize++] = candidate;
        if (Bits.withoutFirst(live[cell]) == 0) {
            singles.add(Truth.ofCell(cell));
        }
        for (int house : housesOf[cell]) {
            int truth = Truth.ofHouse(house, digit);
            int count = Integer.bitCount(places[truth]);
            if (count <= 3) {
                (count <= 1 ? singles : groups).add(truth);
            }
        }
        for (int index : citedAt[cell]) {
            (cited[index].isDerived() ? totals : constraints).add(index);
        }
        work += 4;
    }

    private void toggle(int cell, int digit) {
        for (int house : housesOf[cell]) {
            places[Truth.ofHouse(house, digit)] ^= 1 << geometry.indexIn(house, cell);
        }
    }
}
