package org.whydoku.checker;

/**
 * The checker's answer.
 *
 * @param reason why the step is not accepted; empty if it is
 */
public record Verdict(Kind kind, String reason) {
    public static final Verdict VALID = new Verdict(Kind.VALID, "");

    /** A proof that is over budget may be true, but is not accepted. */
    public enum Kind {
        VALID,
        INVALID,
        OVER_BUDGET
    }

    static Verdict invalid(String reason) {
        return new Verdict(Kind.INVALID, reason);
    }

    public boolean isValid() {
        return kind == Kind.VALID;
    }
}
