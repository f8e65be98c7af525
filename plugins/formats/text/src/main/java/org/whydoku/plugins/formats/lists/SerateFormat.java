package org.whydoku.plugins.formats.lists;

import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Levels;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.Texts;

/** A list rated by Sudoku Explainer. */
@Extension
public final class SerateFormat extends ListFormat {
    public SerateFormat() {
        super("serate", "txt", Priorities.ONLY_IF_CHOSEN, "A line and its Sudoku Explainer rating, as ED=7.2/1.2/1.2");
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Puzzle.LEVEL, Puzzle.COMMENT);
    }

    @Override
    public Printer printer(Output output) {
        return puzzle -> {
            String cells = nineByNine(puzzle).valuesText();
            String rating = Levels.serate(Levels.of(puzzle));
            if (rating.isEmpty()) {
                throw new InvalidPuzzleException(
                        "the puzzle has no rating; `rate` works it out and writes this format");
            }
            String comment = Texts.oneLine(puzzle.detail(Puzzle.COMMENT));
            output.print(cells + " " + rating + (comment.isEmpty() ? "" : " # " + comment) + "\n");
        };
    }
}
