package org.whydoku.plugins.text;

import static org.whydoku.toolkit.export.Captions.printable;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Picture;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.toolkit.export.Labels;

/** A step's picture as a pencil-mark grid, marked as on forums: {@code *18} is in the pattern, {@code 57-1} loses 1. */
final class MarkedGrid {
    private static final String SIGNS = "*#@^%&";
    private static final String CHAIN = "chain";

    private final Position position;
    private final Picture picture;
    private final Labels labels;
    private final boolean coloured;
    private final Map<Integer, String> cellTones = new HashMap<>();
    private final Map<String, Character> signs = new LinkedHashMap<>();
    private final List<String> lettered;
    private final BitSet removed = new BitSet();
    private final BitSet placed = new BitSet();

    MarkedGrid(ReportStep step, Labels labels, boolean coloured) {
        position = step.before();
        picture = step.picture();
        this.labels = labels;
        this.coloured = coloured;
        lettered = letteredTones(picture);
        for (Map.Entry<Integer, String> candidate : picture.candidates().entrySet()) {
            if (!lettered.contains(candidate.getValue())) {
                cellTones.putIfAbsent(Candidate.cell(candidate.getKey()), signedTone(candidate.getValue()));
            }
        }
        for (Map.Entry<Integer, String> cell : picture.cells().entrySet()) {
            cellTones.put(cell.getKey(), signedTone(cell.getValue()));
        }
        List<String> tones = new ArrayList<>(picture.legend().keySet());
        tones.addAll(cellTones.values());
        for (String tone : tones) {
            if (cellTones.containsValue(signedTone(tone))) {
                signs.putIfAbsent(signedTone(tone), SIGNS.charAt(signs.size() % SIGNS.length()));
            }
        }
        for (int candidate : picture.eliminations()) {
            removed.set(candidate);
        }
        for (int candidate : picture.placements()) {
            placed.set(candidate);
        }
    }

    /** Returns the grid, and under it a line that says what the marks mean. */
    String draw() {
        String[] cells = new String[position.geometry().cellCount()];
        for (int cell = 0; cell < cells.length; cell++) {
            String tone = cellTones.get(cell);
            cells[cell] = (tone == null ? " " : sign(tone)) + content(cell);
        }
        return Grids.draw(position.geometry(), cells) + legend() + "\n";
    }

    /**
     * Returns the roles whose candidates each get a letter, as in {@code 1a8b}. That is so where one sign for a cell would
     * not say which of its candidates has which role, as in a Medusa.
     */
    private static List<String> letteredTones(Picture picture) {
        Map<Integer, String> roleByCell = new HashMap<>();
        Set<String> roles = new TreeSet<>();
        Map<String, Integer> digitsByRole = new HashMap<>();
        boolean unclear = false;
        for (Map.Entry<Integer, String> entry : picture.candidates().entrySet()) {
            String role = entry.getValue();
            int cell = Candidate.cell(entry.getKey());
            if (role.startsWith("role") && !role.equals(picture.cells().get(cell))) {
                roles.add(role);
                unclear |= !role.equals(roleByCell.computeIfAbsent(cell, unused -> role));
                digitsByRole.merge(role, Digits.of(Candidate.digit(entry.getKey())), (some, more) -> some | more);
            }
        }
        unclear |= roles.size() > 1 && digitsByRole.values().stream().anyMatch(digits -> Digits.count(digits) > 1);
        return unclear ? List.copyOf(roles) : List.of();
    }

    /** A role that is called by a letter, as "colour A" is, keeps it. The others count back from z. */
    private String letter(@Nullable String tone) {
        if (tone == null || !lettered.contains(tone)) {
            return "";
        }
        String label = picture.legend().getOrDefault(tone, "");
        return label.matches("\\S+ [A-F]")
                ? label.substring(label.length() - 1).toLowerCase(Locale.ROOT)
                : String.valueOf((char) ('z' - lettered.indexOf(tone)));
    }

    /** A cell often holds both a true and a false candidate of a chain, so the two share one sign. */
    private static String signedTone(String tone) {
        return tone.equals("on") || tone.equals("off") ? CHAIN : tone;
    }

    private String content(int cell) {
        if (position.candidates(cell) == 0 || position.value(cell) != 0) {
            return paint(Ansi.DIM, Grids.content(position, cell));
        }
        StringBuilder kept = new StringBuilder();
        StringBuilder gone = new StringBuilder();
        for (int digit : Digits.toArray(position.candidates(cell))) {
            int candidate = Candidate.of(cell, digit);
            String symbol = String.valueOf(Digits.symbol(digit));
            String tone = picture.candidates().get(candidate);
            if (removed.get(candidate)) {
                gone.append(symbol).append(letter(tone));
            } else if (placed.get(candidate)) {
                kept.append(paint(Ansi.PLACED, "(" + symbol + letter(tone) + ")"));
            } else if (tone != null) {
                kept.append(paint(Ansi.ofTone(tone), symbol + letter(tone)));
            } else if (picture.shows(candidate)) {
                kept.append(symbol);
            }
        }
        if (kept.isEmpty() && gone.isEmpty()) {
            return picture.hatches().stream().anyMatch(hatch -> hatch.cells().contains(cell)) ? "x" : ".";
        }
        return gone.length() == 0 ? kept.toString() : kept + "-" + paint(Ansi.REMOVED, gone.toString());
    }

    private String legend() {
        List<String> entries = new ArrayList<>();
        for (String tone : signs.keySet()) {
            String label = tone.equals(CHAIN)
                    ? labels.say("mark.chain")
                    : picture.legend().get(tone);
            String line = printable(label == null ? labels.say("mark.pattern") : label);
            entries.add(sign(tone) + " " + line.replace('\n', ' '));
        }
        for (String tone : lettered) {
            String label = picture.legend().getOrDefault(tone, labels.say("mark.pattern"));
            entries.add(paint(Ansi.ofTone(tone), letter(tone)) + " "
                    + printable(label).replace('\n', ' '));
        }
        if (!picture.hatches().isEmpty()) {
            entries.add("x " + labels.say("mark.crossed"));
        }
        if (!removed.isEmpty()) {
            entries.add("- " + labels.say("mark.removed"));
        }
        if (!placed.isEmpty()) {
            entries.add("() " + labels.say("mark.placed"));
        }
        return String.join("   ", entries);
    }

    private String sign(String tone) {
        return paint(Ansi.ofTone(tone), String.valueOf(signs.get(tone)));
    }

    private String paint(String style, String text) {
        return coloured ? Ansi.paint(style, text) : text;
    }
}
