package org.whydoku.plugins.formats.links;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.whydoku.api.grid.InvalidPuzzleException;

/** The Base64 flavour of lz-string: a dictionary compression of UTF-16 code units, six bits to a character. */
final class LzString {
    static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static final int LONGEST_TEXT = 4 << 20;

    private static final int NARROW_UNIT = 0;
    private static final int WIDE_UNIT = 1;
    private static final int END = 2;
    private static final int FIRST_PHRASE = 3;

    /** A text, and how many characters it took. */
    record Expanded(String text, int used) {}

    private LzString() {}

    /**
     * Decompresses up to the end code, whatever follows it.
     *
     * @throws InvalidPuzzleException if the payload is cut off or damaged, or the text is too long
     */
    static Expanded expand(String payload) {
        BitReader bits = new BitReader(payload);
        StringBuilder text = new StringBuilder();
        // Every phrase is a stretch of the text so far: its start and its end.
        int[] table = new int[64];
        int next = FIRST_PHRASE;
        int previous = -1;
        for (int code = bits.read(width(next)); code != END; code = bits.read(width(next))) {
            int start = text.length();
            if (2 * next + 4 > table.length) {
                table = Arrays.copyOf(table, 2 * table.length);
            }
            if (code == NARROW_UNIT || code == WIDE_UNIT) {
                text.append((char) bits.read(code == NARROW_UNIT ? 8 : 16));
                table[2 * next] = start;
                table[2 * next++ + 1] = start + 1;
            } else if (code < next) {
                text.append(text, table[2 * code], table[2 * code + 1]);
            } else if (code == next && previous >= 0) {
                text.append(text, previous, start).append(text.charAt(previous));
            } else {
                throw new InvalidPuzzleException("the link's data is damaged near its character " + bits.used());
            }
            if (text.length() > LONGEST_TEXT) {
                throw new InvalidPuzzleException(
                        "the link's data unpacks to more than the limit of " + (LONGEST_TEXT >> 20) + " MB");
            }
            if (previous >= 0) {
                table[2 * next] = previous;
                table[2 * next++ + 1] = start + 1;
            }
            previous = start;
        }
        return new Expanded(text.toString(), bits.used());
    }

    static String compress(String text) {
        BitWriter bits = new BitWriter();
        Map<String, Integer> table = new HashMap<>();
        String previous = "";
        for (int at = 0; at < text.length(); at += previous.length()) {
            int width = width(FIRST_PHRASE + table.size());
            char unit = text.charAt(at);
            boolean isNew = table.putIfAbsent(String.valueOf(unit), FIRST_PHRASE + table.size()) == null;
            if (!previous.isEmpty()) {
                table.put(previous + unit, FIRST_PHRASE + table.size());
            }
            int end = at + 1;
            while (!isNew && end < text.length() && table.containsKey(text.substring(at, end + 1))) {
                end++;
            }
            previous = text.substring(at, end);
            if (isNew) {
                bits.write(unit < 256 ? NARROW_UNIT : WIDE_UNIT, width);
                bits.write(unit, unit < 256 ? 8 : 16);
            } else {
                bits.write(Objects.requireNonNull(table.get(previous)), width);
            }
        }
        bits.write(END, width(FIRST_PHRASE + table.size()));
        return bits.finish();
    }

    private static int width(int nextPhrase) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(nextPhrase);
    }

    /** A character gives its highest bit first, and a number takes its lowest first. */
    private static final class BitReader {
        private final String payload;
        private int position;
        private int current;

        BitReader(String payload) {
            this.payload = payload;
        }

        int read(int count) {
            int number = 0;
            for (int bit = 0; bit < count; bit++, position++) {
                if (position % 6 == 0) {
                    current = position / 6 < payload.length() ? ALPHABET.indexOf(payload.charAt(position / 6)) : -1;
                }
                if (current < 0) {
                    throw new InvalidPuzzleException(
                            "the link is cut off: its data ends after " + used() + " characters; copy all of it");
                }
                number |= ((current >> (5 - position % 6)) & 1) << bit;
            }
            return number;
        }

        int used() {
            return (position + 5) / 6;
        }
    }

    private static final class BitWriter {
        private final StringBuilder payload = new StringBuilder();
        private int pending;
        private int pendingBits;

        void write(int number, int count) {
            for (int bit = 0; bit < count; bit++) {
                pending = (pending << 1) | ((number >> bit) & 1);
                if (++pendingBits == 6) {
                    payload.append(ALPHABET.charAt(pending));
                    pending = 0;
                    pendingBits = 0;
                }
            }
        }

        String finish() {
            write(0, 6 - pendingBits);
            return payload + "=".repeat(-payload.length() & 3);
        }
    }
}
