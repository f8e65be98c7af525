package org.whydoku.plugins.formats.documents;

import java.io.IOException;
import org.pf4j.Extension;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.ReadOnlyFormat;

/** HoDoKu's saved game: a ZIP archive around one XML file, or that file alone. */
@Extension
public final class HodokuSaveFormat extends ReadOnlyFormat {
    private static final String ENTRY = "SudokuData";

    public HodokuSaveFormat() {
        super("hsol", "hsol", Priorities.XML - 1, "HoDoKu's saved game, packed or unpacked");
    }

    @Override
    public boolean recognizesBytes(byte[] head) {
        return Archives.isZip(head);
    }

    @Override
    public Parser bytesParser(byte[] content, Input input) {
        String xml = Archives.texts(content, ENTRY::equals).get(ENTRY);
        return xml == null ? () -> false : input.readText(xml);
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        return XmlFormat.root(input).equals("java");
    }

    @Override
    public Parser parser(Input input) {
        return new XmlParser(input);
    }
}
