package org.whydoku.plugins.formats.links;

import java.io.IOException;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.plugins.formats.documents.JsonPuzzles;
import org.whydoku.plugins.formats.setters.FpuzzlesWriter;

/** f-puzzles' link, or the JSON inside it. */
@Extension
public final class FpuzzlesFormat extends LinkFormat {
    public FpuzzlesFormat() {
        super("fpuzzles", Site.FPUZZLES, "An f-puzzles link, or its JSON");
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        return super.recognizes(input) || (isChosen(input) && JsonPuzzles.startsHere(input));
    }

    @Override
    public Parser parser(Input input) throws IOException {
        return JsonPuzzles.startsHere(input) ? JsonPuzzles.parser(input) : super.parser(input);
    }

    @Override
    public Set<String> keeps() {
        return keptInJson();
    }

    static Set<String> keptInJson() {
        return keepsShapeAnd(
                Features.PLACED,
                Features.CANDIDATES,
                Features.GIVEN_CANDIDATES,
                Features.CONSTRAINTS,
                Features.SOLUTION,
                Puzzle.RULES,
                Puzzle.TITLE,
                Puzzle.AUTHOR);
    }

    @Override
    public Printer printer(Output output) {
        boolean asLink = choice(output, "style", "link", "json").equals("link");
        return puzzle -> {
            String json = FpuzzlesWriter.text(puzzle, output);
            output.print((asLink ? "https://www.f-puzzles.com/?load=" + LzString.compress(json) : json) + "\n");
        };
    }
}
