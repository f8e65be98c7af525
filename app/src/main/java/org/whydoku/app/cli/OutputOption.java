package org.whydoku.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code -o FILE}, as a mixin. */
public final class OutputOption {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to a file, which is FILE.partial until it is whole.")
    private @Nullable Path file;

    public ResultStream open(Context context) throws IOException {
        return ResultStream.open(context.terminal(), file);
    }

    /** Returns the file, or null if there is none. */
    public @Nullable Path file() {
        return file;
    }
}
