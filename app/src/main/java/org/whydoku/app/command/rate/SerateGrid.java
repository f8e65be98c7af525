package org.whydoku.app.command.rate;

import java.util.StringJoiner;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.io.PuzzleText;

/** The current 9x9 grid of a path, in the three forms that serate's templates can show. */
final class SerateGrid {
    private static final int BOX = 3;

    private Position position;

    SerateGrid(Position start) {
        position = start;
    }

    void apply(SerateStep step) {
        Position.Builder next = position.toBuilder();
        for (String result : step.results().split(" ", -1)) {
            int cell = position.geometry().cell(result.charAt(1) - '1', result.charAt(3) - '1');
            int digit = Digits.fromSymbol(result.charAt(result.length() - 1));
            if (result.contains("=")) {
                next.place(cell, digit);
            } else {
                next.restrict(cell, ~Digits.of(digit));
            }
        }
        position = next.build();
    }

    String values() {
        return position.valuesText();
    }

    String candidates() {
        return PuzzleText.ofCandidates(position);
    }

    String pencilMarks() {
        Geometry geometry = position.geometry();
        int width = 1;
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            width = Math.max(width, Digits.count(position.candidates(cell)));
        }
        String rule = ("+" + "-".repeat(BOX * (width + 1) + 1)).repeat(BOX) + "+";
        StringJoiner lines = new StringJoiner("\n");
        for (int row = 0; row < geometry.size(); row++) {
            StringBuilder line = new StringBuilder(row % BOX == 0 ? rule + "\n" : "");
            for (int column = 0; column < geometry.size(); column++) {
                String digits = Digits.text(position.candidates(geometry.cell(row, column)));
                line.append(column % BOX == 0 ? "| " : "").append(digits);
                line.append(" ".repeat(width + 1 - digits.length()));
            }
            lines.add(line.append('|'));
        }
        return lines.add(rule).toString();
    }
}
