package org.whydoku.engine.json;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.House;
import org.whydoku.api.proof.Truth;

/** How a trace spells a cell ({@code r4c2}), a candidate ({@code 7@r4c2}), a house ({@code box4}) and a truth. */
final class Names {
    private static final class Forms {
        static final Pattern CELL = Pattern.compile("r([0-9]{1,2})c([0-9]{1,2})");
        static final Pattern DIAGRAM = Pattern.compile(".*#([1-9][0-9]{0,5})(?:\\.([1-9][0-9]{0,5}))?");
        static final Pattern DIGIT_AT = Pattern.compile("([0-9]{1,2})@(.*)");
    }

    private final Geometry geometry;

    Names(Geometry geometry) {
        this.geometry = geometry;
    }

    String ofCell(int cell) {
        return geometry.cellName(cell);
    }

    String ofCandidate(int candidate) {
        return Candidate.digit(candidate) + "@" + ofCell(Candidate.cell(candidate));
    }

    String ofHouse(int number) {
        House house = geometry.house(number);
        return house.kind() + house.number();
    }

    /** A cell's truth is spelled as the cell, and a digit's in a house as {@code 7@box4}. */
    String ofTruth(int truth) {
        return Truth.isCell(truth) ? ofCell(Truth.cell(truth)) : Truth.digit(truth) + "@" + ofHouse(Truth.house(truth));
    }

    /** A diagram is spelled as its constraint's kind and place in the list, {@code cage#3}; one of several as {@code clone#3.2}. */
    String ofDiagram(int diagram) {
        int constraint = geometry.constraintOf(diagram);
        String name = geometry.constraints().get(constraint).kind() + "#" + (constraint + 1);
        boolean alone = geometry.constraints().get(constraint).diagrams().size() == 1;
        return alone ? name : name + "." + (diagram - geometry.firstDiagramOf(constraint) + 1);
    }

    int diagram(JsonValue name) {
        return diagram(name.text(), name);
    }

    int diagram(String text, JsonValue source) {
        Matcher parts = Forms.DIAGRAM.matcher(text);
        int constraint = parts.matches() ? Integer.parseInt(parts.group(1)) - 1 : -1;
        if (constraint >= 0 && constraint < geometry.constraints().size()) {
            int part = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2)) - 1;
            int diagram = geometry.firstDiagramOf(constraint) + part;
            if (diagram < geometry.diagramCount() && ofDiagram(diagram).equals(text)) {
                return diagram;
            }
        }
        throw source.wrong("does not name a constraint of this puzzle, such as cage#3");
    }

    int cell(JsonValue name) {
        return cell(name.text(), name);
    }

    int house(JsonValue name) {
        return house(name.text(), name);
    }

    int candidate(JsonValue name) {
        Matcher parts = Forms.DIGIT_AT.matcher(name.text());
        if (!parts.matches()) {
            throw name.wrong("is not a candidate such as 7@r4c2");
        }
        return Candidate.of(cell(parts.group(2), name), onGrid(parts.group(1), name));
    }

    int truth(JsonValue name) {
        Matcher parts = Forms.DIGIT_AT.matcher(name.text());
        return parts.matches()
                ? Truth.ofHouse(house(parts.group(2), name), onGrid(parts.group(1), name))
                : Truth.ofCell(cell(name));
    }

    private int cell(String text, JsonValue source) {
        Matcher parts = Forms.CELL.matcher(text);
        if (!parts.matches()) {
            throw source.wrong("does not name a cell such as r4c2");
        }
        return geometry.cell(onGrid(parts.group(1), source) - 1, onGrid(parts.group(2), source) - 1);
    }

    int house(String text, JsonValue source) {
        for (int house = 0; house < geometry.houseCount(); house++) {
            if (text.startsWith(geometry.house(house).kind()) && ofHouse(house).equals(text)) {
                return house;
            }
        }
        throw source.wrong("does not name a house of this grid, such as row4");
    }

    private int onGrid(String number, JsonValue source) {
        int value = Integer.parseInt(number);
        if (value < 1 || value > geometry.size()) {
            throw source.wrong("is off the grid");
        }
        return value;
    }
}
