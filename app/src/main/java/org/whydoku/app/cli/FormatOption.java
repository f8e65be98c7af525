package org.whydoku.app.cli;

import picocli.CommandLine.Option;

/** The option {@code --format text|json}, as a mixin. */
public final class FormatOption {
    enum Format {
        TEXT,
        JSON
    }

    @Option(names = "--format", paramLabel = "text|json", description = "How to write the results (default: text).")
    private Format format = Format.TEXT;

    public boolean isJson() {
        return format == Format.JSON;
    }
}
