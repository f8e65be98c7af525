package org.whydoku.app.command.search;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.json.JsonText;
import org.whydoku.search.Counter;
import picocli.CommandLine.Command;

@Command(name = "solve", description = "Print a solution of each puzzle, or \"none\".")
public final class SolveCommand extends SearchCommand {

    @Override
    String answer(Position position, Counter counter) {
        String solution = counter.count(position, 1) == 0 ? null : text(counter.solution());
        if (!isJson()) {
            return solution == null ? "none" : solution;
        }
        return JsonText.of(out -> {
            out.writeStartObject();
            out.writeNumberField("version", 1);
            out.writeStringField("puzzle", position.givensText());
            out.writeStringField("solution", solution);
            out.writeEndObject();
        });
    }

    private static String text(int[] digits) {
        char[] symbols = new char[digits.length];
        for (int cell = 0; cell < digits.length; cell++) {
            symbols[cell] = Digits.symbol(digits[cell]);
        }
        return new String(symbols);
    }
}
