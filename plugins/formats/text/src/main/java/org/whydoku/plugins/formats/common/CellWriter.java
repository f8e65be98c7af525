package org.whydoku.plugins.formats.common;

import org.whydoku.api.format.Output;
import org.whydoku.api.grid.Position;

/** Writes a position's digits, one character a cell, with the user's {@code alphabet} and {@code blank}. */
public final class CellWriter {
    private final Output output;
    private final Alphabet alphabet;
    private final char blank;

    public CellWriter(Output output, char usualBlank) {
        this.output = output;
        alphabet = Alphabet.named(output.options().getOrDefault("alphabet", "1"));
        String named = output.options().getOrDefault("blank", String.valueOf(usualBlank));
        if (named.length() != 1 || !Texts.consistsOf(named, alphabet == Alphabet.FROM_ZERO ? "._*-" : ".0_*-")) {
            throw new IllegalArgumentException(
                    "the blank is one of . 0 _ * - and no symbol of the alphabet, not " + Texts.quoted(named));
        }
        blank = named.charAt(0);
    }

    /** Returns the givens and the placed digits. */
    public String values(Position position) {
        int size = position.geometry().size();
        char[] symbols = new char[size * size];
        for (int cell = 0; cell < symbols.length; cell++) {
            symbols[cell] = position.value(cell) == 0 ? blank : alphabet.symbol(position.value(cell));
        }
        String cells = new String(symbols);
        if (Alphabet.inferred(cells, size) != alphabet) {
            output.warn("the symbols do not show their alphabet; read them back with --read-option alphabet="
                    + alphabet.range(size));
        }
        return cells;
    }
}
