package org.whydoku.plugins.formats.links;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.drawn.Groups;
import org.whydoku.plugins.formats.drawn.Setting;
import org.whydoku.plugins.formats.setters.KillerStrings;

/** {@code SumoCueV1} strings, with an entry for each cell: {@code =4J0} in a jigsaw, {@code =17} or {@code +3} in a killer. */
final class SumoCue {
    private static final String PREFIX = "SumoCueV1";
    private static final int ENTRY_LENGTH = 4;

    private static final Pattern ENTRY = Pattern.compile("([=+])([0-9]{1,2})(?:J([0-9]))?");

    private SumoCue() {}

    static Puzzle read(Link link, Input input) throws IOException {
        String text = link.text();
        boolean diagonal = text.startsWith("D", PREFIX.length());
        String start = text.substring(PREFIX.length() + (diagonal ? 1 : 0));
        boolean killer = start.indexOf('+') >= 0;
        String entries = link.unwrapped(start, "=+J0123456789", killer ? start.length() : 81 * ENTRY_LENGTH);
        Matcher entry = ENTRY.matcher(entries);
        int[] numbers = new int[81];
        int[] cages = new int[81];
        int[] regions = new int[81];
        for (int cell = 0; cell < 81; cell++) {
            boolean joins = entry.lookingAt() && entry.group(1).equals("+");
            if (!entry.lookingAt()
                    || (entry.group(3) == null) == entries.contains("J")
                    || (joins && Texts.number(entry.group(2)) >= cell)) {
                throw new InvalidPuzzleException("the entry for "
                        + Geometry.classic().cellName(cell) + " is missing, or not written as in =4J0, =17 or +3");
            }
            numbers[cell] = Texts.number(entry.group(2));
            cages[cell] = joins ? cages[numbers[cell]] : cell;
            regions[cell] = entry.group(3) == null ? Layouts.usualBlock(cell, 9) : Texts.number(entry.group(3));
            entry.region(entry.end(), entries.length());
        }
        if (entry.regionStart() < entries.length()) {
            throw new InvalidPuzzleException("the SumoCue string has more than 81 entries");
        }
        Setting setting = new Setting(9, input);
        setting.setBlocks(regions);
        if (diagonal) {
            setting.addRule(Rules.DIAGONAL);
        }
        List<List<Integer>> all = Groups.ofBlocks(cages);
        Predicate<List<Integer>> isGiven = cage -> !killer && numbers[cage.get(0)] <= 9;
        setting.enter(builder ->
                all.stream().filter(isGiven).forEach(cage -> builder.given(cage.get(0), numbers[cage.get(0)])));
        return KillerStrings.withCages(
                setting, all.stream().filter(isGiven.negate()).toList(), cell -> numbers[cell]);
    }

    static String text(Position position, Output output) {
        int[] blocks = Layouts.blocks(position.geometry(), output);
        StringBuilder text = new StringBuilder(PREFIX);
        text.append(position.geometry().rules().contains(Rules.DIAGONAL) ? "D" : "");
        for (int cell = 0; cell < 81; cell++) {
            text.append('=').append(position.value(cell)).append('J').append(blocks[cell]);
        }
        return text.toString();
    }
}
