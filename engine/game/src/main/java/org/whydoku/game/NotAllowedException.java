package org.whydoku.game;

/** What a player asked for, and the game does not allow. Whoever shows it has the words for its code. */
public final class NotAllowedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String code;
    private final String[] values;

    NotAllowedException(String code, String... values) {
        super(code, null, false, false);
        this.code = code;
        this.values = values.clone();
    }

    /** Returns a stable name for the reason, such as {@code move.given}. */
    public String code() {
        return code;
    }

    /** Returns what the reason names, such as a cell and a digit. */
    public String[] values() {
        return values.clone();
    }
}
