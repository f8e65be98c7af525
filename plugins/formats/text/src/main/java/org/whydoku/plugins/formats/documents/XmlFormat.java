package org.whydoku.plugins.formats.documents;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.pf4j.Extension;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.ReadOnlyFormat;
import org.whydoku.plugins.formats.common.Texts;

/** Any program's XML that lists cells, rows or whole grids. */
@Extension
public final class XmlFormat extends ReadOnlyFormat {
    private static final List<String> ROOTS = List.of("sudoku", "puzzle", "grid", "board", "game", "cells", "rows");
    private static final int LONGEST_PROLOGUE = 50;

    public XmlFormat() {
        super("xml", "xml", Priorities.XML - 2, "Any XML that lists cells, rows or whole grids");
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        String root = root(input);
        if (root.isEmpty()) {
            return false;
        }
        boolean declared = Texts.line(input, 0).startsWith("<?xml") || isChosen(input);
        return declared
                ? !root.equals("html") && !root.equals("svg")
                : ROOTS.stream().anyMatch(root::contains);
    }

    @Override
    public Parser parser(Input input) {
        return new XmlParser(input);
    }

    /** Returns the name, in lower case, of the first element of a document that starts at this line, or "". */
    static String root(Input input) throws IOException {
        String first = Texts.line(input, 0);
        int lines = first.startsWith("<?") || first.startsWith("<!") ? LONGEST_PROLOGUE : first.startsWith("<") ? 1 : 0;
        for (int ahead = 0; ahead < lines; ahead++) {
            String line = Texts.line(input, ahead);
            for (int at = line.indexOf('<'); at >= 0 && at + 1 < line.length(); at = line.indexOf('<', at + 1)) {
                int end = at + 1;
                while (end < line.length()
                        && (Texts.isLetter(line.charAt(end)) || "-_".indexOf(line.charAt(end)) >= 0)) {
                    end++;
                }
                if (end > at + 1) {
                    boolean tag = end == line.length() || " \t>/:2".indexOf(line.charAt(end)) >= 0;
                    return tag && !line.startsWith("://", end)
                            ? line.substring(at + 1, end).toLowerCase(Locale.ROOT)
                            : "";
                }
            }
        }
        return "";
    }
}
