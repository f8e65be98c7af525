package org.whydoku.api.grid;

/** Sets of digits held in an {@code int}: bit {@code d - 1} stands for digit {@code d}. */
public final class Digits {
    private static final String SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

    private Digits() {}

    /** Returns the set that holds only this digit. */
    public static int of(int digit) {
        return 1 << (digit - 1);
    }

    /** Returns the set of the digits from 1 to {@code size}. */
    public static int all(int size) {
        return (1 << size) - 1;
    }

    /** Returns whether the set holds the digit. */
    public static boolean has(int digits, int digit) {
        return (digits & of(digit)) != 0;
    }

    /** Returns how many digits the set holds. */
    public static int count(int digits) {
        return Integer.bitCount(digits);
    }

    /** Returns the lowest digit of a set that is not empty. */
    public static int first(int digits) {
        return Integer.numberOfTrailingZeros(digits) + 1;
    }

    /** Returns the digits of the set, rising. */
    public static int[] toArray(int digits) {
        int[] found = new int[count(digits)];
        int next = 0;
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            found[next++] = first(rest);
        }
        return found;
    }

    /** Returns how a digit is written: {@code 1} to {@code 9}, then {@code A} to {@code P}; a dot for 0. */
    public static char symbol(int digit) {
        return digit == 0 ? '.' : SYMBOLS.charAt(digit - 1);
    }

    /** Returns the digit that {@link #symbol} writes as this character, or 0 if there is none. */
    public static int fromSymbol(char symbol) {
        if (symbol >= '1' && symbol <= '9') {
            return symbol - '0';
        }
        return symbol >= 'A' && symbol <= 'P' ? symbol - 'A' + 10 : 0;
    }

    /** Returns the symbols of the set, run together and rising. */
    public static String text(int digits) {
        StringBuilder text = new StringBuilder();
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            text.append(symbol(first(rest)));
        }
        return text.toString();
    }
}
