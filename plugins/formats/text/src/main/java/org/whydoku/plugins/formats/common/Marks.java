package org.whydoku.plugins.formats.common;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;

/** The cells of a format that writes a filled cell as it writes an empty one with one candidate. */
public final class Marks {
    private final Geometry geometry;
    private final int[] masks;
    private final Role[] roles;

    /** What a format says about a cell beyond its digits. */
    public enum Role {
        UNSAID,
        GIVEN,
        PLACED,
        /** Given or placed. */
        FILLED
    }

    public Marks(Geometry geometry) {
        this.geometry = geometry;
        masks = new int[geometry.cellCount()];
        roles = new Role[geometry.cellCount()];
        Arrays.fill(roles, Role.UNSAID);
    }

    /** Sets what a cell lists. No digit at all means that it has not been marked. */
    public void set(int cell, int digits, Role role) {
        if (role != Role.UNSAID && Digits.count(digits) != 1) {
            throw new InvalidPuzzleException(
                    geometry.cellName(cell) + " is marked as filled, but lists " + Digits.count(digits) + " digits");
        }
        masks[cell] = digits;
        roles[cell] = role;
    }

    /** Returns the position as {@link #position} does, but takes a player's forgotten mark for what it is. */
    public Position playersPosition(Input input) {
        boolean[] filled = filled();
        LoneDigits lone = new LoneDigits(geometry, masks, filled);
        List<Integer> doubtful = doubtful(filled);
        List<Integer> clues = doubtful.stream().filter(lone::looksFilled).toList();
        if (clues.isEmpty() && !doubtful.isEmpty() && lone.areNeeded(doubtful, input.counter())) {
            clues = doubtful;
        }
        for (int cell : clues) {
            input.warn(geometry.cellName(lone.listingPeer(cell)) + " still lists the " + Digits.text(masks[cell])
                    + " of " + geometry.cellName(cell)
                    + "; that was read as a filled cell, and the mark as not rubbed out");
        }
        clues.forEach(cell -> roles[cell] = Role.FILLED);
        return position();
    }

    /** Returns the position. Where some cells are marked as given, the other filled ones are placed. */
    public Position position() {
        boolean givensMarked = Arrays.asList(roles).contains(Role.GIVEN);
        boolean anyFilled = false;
        Position.Builder builder = Position.builder(geometry);
        for (int cell = 0; cell < masks.length; cell++) {
            if (isFilled(cell)) {
                anyFilled = true;
                if (roles[cell] == Role.PLACED || (givensMarked && roles[cell] != Role.GIVEN)) {
                    builder.place(cell, Digits.first(masks[cell]));
                } else {
                    builder.given(cell, Digits.first(masks[cell]));
                }
            } else if (masks[cell] != 0) {
                builder.restrict(cell, masks[cell]);
            }
        }
        return anyFilled ? builder.build() : asClues(builder.build());
    }

    /** Returns the position with its candidates as clues, unless they say no more than its digits do. */
    public static Position asClues(Position position) {
        if (!position.hasRemovals()) {
            return position;
        }
        Position.Builder builder = position.toBuilder();
        for (int cell = 0; cell < position.geometry().cellCount(); cell++) {
            builder.givenCandidates(cell, position.candidates(cell));
        }
        return builder.build();
    }

    /** Warns of the cells that such a format cannot write so that they read back the same. */
    public static void warnOfDoubt(Position position, Output output) {
        Marks written = new Marks(position.geometry());
        for (int cell = 0; cell < written.masks.length; cell++) {
            written.masks[cell] = position.candidates(cell);
        }
        boolean[] filled = written.filled();
        LoneDigits lone = new LoneDigits(written.geometry, written.masks, filled);
        written.doubtful(filled).stream().filter(lone::looksFilled).forEach(cell -> written.roles[cell] = Role.FILLED);
        for (int cell = 0; cell < written.masks.length; cell++) {
            if (position.value(cell) == 0 && written.isFilled(cell)) {
                output.warn("this format cannot tell a cell's last candidate from a filled cell");
            }
        }
        warnOfNoCandidates(position, output);
    }

    /** Warns if a cell has no candidates, for formats in which that reads as a cell that was not marked. */
    public static void warnOfNoCandidates(Position position, Output output) {
        for (int cell = 0; cell < position.geometry().cellCount(); cell++) {
            if (position.candidates(cell) == 0) {
                output.warn("this format cannot hold a cell without candidates");
            }
        }
    }

    private boolean[] filled() {
        boolean[] filled = new boolean[masks.length];
        for (int cell = 0; cell < masks.length; cell++) {
            filled[cell] = isFilled(cell);
        }
        return filled;
    }

    /** Returns the lone digits that a peer still lists. None is in doubt where clues are marked, or in a Sukaku. */
    private List<Integer> doubtful(boolean[] filled) {
        boolean anyFilled = IntStream.range(0, masks.length).anyMatch(cell -> filled[cell]);
        return IntStream.range(0, anyFilled && !Arrays.asList(roles).contains(Role.GIVEN) ? masks.length : 0)
                .filter(cell -> !filled[cell] && Digits.count(masks[cell]) == 1)
                .boxed()
                .toList();
    }

    /** A lone digit fills its cell unless a peer still lists it among others. Two lone ones are left to clash. */
    private boolean isFilled(int cell) {
        if (Digits.count(masks[cell]) != 1) {
            return false;
        }
        for (int index = 0; roles[cell] == Role.UNSAID && index < geometry.peerCount(cell); index++) {
            int listed = masks[geometry.peer(cell, index)];
            if (listed != masks[cell] && (listed & masks[cell]) != 0) {
                return false;
            }
        }
        return true;
    }
}
