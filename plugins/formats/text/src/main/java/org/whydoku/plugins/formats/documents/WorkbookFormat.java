package org.whydoku.plugins.formats.documents;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.ReadOnlyFormat;

/** Excel's workbook. Each sheet is read as its cells would be if they were copied and pasted. */
@Extension
public final class WorkbookFormat extends ReadOnlyFormat {
    public WorkbookFormat() {
        super("xlsx", "xlsx", Priorities.XML - 3, "An Excel workbook, with grids or a data set on its sheets");
    }

    @Override
    public boolean recognizesBytes(byte[] head) {
        return Archives.isZip(head);
    }

    @Override
    public Parser bytesParser(byte[] content, Input input) {
        Map<String, String> parts = Archives.texts(content, name -> name.startsWith("xl/") && name.endsWith(".xml"));
        if (!parts.containsKey("xl/workbook.xml") && !parts.containsKey("xl/worksheets/sheet1.xml")) {
            return () -> false;
        }
        Deque<Parser> sheets = new ArrayDeque<>();
        for (String sheet : new Workbook(parts).sheets()) {
            sheets.add(input.readText(sheet));
        }
        return new SheetParser(sheets, input);
    }

    private static final class SheetParser implements Parser {
        private final Deque<Parser> sheets;
        private final Input input;
        private boolean anyRecord;

        SheetParser(Deque<Parser> sheets, Input input) {
            this.sheets = sheets;
            this.input = input;
        }

        @Override
        public boolean advance() throws IOException {
            for (; !sheets.isEmpty(); sheets.remove()) {
                if (sheets.element().advance()) {
                    anyRecord = true;
                    return true;
                }
            }
            if (!anyRecord) {
                input.refuse(1, "no sheet of the workbook holds a grid or a column of puzzles");
            }
            return false;
        }
    }
}
