package org.whydoku.plugins.exotic;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;

/** What follows from an {@link Exocet}. Each step cites the pattern's truths, and the host proves it by cases. */
final class ExocetInferences {
    /** The inferences, simplest first. */
    enum Kind {
        TARGETS,
        UNMATCHED,
        ONE_COVER,
        MIRROR,
        MIRROR_CELL,
        CERTAIN
    }

    static final List<Kind> KINDS = List.of(Kind.values());

    private final Board board;
    private final Geometry geometry;
    private final Findings findings;
    private final Exocet exocet;

    ExocetInferences(Board board, Findings findings, Exocet exocet) {
        this.board = board;
        this.geometry = board.geometry();
        this.findings = findings;
        this.exocet = exocet;
    }

    /** Reports the steps of one kind, and returns whether to go on. */
    boolean report(Kind kind) {
        return switch (kind) {
            case TARGETS -> targets();
            case UNMATCHED -> unmatched();
            case ONE_COVER -> oneCover();
            case MIRROR -> mirror(exocet.first(), exocet.second()) && mirror(exocet.second(), exocet.first());
            case MIRROR_CELL ->
                mirrorCell(exocet.first(), exocet.second()) && mirrorCell(exocet.second(), exocet.first());
            case CERTAIN -> certain();
        };
    }

    /** A target holds a base digit. */
    private boolean targets() {
        StepBuilder step = start(Kind.TARGETS, "targets");
        for (Exocet.Target target : exocet.targets()) {
            int allowed = exocet.digits();
            if (target.lock() != Exocet.NO_LOCK) {
                allowed |= Digits.of(Truth.digit(target.lock()));
                step.variant("locked-target");
            }
            eliminate(step, target.cells(), ~allowed);
        }
        return step.report();
    }

    /** A base digit that neither target can take is not in the base. */
    private boolean unmatched() {
        int digits = exocet.digits()
                & ~exocet.first().candidates(board)
                & ~exocet.second().candidates(board);
        return digits == 0
                || eliminate(start(Kind.UNMATCHED, "unmatched"), exocet.base(), digits)
                        .report();
    }

    /** A base digit that fits only once beyond the band would take both targets, and leave none for the other. */
    private boolean oneCover() {
        int digits = 0;
        for (int digit : Digits.toArray(exocet.digits())) {
            digits |= exocet.cover(digit).size() < 2 ? Digits.of(digit) : 0;
        }
        if (digits == 0) {
            return true;
        }
        StepBuilder step = eliminate(start(Kind.ONE_COVER, "one-cover"), exocet.base(), digits);
        return eliminate(step, exocet.targetCells(), digits).report();
    }

    /** A target's digit comes again in its mirror. */
    private boolean mirror(Exocet.Target target, Exocet.Target other) {
        List<Integer> mirror = mirrorOf(target, other);
        int missing = target.candidates(board) & exocet.digits();
        for (int cell : mirror) {
            missing &= ~Exocet.possible(board, cell);
        }
        if (mirror.isEmpty() || missing == 0) {
            return true;
        }
        StepBuilder step = start(Kind.MIRROR, "mirror");
        citeMirror(step, target, mirror, missing);
        return eliminate(step, target.cells(), missing).report();
    }

    /** Where the mirror has room for just the target's digit, nothing else fits. */
    private boolean mirrorCell(Exocet.Target target, Exocet.Target other) {
        int digits = target.candidates(board) & exocet.digits();
        List<Integer> holders = new ArrayList<>();
        for (int cell : mirrorOf(target, other)) {
            if ((Exocet.possible(board, cell) & digits) != 0) {
                holders.add(cell);
            }
        }
        int lock = holders.size() == 2
                ? ExocetSearch.lock(board, holders.get(0), holders.get(1), ~exocet.digits())
                : Exocet.NO_LOCK;
        if (holders.size() != 1 && lock == Exocet.NO_LOCK) {
            return true;
        }
        StepBuilder step = start(Kind.MIRROR_CELL, lock == Exocet.NO_LOCK ? "mirror-cell" : "locked-mirror");
        citeMirror(step, target, holders, digits);
        if (lock != Exocet.NO_LOCK) {
            step.houseTruth("mirror-lock", Truth.house(lock), Truth.digit(lock));
            digits |= Digits.of(Truth.digit(lock));
        }
        return eliminate(step, holders, ~digits).report();
    }

    /** A digit of every pair that fits both base and targets is in the base, in a target and in both its cover houses. */
    private boolean certain() {
        int certain = certainDigits();
        if (certain == 0) {
            return true;
        }
        StepBuilder step = start(Kind.CERTAIN, "certain").digits("certain", certain);
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            for (int digit : Digits.toArray(board.candidates(cell) & certain)) {
                if (exocet.rulesOutIfInBase(geometry, cell, digit)) {
                    step.eliminate(cell, digit);
                }
            }
        }
        return step.report();
    }

    private int certainDigits() {
        int left = board.candidates(exocet.base().get(0));
        int right = board.candidates(exocet.base().get(1));
        int certain = exocet.digits();
        for (int first : Digits.toArray(exocet.first().candidates(board) & exocet.digits())) {
            for (int second : Digits.toArray(exocet.second().candidates(board) & exocet.digits())) {
                int pair = Digits.of(first) | Digits.of(second);
                if (first != second && (left & pair) != 0 && (right & pair) != 0) {
                    certain &= pair;
                }
            }
        }
        return Digits.count(certain) <= 2 ? certain : 0;
    }

    /** Returns where the other target's box could repeat this target's digit; nothing unless both are plain cells. */
    private List<Integer> mirrorOf(Exocet.Target target, Exocet.Target other) {
        int own = target.cells().get(0);
        int opposite = other.cells().get(0);
        List<Integer> mirror = new ArrayList<>();
        if (exocet.targetCells().size() == 2 && geometry.block(own) != geometry.block(opposite)) {
            for (int cell : geometry.house(geometry.block(opposite)).cells()) {
                if (cell != opposite && !geometry.sees(cell, own) && !Exocet.seesAll(geometry, cell, exocet.base())) {
                    mirror.add(cell);
                }
            }
        }
        return mirror;
    }

    private void citeMirror(StepBuilder step, Exocet.Target target, List<Integer> mirror, int digits) {
        step.markCell("mirrored", target.cells().get(0));
        for (int digit : Digits.toArray(digits)) {
            step.houseTruth("mirror-box", geometry.block(mirror.get(0)), digit);
        }
        for (int cell : mirror) {
            step.markCell("mirror", cell);
        }
    }

    private StepBuilder start(Kind kind, String variant) {
        return exocet.cite(findings.step().variant(variant).complexity(KINDS.indexOf(kind)), geometry);
    }

    private static StepBuilder eliminate(StepBuilder step, List<Integer> cells, int digits) {
        for (int cell : cells) {
            step.eliminateAll(cell, digits);
        }
        return step;
    }
}
