package org.whydoku.checker;

/** Ends a check from any depth of a proof. */
final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Verdict.Kind kind;
    private final String reason;

    private Rejection(Verdict.Kind kind, String reason) {
        super(reason, null, false, false);
        this.kind = kind;
        this.reason = reason;
    }

    static Rejection invalid(String reason) {
        return new Rejection(Verdict.Kind.INVALID, reason);
    }

    static Rejection overBudget(String reason) {
        return new Rejection(Verdict.Kind.OVER_BUDGET, reason);
    }

    Verdict verdict() {
        return new Verdict(kind, reason);
    }
}
