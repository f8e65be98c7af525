package org.whydoku.engine.judge;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.text.Messages;

/** A claim's text, read from left to right: its signs, digits and cells. */
final class ClaimText {
    private static final int QUOTED = 12;
    private static final Pattern CELLS = Pattern.compile("[rb][0-9]", Pattern.CASE_INSENSITIVE);
    private static final Pattern HOUSES = Pattern.compile("[rcb][0-9]", Pattern.CASE_INSENSITIVE);
    private static final Pattern NUMBERS = Pattern.compile("[0-9]+");
    private static final Pattern LONG_NUMBERS = Pattern.compile("[0-9]{1,4}+(?:,[0-9]{1,4}+)*+");

    private final String text;
    private final Geometry geometry;
    private final Messages messages;
    private int at;

    ClaimText(String written, Geometry geometry, Messages messages) {
        // Forums and word processors change these. Each stays one character, so that places in errors are right.
        text = written.replaceAll("[\\u2010-\\u2015\\u2212]", "-").replaceAll("[\\u00a0\\u202f\\u200b\\ufeff\\s]", " ");
        this.geometry = geometry;
        this.messages = messages;
    }

    int place() {
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        return at;
    }

    void rewind(int place) {
        at = place;
    }

    boolean isAtEnd() {
        return place() == text.length();
    }

    boolean comesNext(Pattern pattern) {
        return pattern.matcher(text).region(place(), text.length()).lookingAt();
    }

    /** Passes over the pattern if it comes next, and returns whether it did. */
    boolean take(Pattern pattern) {
        Matcher found = pattern.matcher(text).region(place(), text.length());
        boolean next = found.lookingAt();
        at = next ? found.end() : at;
        return next;
    }

    boolean take(char sign) {
        boolean next = !isAtEnd() && text.charAt(at) == sign;
        at += next ? 1 : 0;
        return next;
    }

    boolean hasCellsNext() {
        return comesNext(CELLS);
    }

    boolean hasDigitNext() {
        if (isAtEnd()) {
            return false;
        }
        char symbol = text.charAt(at);
        return symbol == '0' || (Digits.fromSymbol(symbol) > 0 && (symbol <= '9' || geometry.size() > 9));
    }

    /** Reads one or more digits that are run together. */
    IntList digits() {
        if (!hasDigitNext()) {
            throw unreadable("digit");
        }
        IntArrayList digits = new IntArrayList();
        do {
            int digit = Digits.fromSymbol(text.charAt(at));
            if (digit < 1 || digit > geometry.size()) {
                throw unreadable("digit-range", Digits.symbol(geometry.size()));
            }
            digits.add(digit);
            at++;
        } while (at < text.length() && text.charAt(at) != ' ' && hasDigitNext());
        return digits;
    }

    /** Reads the digits of a fact, which past size 9 may also be one number such as 12. */
    IntList digitsOrNumber() {
        Matcher number = NUMBERS.matcher(text).region(place(), text.length());
        if (geometry.size() > 9 && number.lookingAt() && number.group().length() == 2) {
            int digit = Integer.parseInt(number.group());
            if (digit >= 10 && digit <= geometry.size()) {
                at = number.end();
                return IntArrayList.newListWith(digit);
            }
        }
        return digits();
    }

    /** Reads cells as in {@code r4c2}, {@code r12c789} or {@code b4p138}. */
    IntList cells() {
        if (!hasCellsNext()) {
            throw unreadable("cell");
        }
        boolean inBlock = Character.toLowerCase(text.charAt(at)) == 'b';
        if (inBlock && geometry.block(0) < 0) {
            throw unreadable("no-boxes");
        }
        at++;
        IntList outer = numbers();
        if (at == text.length() || Character.toLowerCase(text.charAt(at)) != (inBlock ? 'p' : 'c')) {
            throw unreadable("cell");
        }
        at++;
        IntList inner = numbers();
        IntArrayList cells = new IntArrayList();
        // The blocks are the houses after the rows and the columns.
        int firstHouse = inBlock ? 2 * geometry.size() : 0;
        outer.each(house -> inner.each(index -> cells.add(geometry.cellAt(firstHouse + house - 1, index - 1))));
        return cells;
    }

    /** Reads houses as in {@code r49} or {@code c1b6}. */
    IntList houses() {
        IntArrayList houses = new IntArrayList();
        do {
            if (!comesNext(HOUSES)) {
                throw unreadable("houses");
            }
            int kind = "rcb".indexOf(Character.toLowerCase(text.charAt(at)));
            if (kind == 2 && geometry.block(0) < 0) {
                throw unreadable("no-boxes");
            }
            at++;
            numbers().each(number -> houses.add(kind * geometry.size() + number - 1));
        } while (comesNext(HOUSES));
        return houses;
    }

    Geometry geometry() {
        return geometry;
    }

    /** Says what is wrong here. */
    UnreadableClaimException unreadable(String key, Object... arguments) {
        String problem = messages.say("unreadable." + key, arguments);
        String rest = text.substring(at, Math.min(text.length(), at + QUOTED)).strip();
        return new UnreadableClaimException(
                rest.isEmpty()
                        ? messages.say("unreadable.end", problem)
                        : messages.say("unreadable", Integer.toString(at + 1), rest, problem),
                at);
    }

    /** Reads rows, columns or places: run together, or past size 9 parted by commas. */
    private IntList numbers() {
        boolean large = geometry.size() > 9;
        Matcher found = (large ? LONG_NUMBERS : NUMBERS).matcher(text).region(at, text.length());
        if (!found.lookingAt()) {
            throw unreadable("cell");
        }
        IntList numbers = IntArrayList.newListWith(Pattern.compile(large ? "," : "")
                .splitAsStream(found.group())
                .mapToInt(Integer::parseInt)
                .toArray());
        if (numbers.min() < 1 || numbers.max() > geometry.size()) {
            throw unreadable("off-grid", geometry.size());
        }
        at = found.end();
        return numbers;
    }
}
