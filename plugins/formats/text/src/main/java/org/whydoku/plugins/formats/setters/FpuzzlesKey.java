package org.whydoku.plugins.formats.setters;

import java.util.List;
import java.util.Optional;
import org.whydoku.plugins.formats.drawn.Kind;

/**
 * A key under which f-puzzles lists clues of one kind.
 *
 * @param extension the name of the add-on's constraint, or "" for a key of f-puzzles itself. Only a drawing beside such
 *     a key is shown without the add-on, and in SudokuPad
 */
record FpuzzlesKey(String key, String kind, Shape shape, String extension) {
    enum Shape {
        LINES,
        ARROW,
        CELL,
        CELLS,
        /** A list of cells, each a clue of its own. */
        EACH_CELL,
        CLONE,
        QUADRUPLE,
        OUTSIDE,
        DIAGONAL
    }

    static final List<FpuzzlesKey> ALL = List.of(
            own("killercage", Kind.CAGE, Shape.CELLS),
            own("extraregion", Kind.REGION, Shape.CELLS),
            own("difference", Kind.DIFFERENCE, Shape.CELLS),
            own("ratio", Kind.RATIO, Shape.CELLS),
            own("xv", Kind.XV, Shape.CELLS),
            own("arrow", Kind.ARROW, Shape.ARROW),
            own("thermometer", Kind.THERMOMETER, Shape.LINES),
            own("palindrome", Kind.PALINDROME, Shape.LINES),
            own("betweenline", Kind.BETWEEN, Shape.LINES),
            own("odd", Kind.ODD, Shape.CELL),
            own("even", Kind.EVEN, Shape.CELL),
            own("maximum", Kind.MAXIMUM, Shape.CELL),
            own("minimum", Kind.MINIMUM, Shape.CELL),
            own("clone", Kind.CLONE, Shape.CLONE),
            own("quadruple", Kind.QUADRUPLE, Shape.QUADRUPLE),
            own("sandwichsum", Kind.SANDWICH, Shape.OUTSIDE),
            own("littlekillersum", Kind.LITTLE_KILLER, Shape.DIAGONAL),
            new FpuzzlesKey("renban", Kind.RENBAN, Shape.LINES, "Renban"),
            new FpuzzlesKey("whispers", Kind.WHISPER, Shape.LINES, "Whispers"),
            new FpuzzlesKey("regionsumline", Kind.REGION_SUM, Shape.LINES, "Region Sum Line"),
            new FpuzzlesKey("entropicline", Kind.ENTROPIC, Shape.LINES, "Entropic Line"),
            new FpuzzlesKey("modularline", Kind.MODULAR, Shape.LINES, "Modular Line"),
            new FpuzzlesKey("zipperline", Kind.ZIPPER, Shape.LINES, "Zipper Line"),
            new FpuzzlesKey("nabner", Kind.NABNER, Shape.LINES, "Nabner"),
            new FpuzzlesKey("lockout", Kind.LOCKOUT, Shape.LINES, "Lockout"),
            new FpuzzlesKey("doublearrow", Kind.DOUBLE_ARROW, Shape.LINES, "Double Arrow"),
            new FpuzzlesKey("slowthermometer", Kind.SLOW_THERMOMETER, Shape.LINES, "Slow Thermometer"),
            new FpuzzlesKey("xsum", Kind.X_SUM, Shape.OUTSIDE, "X Sum"),
            new FpuzzlesKey("skyscraper", Kind.SKYSCRAPER, Shape.OUTSIDE, "Skyscraper"),
            new FpuzzlesKey("rowindexer", Kind.ROW_INDEXER, Shape.EACH_CELL, "Row Indexer"),
            new FpuzzlesKey("columnindexer", Kind.COLUMN_INDEXER, Shape.EACH_CELL, "Column Indexer"),
            new FpuzzlesKey("boxindexer", Kind.BOX_INDEXER, Shape.EACH_CELL, "Box Indexer"));

    static Optional<FpuzzlesKey> named(String key) {
        return ALL.stream().filter(each -> each.key.equals(key)).findFirst();
    }

    static Optional<FpuzzlesKey> ofKind(String kind) {
        return ALL.stream().filter(each -> each.kind.equals(kind)).findFirst();
    }

    private static FpuzzlesKey own(String key, String kind, Shape shape) {
        return new FpuzzlesKey(key, kind, shape, "");
    }
}
