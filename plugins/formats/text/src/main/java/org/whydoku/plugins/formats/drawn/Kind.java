package org.whydoku.plugins.formats.drawn;

import java.util.Arrays;
import java.util.List;
import org.whydoku.api.constraint.Clue;
import org.whydoku.plugins.formats.common.Texts;

/** The ids of the bundled kinds of constraint, and how a clue of each is spelt. Whether one is loaded, the host says. */
public final class Kind {
    public static final String ARROW = "arrow";
    public static final String BETWEEN = "between";
    public static final String BOX_INDEXER = "box-indexer";
    public static final String CAGE = "cage";
    public static final String CLONE = "clone";
    public static final String COLUMN_INDEXER = "column-indexer";
    public static final String DIAGONAL = "single-diagonal";
    public static final String DOUBLE_ARROW = "double-arrow";
    public static final String ENTROPIC = "entropic";
    public static final String EVEN = "even";
    public static final String INEQUALITY = "inequality";
    public static final String KROPKI = "kropki";
    public static final String LITTLE_KILLER = "little-killer";
    public static final String LOCKOUT = "lockout";
    public static final String MAXIMUM = "maximum";
    public static final String MINIMUM = "minimum";
    public static final String MODULAR = "modular";
    public static final String NABNER = "nabner";
    public static final String NEGATIVE_RATIO = "negative-ratio";
    public static final String NEGATIVE_XV = "negative-xv";
    public static final String NON_CONSECUTIVE = "nonconsecutive";
    public static final String ODD = "odd";
    public static final String PALINDROME = "palindrome";
    public static final String QUADRUPLE = "quadruple";
    public static final String REGION = "extra-region";
    public static final String REGION_SUM = "region-sum";
    public static final String RELATION = "relation";
    public static final String RENBAN = "renban";
    public static final String ROW_INDEXER = "row-indexer";
    public static final String SANDWICH = "sandwich";
    public static final String SKYSCRAPER = "skyscraper";
    public static final String SLOW_THERMOMETER = "slow-thermometer";
    public static final String SUM = "sum";
    public static final String THERMOMETER = "thermometer";
    public static final String WHISPER = "whisper";
    public static final String X_SUM = "x-sum";
    public static final String XV = "xv";
    public static final String ZIPPER = "zipper";

    /** A white {@link #KROPKI} dot, which other programs hold as a kind of its own. */
    public static final String DIFFERENCE = "difference";

    /** A black {@link #KROPKI} dot. */
    public static final String RATIO = "ratio";

    private Kind() {}

    /** Returns a clue that has no value. */
    public static Clue clue(String kind, List<Integer> cells) {
        return clue(kind, cells, "");
    }

    /** Returns a clue with the one value that setters write on it, which may be "". */
    public static Clue clue(String kind, List<Integer> cells, String value) {
        boolean dot = kind.equals(DIFFERENCE) || kind.equals(RATIO);
        Clue clue = Clue.of(
                dot ? KROPKI : kind, cells.stream().mapToInt(Integer::intValue).toArray());
        String plain = Texts.withoutZeroFraction(value.strip());
        return switch (kind) {
            case RATIO -> clue.with("dot", "black").with("value", plain.equals("2") ? "" : plain);
            case DIFFERENCE -> clue.with("value", plain.equals("1") ? "" : plain);
            case XV -> clue.with("sum", plain.equalsIgnoreCase("x") ? "10" : plain.equalsIgnoreCase("v") ? "5" : plain);
            case ARROW -> clue.with("bulb", plain.equals("1") ? "" : plain);
            case CAGE -> clue.with("sum", plain.equals("0") ? "" : plain);
            default -> clue.with(valueName(kind), plain);
        };
    }

    /** Returns the kind of a clue as other programs tell them apart. */
    public static String of(Clue clue) {
        return !clue.kind().equals(KROPKI) ? clue.kind() : clue.text("dot").equals("black") ? RATIO : DIFFERENCE;
    }

    /** Returns the value that {@link #clue} was given. */
    public static String value(Clue clue) {
        String value = clue.text(valueName(clue.kind()));
        return clue.kind().equals(XV) ? (value.equals("5") ? "V" : "X") : value;
    }

    public static List<Integer> cells(Clue clue) {
        return Arrays.stream(clue.cells()).boxed().toList();
    }

    private static String valueName(String kind) {
        return switch (kind) {
            case CAGE, SUM, XV, LITTLE_KILLER, SANDWICH, X_SUM -> "sum";
            case WHISPER, LOCKOUT -> "difference";
            case ARROW -> "bulb";
            case MODULAR -> "modulus";
            case QUADRUPLE -> "digits";
            case RELATION -> "pairs";
            case SKYSCRAPER -> "count";
            case NON_CONSECUTIVE -> "except";
            default -> "value";
        };
    }
}
