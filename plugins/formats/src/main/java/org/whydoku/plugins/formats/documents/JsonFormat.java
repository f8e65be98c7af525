package org.whydoku.plugins.formats.documents;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.TextFormat;

/** Whydoku's own position, which holds everything about a grid. The host has the codec. */
@Extension
public final class JsonFormat extends TextFormat {

    public JsonFormat() {
        super("json", "json", Priorities.JSON, "Whydoku's JSON position, one a line; a saved trace reads as its start");
    }

    @Override
    public String mediaType() {
        return "application/json";
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        return JsonText.startsObject(input);
    }

    @Override
    public Parser parser(Input input) throws IOException {
        JsonText text = new JsonText(input);
        return () -> {
            long line = input.lineNumber(0);
            try {
                String object = text.nextObject();
                if (object == null) {
                    return false;
                }
                line = text.line();
                input.found(line, Puzzle.of(input.fromJson(object)));
            } catch (InvalidPuzzleException e) {
                input.refuse(Math.max(line, text.line()), String.valueOf(e.getMessage()));
            }
            return text.hasMore();
        };
    }

    @Override
    public Set<String> keeps() {
        Set<String> kept = new HashSet<>(Rules.known());
        kept.addAll(List.of(
                Features.PLACED, Features.CANDIDATES, Features.GIVEN_CANDIDATES, Features.BOXES, Features.REGIONS));
        return kept;
    }

    @Override
    public Printer printer(Output output) {
        return puzzle -> output.print(output.toJson(puzzle.position()) + "\n");
    }
}
