package org.whydoku.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.whydoku.engine.io.Entries;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.ReadOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The INPUT argument and the options for reading it, as a mixin. */
public final class InputOptions {
    private static final int LONGEST_FILE_NAME = 255;

    @Parameters(index = "0", paramLabel = "INPUT", description = "A file, - for standard input, or the puzzle itself.")
    private String input = "";

    @Option(names = "--from", paramLabel = "FORMAT", description = "The format of the input (default: detected).")
    private @Nullable String from;

    @Mixin
    private final GeometryOptions geometry = new GeometryOptions();

    @Option(
            names = "--read-option",
            paramLabel = "NAME=VALUE",
            description = "A setting of the input's format, such as alphabet=0123456789ABCDEF.")
    private Map<String, String> settings = new LinkedHashMap<>();

    public InputSource source() {
        return new InputSource(input);
    }

    String gridOptions() {
        return geometry.text();
    }

    /** Sets a read option, unless the user has. */
    void assume(String name, String value) {
        settings.putIfAbsent(name, value);
    }

    /** Starts reading the stream of the {@link #source}. */
    public Entries read(Context context, InputStream in) throws IOException {
        PuzzleReader reader = new PuzzleReader(context.catalogue());
        try {
            ReadOptions options = new ReadOptions(from, geometry.boxes(), geometry.rules(), settings);
            if (source().isLiteral()
                    && looksLikeFileName()
                    && reader.open(input, options).next() instanceof Entry.Refused) {
                throw new IOException("cannot read " + input + ": there is no such file, and it is not a puzzle");
            }
            return reader.open(in, options);
        } catch (IllegalArgumentException e) {
            throw new UsageException(Failures.describe(e));
        }
    }

    private boolean looksLikeFileName() {
        return input.length() <= LONGEST_FILE_NAME
                && !input.contains("://")
                && !input.contains("~R")
                && !input.contains("{")
                && !input.contains("\n")
                && Pattern.compile("[a-z]{3}|^[a-z]+$").matcher(input).find();
    }
}
