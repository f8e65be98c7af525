package org.whydoku.engine.narrate;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Truth;
import org.whydoku.engine.narrate.AlternatingChain.Link;
import org.whydoku.engine.trace.Step;

/** Writes a chain in Eureka notation, as in {@code (1=8)r4c4 - (8)r6c4 = (8)r6c7 => r5c5<>1}. */
final class Eureka {
    private Eureka() {}

    static String write(AlternatingChain chain, Step step, Position position) {
        StringJoiner text = new StringJoiner(" - ");
        for (Link link : chain.links()) {
            text.add(link(link, position));
        }
        if (chain.isLoop()) {
            text.add("loop");
        }
        return text + " => " + step.conclusion(position.geometry());
    }

    /** Writes a node of one or more digits. */
    static String node(int[] candidates, Geometry geometry) {
        StringJoiner text = new StringJoiner("|");
        for (int digit : Digits.toArray(digitsOf(candidates))) {
            int[] cells = Nodes.where(candidates, candidate -> Candidate.digit(candidate) == digit);
            for (int index = 0; index < cells.length; index++) {
                cells[index] = Candidate.cell(cells[index]);
            }
            text.add("(" + Digits.symbol(digit) + ")" + cells(cells, geometry));
        }
        return text.toString();
    }

    private static String link(Link link, Position position) {
        Geometry geometry = position.geometry();
        int[] cells = Nodes.cellsOf(link.proof);
        if (cells.length < link.proof.truths().length
                || !Truth.isCell(link.proof.truths()[0])) {
            return node(link.off, geometry) + " = " + node(link.on, geometry);
        }
        // An almost locked set lists all its other digits, and the one by which the chain leaves comes last.
        int entry = digitsOf(link.off);
        int exit = digitsOf(link.on);
        int others = 0;
        for (int cell : cells) {
            others |= position.candidates(cell) & ~entry & ~exit;
        }
        return "(" + Digits.text(entry) + "=" + Digits.text(others) + Digits.text(exit) + ")" + cells(cells, geometry);
    }

    /** Runs cells together by row or by column, whichever gives fewer parts. Past size 9, commas part the numbers. */
    private static String cells(int[] cells, Geometry geometry) {
        Map<String, String> byRow = parts(cells, geometry, true);
        Map<String, String> byColumn = parts(cells, geometry, false);
        StringJoiner text = new StringJoiner("|");
        if (byRow.size() <= byColumn.size()) {
            byRow.forEach((columns, rows) -> text.add("r" + rows + "c" + columns));
        } else {
            byColumn.forEach((rows, columns) -> text.add("r" + rows + "c" + columns));
        }
        return text.toString();
    }

    /** Returns, for each distinct run of places along a line, the lines that have it. */
    private static Map<String, String> parts(int[] cells, Geometry geometry, boolean byRow) {
        String between = geometry.size() > 9 ? "," : "";
        Map<Integer, String> places = new TreeMap<>();
        for (int cell : cells) {
            int line = byRow ? geometry.row(cell) : geometry.column(cell);
            int place = byRow ? geometry.column(cell) : geometry.row(cell);
            places.merge(line, Integer.toString(place + 1), (first, second) -> first + between + second);
        }
        Map<String, String> parts = new LinkedHashMap<>();
        places.forEach((line, run) ->
                parts.merge(run, Integer.toString(line + 1), (first, second) -> first + between + second));
        return parts;
    }

    private static int digitsOf(int[] candidates) {
        int digits = 0;
        for (int candidate : candidates) {
            digits |= Digits.of(Candidate.digit(candidate));
        }
        return digits;
    }
}
