package org.whydoku.app.web.view;

import java.util.Locale;

/** A request that is turned down. Its message is looked up in the client's language. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;
    private final String code;
    private final String[] values;

    /** Takes an HTTP status, a key of the server's {@link Words}, and what that text names. */
    public Refusal(int status, String code, String... values) {
        super(code, null, false, false);
        this.status = status;
        this.code = code;
        this.values = values.clone();
    }

    public int status() {
        return status;
    }

    public String code() {
        return code;
    }

    public String message(Locale locale) {
        return Words.get(locale, code, values);
    }
}
