package org.whydoku.app.web.view;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.board.TrailBoard;

/** The contents of each cell. In a mask, bit {@code d - 1} stands for digit {@code d}. */
public record BoardView(
        List<Integer> givens,
        List<Integer> values,
        List<Integer> candidates,
        List<Integer> singletons,
        List<Integer> ruledOut,
        List<Integer> clashes,
        String status,
        RulesView.Standing rules) {

    static BoardView of(Position position) {
        Geometry geometry = position.geometry();
        TrailBoard board = new TrailBoard(position);
        int[] singletons = new int[geometry.cellCount()];
        board.singletons().each(single -> singletons[Candidate.cell(single)] |= Digits.of(Candidate.digit(single)));
        return new BoardView(
                forEachCell(geometry, position::given),
                forEachCell(geometry, position::value),
                forEachCell(geometry, board::candidates),
                forEachCell(geometry, cell -> singletons[cell]),
                forEachCell(geometry, cell -> position.basicCandidates(cell) & ~position.candidates(cell)),
                IntStream.range(0, geometry.cellCount())
                        .filter(cell -> clashes(position, cell))
                        .boxed()
                        .toList(),
                board.isContradictory() ? "broken" : board.isSolved() ? "solved" : "open",
                RulesView.Standing.of(position));
    }

    private static List<Integer> forEachCell(Geometry geometry, IntUnaryOperator content) {
        return IntStream.range(0, geometry.cellCount()).map(content).boxed().toList();
    }

    private static boolean clashes(Position position, int cell) {
        return position.value(cell) != position.given(cell)
                && Arrays.stream(position.geometry().peers(cell))
                        .anyMatch(peer -> position.value(peer) == position.value(cell));
    }
}
