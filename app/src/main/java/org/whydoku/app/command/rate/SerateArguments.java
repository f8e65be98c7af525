package org.whydoku.app.command.rate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Spells the original serate's arguments as Whydoku's parser takes them. */
final class SerateArguments {
    private static final Map<String, String> LONG_NAMES = names(
            "i input",
            "o output",
            "f format",
            "s start",
            "b before",
            "a after",
            "t threads",
            "B batch",
            "c isNC",
            "N revisedRating",
            "G islkSudokuBUG",
            "U islkSudokuURUL",
            "Q isBlocks",
            "D isDG",
            "W isWindows",
            "X isX",
            "R isGirandola",
            "K isAsterisk",
            "n isAntiKnight",
            "k isAntiKing",
            "O isToroidal",
            "E isCD",
            "P FCPlus",
            "~ techs");
    private static final Map<String, String> SYNONYMS =
            Map.of("--in", "--input", "--out", "--output", "-m", "--help", "--man", "--help", "--html", "--help");

    private SerateArguments() {}

    static List<String> respelled(List<String> arguments) {
        List<String> plain = new ArrayList<>();
        Deque<String> rest = new ArrayDeque<>(arguments);
        while (!rest.isEmpty() && !rest.element().equals("--")) {
            String word = rest.remove();
            String[] parts = word.split("=", 2);
            String name = SYNONYMS.getOrDefault(parts[0], parts[0]);
            String value = parts.length == 2 ? parts[1] : null;
            // A puzzle with hyphens for its empty cells goes on with a hyphen or a digit.
            if (word.length() >= 2 && word.charAt(0) == '-' && LONG_NAMES.containsKey(word.substring(1, 2))) {
                name = "--" + LONG_NAMES.get(word.substring(1, 2));
                value = word.length() == 2 ? null : word.substring(word.charAt(2) == '=' ? 3 : 2);
            }
            if (value == null && name.startsWith("--") && LONG_NAMES.containsValue(name.substring(2))) {
                value = rest.poll();
            }
            if (value == null) {
                plain.add(name);
            } else if (name.equals("--threads") && value.matches("0|-[0-9]+")) {
                plain.add(
                        "--threads=" + (value.equals("0") ? Runtime.getRuntime().availableProcessors() : 1));
            } else if (!(name + value).equals("--output-")) {
                plain.add(name + "=" + value);
            }
        }
        plain.addAll(rest);
        return plain;
    }

    private static Map<String, String> names(String... pairs) {
        return Arrays.stream(pairs).collect(Collectors.toMap(pair -> pair.substring(0, 1), pair -> pair.substring(2)));
    }
}
