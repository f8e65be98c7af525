package org.whydoku.engine.find;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.engine.trace.Role;

/** What a strategy marked, noted as cheaply as can be: few reported steps are ever shown. */
final class Marks {
    enum Kind {
        CELL,
        HOUSE,
        CANDIDATES,
        PLACES,
        DIGITS,
        NUMBER
    }

    private String[] roles = new String[64];
    private Kind[] kinds = new Kind[roles.length];
    private int[] arguments = new int[2 * roles.length];
    private int count;
    private boolean wanted = true;

    /** Starts afresh. Marks that are not wanted are not even noted. */
    void clear(boolean areWanted) {
        count = 0;
        wanted = areWanted;
    }

    /** {@code subject} is the cell, house or number; {@code digits} is a set. */
    void add(String role, Kind kind, int subject, int digits) {
        if (wanted) {
            note(role, kind, subject, digits);
        }
    }

    private void note(String role, Kind kind, int subject, int digits) {
        if (count == roles.length) {
            roles = Arrays.copyOf(roles, 2 * count);
            kinds = Arrays.copyOf(kinds, roles.length);
            arguments = Arrays.copyOf(arguments, 2 * roles.length);
        }
        roles[count] = Objects.requireNonNull(role, "a role has no name");
        kinds[count] = kind;
        arguments[2 * count] = subject;
        arguments[2 * count + 1] = digits;
        count++;
    }

    List<Role> toRoles(Board board) {
        List<Role> gathered = new ArrayList<>();
        List<String> seen = new ArrayList<>();
        for (String role : Arrays.copyOf(roles, count)) {
            if (!seen.contains(role)) {
                seen.add(role);
                gathered.add(gather(role, board));
            }
        }
        return gathered;
    }

    private Role gather(String role, Board board) {
        IntArrayList cells = new IntArrayList(0);
        IntArrayList candidates = new IntArrayList(0);
        IntArrayList houses = new IntArrayList(0);
        int named = 0;
        OptionalInt number = OptionalInt.empty();
        for (int index = 0; index < count; index++) {
            if (!roles[index].equals(role)) {
                continue;
            }
            int subject = arguments[2 * index];
            int digits = arguments[2 * index + 1] & Digits.all(board.geometry().size());
            switch (kinds[index]) {
                case CELL ->
                    addOnce(cells, Objects.checkIndex(subject, board.geometry().cellCount()));
                case HOUSE ->
                    addOnce(houses, Objects.checkIndex(subject, board.geometry().houseCount()));
                case CANDIDATES -> named |= addCandidates(candidates, board, subject, digits);
                case PLACES -> {
                    for (int cell : board.geometry().house(subject).cells()) {
                        named |= addCandidates(candidates, board, cell, digits & board.candidates(cell));
                    }
                }
                case DIGITS -> named |= digits;
                case NUMBER -> number = OptionalInt.of(subject);
            }
        }
        return new Role(role, cells, candidates, houses, named, number);
    }

    /** Adds those of the digits that the cell has as candidates or holds, and returns them. */
    private static int addCandidates(IntArrayList candidates, Board board, int cell, int digits) {
        int present = digits & (board.value(cell) == 0 ? board.candidates(cell) : Digits.of(board.value(cell)));
        for (int digit : Digits.toArray(present)) {
            addOnce(candidates, Candidate.of(cell, digit));
        }
        return present;
    }

    private static void addOnce(IntArrayList list, int value) {
        if (!list.contains(value)) {
            list.add(value);
        }
    }
}
