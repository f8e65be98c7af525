package org.whydoku.engine.narrate;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.engine.narrate.AlternatingChain.Link;
import org.whydoku.engine.trace.Step;

/** Writes a chain in Eureka notation, as in {@code (1=8)r4c4 - (8)r6c4 = (8)r6c7 => r5c5<>1}. */
final class Eureka {
    /** A step of more chains than this, such as a colouring, is no longer one line. */
    private static final int MAX_CHAINS = 2;

    private Eureka() {}

    /** Writes a step's chains, each with its conclusions; nothing if there are too many. */
    static String write(List<ChainReading> readings, Geometry geometry) {
        if (readings.size() > MAX_CHAINS) {
            return "";
        }
        StringJoiner chains = new StringJoiner("; ");
        for (ChainReading reading : readings) {
            StringJoiner links = new StringJoiner(" - ");
            for (Link link : reading.chain.links()) {
                links.add(link(link, geometry));
            }
            if (reading.chain.isLoop()) {
                links.add("loop");
            }
            chains.add(links + " => " + Step.conclusion(reading.placements, reading.eliminations, geometry));
        }
        return chains.toString();
    }

    /** Writes a node of one or more digits. */
    static String node(int[] candidates, Geometry geometry) {
        Map<String, String> digitsByCells = new LinkedHashMap<>();
        for (int digit : Digits.toArray(Nodes.digitsOf(candidates))) {
            int[] cells = Arrays.stream(candidates)
                    .filter(candidate -> Candidate.digit(candidate) == digit)
                    .map(Candidate::cell)
                    .toArray();
            digitsByCells.merge(
                    cells(cells, geometry),
                    String.valueOf(Digits.symbol(digit)),
                    (first, second) -> first + "|" + second);
        }
        StringJoiner text = new StringJoiner("|");
        digitsByCells.forEach((cells, digits) -> text.add("(" + digits + ")" + cells));
        return text.toString();
    }

    private static String link(Link link, Geometry geometry) {
        if (link.cells.length != 1 && !link.isInAlmostLockedSet()) {
            return node(link.off, geometry) + " = " + node(link.on, geometry);
        }
        // An almost locked set lists all its other digits, and the one by which the chain leaves comes last.
        String left = Digits.text(link.otherDigits) + Digits.text(Nodes.digitsOf(link.on));
        return "(" + Digits.text(Nodes.digitsOf(link.off)) + "=" + left + ")" + cells(link.cells, geometry);
    }

    /** Runs cells together by row or by column, whichever gives fewer parts. Past size 9, commas part the numbers. */
    static String cells(int[] cells, Geometry geometry) {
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
}
