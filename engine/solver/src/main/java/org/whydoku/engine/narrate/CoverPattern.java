package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;

/** A proof by counting that players know by name, as one move of a walk: a naked set, a hidden set or a fish. */
final class CoverPattern {
    private static final int LARGEST_NAMED = 4;

    private final String kind;
    private final int[] truths;
    private final int[] links;

    private CoverPattern(String kind, int[] truths, int[] links) {
        this.kind = kind;
        this.truths = truths;
        this.links = links;
    }

    /** Recognizes as many truths as links, of which the links lose their other candidates. */
    static Optional<CoverPattern> locked(Claim claim) {
        int[] truths = claim.proof().truths();
        int[] links = claim.proof().links();
        if (claim.isHolds() || truths.length != links.length || truths.length < 2 || truths.length > LARGEST_NAMED) {
            return Optional.empty();
        }
        if (areCells(truths) && inOneHouse(links)) {
            return Optional.of(new CoverPattern("naked", truths, links));
        }
        if (areCells(links) && inOneHouse(truths)) {
            return Optional.of(new CoverPattern("hidden", truths, links));
        }
        return fish(claim.proof());
    }

    /** Recognizes a count of one digit in several houses, with or without room for them all. */
    static Optional<CoverPattern> fish(Proof proof) {
        int[] truths = proof.truths();
        int[] links = proof.links();
        boolean isFish = truths.length > 1
                && links.length > 0
                && IntStream.concat(Arrays.stream(truths), Arrays.stream(links))
                        .allMatch(set -> !Truth.isCell(set) && Truth.digit(set) == Truth.digit(truths[0]));
        return isFish ? Optional.of(new CoverPattern("fish", truths, links)) : Optional.empty();
    }

    /** Returns, for each link, the pattern's candidates in it. In a locked pattern one of each is true. */
    List<int[]> parts(Position position) {
        int[] members = Nodes.uncovered(Proof.cases(truths), position);
        List<int[]> parts = new ArrayList<>();
        for (int link : links) {
            parts.add(Nodes.where(Nodes.uncovered(Proof.empty(link), position), each -> Nodes.contains(members, each)));
        }
        return parts;
    }

    /** Returns the cells of a set, and none of a fish. */
    int[] cells() {
        return kind.equals("fish")
                ? Nodes.NONE
                : Arrays.stream(kind.equals("naked") ? truths : links)
                        .map(Truth::cell)
                        .sorted()
                        .toArray();
    }

    /** Returns the house of a hidden set, or the base of a fish. */
    int[] houses() {
        return kind.equals("naked") ? Nodes.NONE : housesOf(truths);
    }

    /** Returns those of the victims that lie in none of the links. */
    int[] beyond(int[] victims, Position position) {
        int[] linked = Nodes.uncovered(Proof.cases(links), position);
        return Nodes.where(victims, victim -> !Nodes.contains(linked, victim));
    }

    /** Says that the pattern stands after these causes, if there are any, which parts reach beyond it, and what it removes. */
    String sentence(String causes, List<int[]> reaching, int[] victims, Words words) {
        String after = causes.isEmpty() ? "" : " " + words.say("pattern.after", causes);
        String removed = words.cannotBe(victims);
        String parts = reaching.stream().map(words::oneIsTrue).collect(Collectors.joining("; "));
        String ending =
                reaching.isEmpty() ? words.say("pattern.so", removed) : words.say("pattern.reach", parts, removed);
        return say("pattern." + kind, after, ending, words);
    }

    /** Names the pattern as the cause of a later move. */
    String asCause(Words words) {
        return say("pattern.cause." + kind, "", "", words);
    }

    /** Fills a text with two arguments, then the pattern's name, digits, cells or base, and house or cover. */
    String say(String key, String first, String second, Words words) {
        int[] inHouses = kind.equals("naked") ? links : truths;
        int digits =
                Arrays.stream(inHouses).map(set -> Digits.of(Truth.digit(set))).reduce(0, (some, more) -> some | more);
        boolean isFish = kind.equals("fish");
        return words.say(
                key,
                first,
                second,
                words.say("pattern.name." + kind + "." + Math.min(truths.length, LARGEST_NAMED)),
                words.digits(digits, Words.AND),
                isFish ? words.houses(housesOf(truths), Words.AND) : words.cells(cells(), Words.AND),
                words.houses(housesOf(isFish ? links : inHouses), Words.AND));
    }

    private static int[] housesOf(int[] sets) {
        return Arrays.stream(sets).map(Truth::house).distinct().sorted().toArray();
    }

    private static boolean areCells(int[] sets) {
        return Arrays.stream(sets).allMatch(Truth::isCell);
    }

    private static boolean inOneHouse(int[] sets) {
        return Arrays.stream(sets).noneMatch(Truth::isCell) && housesOf(sets).length == 1;
    }
}
