package org.whydoku.plugins.formats.setters;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.drawn.Kind;
import org.whydoku.plugins.formats.drawn.Setting;

/** Interactive Sudoku Solver's own relation of two digits, between neighbours on a line or between all its cells. */
final class IssRelation {
    private static final String BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

    private final int size;
    private final boolean allPairs;
    private final String allowed;

    /** The key has a bit for each pair of digits, six to a character. */
    IssRelation(String type, String key, int size) {
        String alphabet = type.startsWith("Binary") ? BASE64.replace("-_", "_-") : BASE64;
        if (!Texts.consistsOf(key, alphabet)) {
            throw new InvalidPuzzleException("'" + type + "' has the malformed key " + Texts.quoted(key));
        }
        this.size = size;
        allPairs = type.endsWith("X");
        allowed =
                pairsAt(bit -> bit / 6 < key.length() && (alphabet.indexOf(key.charAt(bit / 6)) >> (bit % 6) & 1) != 0);
    }

    static List<List<Integer>> pairs(List<Integer> cells) {
        return IntStream.range(0, cells.size())
                .boxed()
                .flatMap(first -> cells.stream().skip(first + 1L).map(second -> List.of(cells.get(first), second)))
                .toList();
    }

    void addTo(Setting setting, List<Integer> line) {
        if (line.size() > 1 && is(allPairs ? (a, b) -> Math.abs(a - b) > 1 : (a, b) -> a <= b)) {
            setting.add(allPairs ? Kind.NABNER : Kind.SLOW_THERMOMETER, line, "");
        } else if (allPairs) {
            pairs(line).forEach(pair -> setting.add(Kind.RELATION, pair, allowed));
        } else {
            IntStream.range(1, line.size())
                    .forEach(end -> setting.add(Kind.RELATION, line.subList(end - 1, end + 1), allowed));
        }
    }

    private boolean is(BiPredicate<Integer, Integer> relation) {
        return allowed.equals(pairsAt(bit -> relation.test(bit / size + 1, bit % size + 1)));
    }

    private String pairsAt(IntPredicate bits) {
        return IntStream.range(0, size * size)
                .filter(bits)
                .mapToObj(bit -> (bit / size + 1) + "-" + (bit % size + 1))
                .collect(Collectors.joining(" "));
    }
}
