package org.whydoku.plugins.formats.drawn;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Texts;

/** What the setter's words say about which rules hold. It is a guess, and the user is told of each. */
public final class RulesText {
    private static final Map<String, String> SIGNS = Map.ofEntries(
            Map.entry(Kind.THERMOMETER, "thermo"),
            Map.entry(Kind.SLOW_THERMOMETER, "slow.{0,2}thermo|(increase|rise) or (stay|remain)"),
            Map.entry(Kind.WHISPER, "whisper|differ(ence)? (by|of) (at least|\\d or more)"),
            Map.entry(Kind.RENBAN, "renban|consecutive.{0,40}any order|set of.{0,25}consecutive"),
            Map.entry(Kind.PALINDROME, "palindrom|same (forwards?|backwards?|in both dir|from (either|both) )"),
            Map.entry(
                    Kind.REGION_SUM,
                    "region.?sum|equal.?sum line|box borders divide|same (sum|total).{0,20}(each|every) (box|region)"),
            Map.entry(Kind.ENTROPIC, "entrop|low.{0,40}(middle|medium).{0,40}high"),
            Map.entry(Kind.MODULAR, "modul"),
            Map.entry(Kind.ZIPPER, "zipper|equal distance"),
            Map.entry(Kind.NABNER, "nabner"),
            Map.entry(Kind.BETWEEN, "between line|(strictly|lie|fall|be) (strictly )?between"),
            Map.entry(Kind.DOUBLE_ARROW, "double.?arrow"),
            Map.entry(Kind.LOCKOUT, "lockout"),
            Map.entry(Kind.SANDWICH, "sandwich|between the 1 and"),
            Map.entry(Kind.X_SUM, "x.?sum|(first|nearest) [xn] "),
            Map.entry(Kind.SKYSCRAPER, "skyscraper"),
            Map.entry(Kind.LITTLE_KILLER, "little.?killer|indicated diagonal"),
            Map.entry(Kind.ARROW, "arrow"),
            Map.entry(Kind.CAGE, "killer|cages?\\b.{0,60}(not repeat|different)"),
            Map.entry(Kind.SUM, "(may|can) repeat (with)?in (a |the )?cage|cages?\\b.{0,40}(may|can) repeat"),
            Map.entry(Kind.DIFFERENCE, "kropki|white dot"),
            Map.entry(Kind.RATIO, "kropki|black dot"),
            Map.entry(Kind.XV, "\\bxv\\b|by an? [xv]\\b"),
            Map.entry(Kind.INEQUALITY, "inequalit|greater.than|less.than"),
            Map.entry(Kind.QUADRUPLE, "\\bquad"),
            Map.entry(Kind.ODD, "\\bodd\\b"),
            Map.entry(Kind.EVEN, "\\beven\\b"),
            Map.entry(Kind.MAXIMUM, "fortress|maximum"),
            Map.entry(Kind.MINIMUM, "minimum"),
            Map.entry(Kind.CLONE, "\\bclone"),
            Map.entry(Kind.COLUMN_INDEXER, "column.?index|\\b159\\b"),
            Map.entry(Kind.ROW_INDEXER, "row.?index"),
            Map.entry(Kind.BOX_INDEXER, "box.?index"),
            Map.entry(Kind.REGION, "extra.?region|windoku|(shaded|gr[ae]y|colou?red) (\\w+ )?(region|area)"),
            Map.entry(
                    Rules.ANTIKNIGHT,
                    "anti.?knight|knight.{0,4}move.{0,60}(not|never|different)|(not|never).{0,80}knight.{0,4}move"),
            Map.entry(
                    Rules.ANTIKING,
                    "anti.?king|king.{0,4}move.{0,60}(not|never|different)|(not|never).{0,80}king.{0,4}move"),
            Map.entry(Rules.DISJOINT, "disjoint"),
            Map.entry(
                    Kind.NON_CONSECUTIVE,
                    "non.?consecutive (sudoku|rule)|non.?consecutive:|orthogonally adjacent.{0,40}not.{0,20}consecutive"),
            Map.entry(
                    Kind.NEGATIVE_RATIO,
                    "(?<!not )(?<!necessarily )all (possible |such )?(kropki )?dots are (given|shown|marked)"),
            Map.entry(
                    Kind.NEGATIVE_XV,
                    "(?<!not )(?<!necessarily )all (possible |such )?[xv].{0,10} are (given|shown|marked)"));
    private static final int LONGEST_READ = 10_000;

    private final List<String> sentences;

    public RulesText(String text) {
        String start = text.substring(0, Math.min(text.length(), LONGEST_READ));
        sentences = Texts.words(start.toLowerCase(Locale.ROOT), ".\n");
    }

    public boolean names(String kind) {
        return names(kind, "");
    }

    /** Returns whether one sentence speaks of the kind and of the colour. */
    boolean names(String kind, String colour) {
        String sign = SIGNS.get(kind);
        if (sign == null) {
            return false;
        }
        Pattern ofKind = Pattern.compile(sign);
        Pattern ofColour = Pattern.compile(colour.isEmpty() ? "" : "\\b(" + Colours.words(colour) + ")\\b");
        return sentences.stream()
                .anyMatch(words ->
                        ofKind.matcher(words).find() && ofColour.matcher(words).find());
    }

    /** Returns the least difference that the words give for the whispers of a colour, or "". */
    String leastDifference(String colour) {
        Pattern stated = Pattern.compile("differ\\w* (?:by|of) (?:at least (\\d\\d?)|(\\d\\d?) or more)");
        String ofColour = names(Kind.WHISPER, colour) ? ".*\\b(" + Colours.words(colour) + ")\\b.*" : ".*";
        return sentences.stream()
                .filter(words -> words.matches(ofColour))
                .map(stated::matcher)
                .filter(Matcher::find)
                .map(found -> found.group(1) != null ? found.group(1) : found.group(2))
                .findFirst()
                .orElse("");
    }
}
