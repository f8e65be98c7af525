package org.whydoku.api.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Diagram;

/** The constraints of a geometry, with their diagrams numbered through, and the houses and peers that they add. */
final class Constraints {
    static final Constraints NONE = new Constraints(List.of(), Geometry.MIN_SIZE);

    private static final int MAX_HOUSES = 250;

    private final List<Constraint> all;
    private final List<Diagram> diagrams = new ArrayList<>();
    private final List<Integer> owners = new ArrayList<>();
    private final List<Integer> firstDiagrams = new ArrayList<>();
    private final List<int[]> distinct = new ArrayList<>();

    Constraints(List<Constraint> constraints, int size) {
        all = List.copyOf(constraints);
        for (Constraint constraint : all) {
            requireOnGrid(constraint, size);
            firstDiagrams.add(diagrams.size());
            for (Diagram diagram : constraint.diagrams()) {
                diagrams.add(diagram);
                owners.add(distinct.size());
            }
            distinct.add(constraint.distinct());
        }
    }

    List<Constraint> all() {
        return all;
    }

    List<Diagram> diagrams() {
        return diagrams;
    }

    int ownerOf(int diagram) {
        return owners.get(diagram);
    }

    int firstDiagramOf(int constraint) {
        return firstDiagrams.get(constraint);
    }

    int keepingApart(int first, int second) {
        for (int index = 0; first != second && index < distinct.size(); index++) {
            int[] cells = distinct.get(index);
            if (Arrays.binarySearch(cells, first) >= 0 && Arrays.binarySearch(cells, second) >= 0) {
                return index;
            }
        }
        return -1;
    }

    List<String> withKinds(List<String> rules) {
        List<String> names = new ArrayList<>(rules);
        for (Constraint constraint : all) {
            if (!names.contains(constraint.kind())) {
                names.add(constraint.kind());
            }
        }
        return List.copyOf(names);
    }

    List<House> withHouses(Layout layout) {
        List<House> houses = layout.houses();
        for (int[] cells : distinct) {
            if (cells.length == layout.size() && houses.size() < MAX_HOUSES) {
                layout.addHouse(houses, cells);
            }
        }
        return houses;
    }

    void markPeers(boolean[] sees, int cellCount) {
        for (int[] cells : distinct) {
            for (int first : cells) {
                for (int second : cells) {
                    sees[first * cellCount + second] |= first != second;
                }
            }
        }
    }

    private static void requireOnGrid(Constraint constraint, int size) {
        int[] distinct = constraint.distinct();
        boolean fits = distinct.length <= size
                && !Rules.known().contains(constraint.kind())
                && areOnGrid(distinct, size)
                && areOnGrid(constraint.clue().cells(), size);
        for (int index = 1; index < distinct.length; index++) {
            fits &= distinct[index] != distinct[index - 1];
        }
        for (Diagram diagram : constraint.diagrams()) {
            fits &= areOnGrid(diagram.cells(), size);
        }
        if (!fits) {
            throw new InvalidPuzzleException(
                    "a " + constraint.name() + " does not fit a " + size + "x" + size + " grid");
        }
    }

    private static boolean areOnGrid(int[] cells, int size) {
        for (int cell : cells) {
            if (cell < 0 || cell >= size * size) {
                return false;
            }
        }
        return true;
    }
}
