package org.whydoku.plugins.formats.documents;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;

/** Reads one XML document whole, and then reports the puzzles in it. */
final class XmlParser implements Parser {
    private final Input input;
    private @Nullable Parser finds;

    XmlParser(Input input) {
        this.input = input;
    }

    @Override
    public boolean advance() throws IOException {
        if (finds == null) {
            long firstLine = input.lineNumber(0);
            Json document = document();
            if (document == null) {
                return false;
            }
            if (document.has("java")) {
                input.found(firstLine, new HodokuSave(document.get("java"), input).puzzle());
                return false;
            }
            List<TreeSearch.Find> found = TreeSearch.in(withoutWrappers(document), input);
            if (found.isEmpty()) {
                throw new InvalidPuzzleException("the XML has no puzzle: no element holds a grid's cells");
            }
            finds = TreeSearch.reporting(found, firstLine, input);
        }
        return finds.advance();
    }

    private @Nullable Json document() throws IOException {
        XmlLines lines = new XmlLines(input);
        String fault;
        try {
            Json document = new XmlTree(lines, lines::renewAllowance).document();
            lines.finish();
            return document;
        } catch (XMLStreamException e) {
            fault = lines.fault(e);
        } catch (InvalidPuzzleException e) {
            fault = String.valueOf(e.getMessage());
        }
        input.refuse(lines.lineNumber(), fault);
        // No XML can be read past a fault, and its rest must not be mistaken for a list.
        while (Texts.line(input, 0).contains("<")) {
            input.skip(1);
        }
        return null;
    }

    /** Puts the rows in the place of a {@code <solution>} that only wraps them, so that they keep its name. */
    private static Json withoutWrappers(Json value) {
        if (value.isArray()) {
            return Json.array(
                    value.line(),
                    value.items().stream().map(XmlParser::withoutWrappers).toList());
        }
        if (!value.isObject()) {
            return value;
        }
        Map<String, Json> members = new LinkedHashMap<>();
        value.members().forEach((key, member) -> members.put(key, withoutWrappers(member)));
        Json only = members.values().iterator().next();
        return members.size() == 1 && only.isArray() ? only : Json.object(value.line(), members);
    }
}
