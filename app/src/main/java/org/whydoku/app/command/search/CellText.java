package org.whydoku.app.command.search;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import org.whydoku.api.grid.Geometry;
import org.whydoku.app.cli.InputSource;
import org.whydoku.app.cli.Terminal;

/** An option's value that has one character for each cell, given in place or in a file. White space is skipped. */
final class CellText {
    private static final int LONGEST = 1 << 16;
    private static final int BYTE_ORDER_MARK = 0xFEFF;
    private static final String BLANKS = ".0-_";
    private static final String CLUES = "xX*#123456789ABCDEFGHIJKLMNOP";

    private final String name;
    private final String hint;
    private final int[] symbols;

    private CellText(String name, String hint, int[] symbols) {
        this.name = name;
        this.hint = hint;
        this.symbols = symbols;
    }

    static CellText read(String option, String value, Terminal terminal) throws IOException {
        InputSource source = new InputSource(value);
        byte[] bytes;
        try (InputStream in = source.open(terminal)) {
            bytes = in.readNBytes(LONGEST);
        }
        // Notepad's UTF-16 starts with FF FE or FE FF, and UTF-8 has neither byte.
        boolean wide = bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE;
        int[] symbols = new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
                .codePoints()
                .filter(symbol ->
                        !Character.isWhitespace(symbol) && !Character.isSpaceChar(symbol) && symbol != BYTE_ORDER_MARK)
                .toArray();
        return new CellText(option, source.isLiteral() ? ", and there is no file of that name" : "", symbols);
    }

    /** Returns the size of the grid that has this many cells. */
    int size() {
        int size = (int) Math.round(Math.sqrt(symbols.length));
        if (size * size != symbols.length || size < Geometry.MIN_SIZE) {
            throw new IllegalArgumentException(
                    name + " has " + symbols.length + " cells, which is no square grid of 4x4 or more" + hint);
        }
        return size;
    }

    int[] labels(int size) {
        if (symbols.length != size * size) {
            throw new IllegalArgumentException(
                    name + " has " + symbols.length + " cells instead of " + size * size + hint);
        }
        return symbols.clone();
    }

    BitSet clues(int size) {
        int[] marks = labels(size);
        BitSet cells = new BitSet();
        for (int cell = 0; cell < marks.length; cell++) {
            if (CLUES.indexOf(marks[cell]) >= 0) {
                cells.set(cell);
            } else if (BLANKS.indexOf(marks[cell]) < 0) {
                throw new IllegalArgumentException(name + " has '" + Character.toString(marks[cell]) + "' in r"
                        + (cell / size + 1) + "c" + (cell % size + 1) + "; write x for a clue and . for none" + hint);
            }
        }
        return cells;
    }
}
