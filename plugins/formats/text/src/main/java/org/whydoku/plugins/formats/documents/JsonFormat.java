package org.whydoku.plugins.formats.documents;

import java.io.IOException;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Printer;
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
        return JsonPuzzles.parser(input);
    }

    @Override
    public Set<String> keeps() {
        return keepsShapeAnd(Features.PLACED, Features.CANDIDATES, Features.GIVEN_CANDIDATES, Features.CONSTRAINTS);
    }

    @Override
    public Printer printer(Output output) {
        return puzzle -> output.print(output.toJson(puzzle.position()) + "\n");
    }
}
