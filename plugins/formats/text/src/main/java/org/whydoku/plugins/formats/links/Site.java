package org.whydoku.plugins.formats.links;

import java.io.IOException;
import java.util.List;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.plugins.formats.common.Texts;

/** The kinds of link, and how each is told. One line may hold several. */
enum Site {
    FPUZZLES("f-puzzles.com", "N4I"),
    SUDOKUPAD("sudokupad.app", "crackingthecryptic.com", "sudokupad.svencodes.com", "fpuz", "sclN", "ctcN"),
    SUDOKUWIKI("sudokuwiki.org", "S9B", "bd="),
    EXCHANGE("sudokuexchange.com"),
    SUMOCUE("SumoCueV1"),
    COACH("sudoku.coach", "SCv"),
    PENPA("github.io/penpa-edit", "penpa-edit.com");

    private static final int SHORTEST_BARE_STRING = 40;

    @SuppressWarnings("ImmutableEnumChecker") // An immutable list.
    private final List<String> signs;

    Site(String... signs) {
        this.signs = List.of(signs);
    }

    /** Returns where the first link of this kind that is meant to hold a puzzle starts, from a column on, or -1. */
    int find(String line, int from) {
        int first = -1;
        for (String sign : signs) {
            for (int at = line.indexOf(sign, from); at >= 0; at = line.indexOf(sign, at + 1)) {
                int start = sign.indexOf('.') >= 0 ? Link.startOfWord(line, at) : at;
                int space = line.indexOf(' ', at);
                String rest = line.substring(at + sign.length(), space < 0 ? line.length() : space);
                if (start >= from && holdsPuzzle(sign, rest, line, at)) {
                    first = first < 0 ? start : Math.min(first, start);
                    break;
                }
                at = space < 0 ? line.length() : space;
            }
        }
        return first;
    }

    /** A post may link to a site's other pages, and a word may hold a sign by chance. */
    private boolean holdsPuzzle(String sign, String rest, String line, int at) {
        if (sign.indexOf('.') < 0) {
            return Link.startOfWord(line, at) == at
                    && line.length() - at >= SHORTEST_BARE_STRING
                    && rest.length() > (this == SUMOCUE ? SHORTEST_BARE_STRING : 8);
        }
        return switch (this) {
            case FPUZZLES -> rest.contains("load=") || rest.contains("id=");
            case SUDOKUPAD -> rest.startsWith("/") && Texts.count(rest, LzString.ALPHABET) > 3;
            case COACH -> rest.contains("SCv") || rest.contains("/s/");
            case PENPA -> rest.contains("p=");
            case SUDOKUWIKI -> rest.contains("bd=");
            default -> rest.contains("?s=") || rest.contains("&s=") || rest.contains(";s=");
        };
    }

    Puzzle read(Link link, Input input) throws IOException {
        return switch (this) {
            case FPUZZLES -> PackedLinks.fpuzzles(link, input);
            case SUDOKUPAD -> PackedLinks.sudokuPad(link, input);
            case SUDOKUWIKI -> SudokuWiki.read(link, input);
            case EXCHANGE -> Exchange.read(link, input);
            case SUMOCUE -> SumoCue.read(link, input);
            case COACH -> DeflatedLinks.coach(link, input);
            case PENPA -> DeflatedLinks.penpa(link, input);
        };
    }
}
