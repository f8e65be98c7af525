package org.whydoku.app.command.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.ResultStream;

/** One file for each puzzle, where the name of {@code -o} holds {@value #NUMBER}. */
public final class FileSeries {
    private static final String NUMBER = "{n}";

    /** Writes one whole document. */
    public interface Document {
        void write(ResultStream out, Consumer<String> warnings) throws IOException;
    }

    private final Path pattern;
    private final Context context;
    private final Set<String> told = new HashSet<>();
    private long number;

    private FileSeries(Path pattern, Context context) {
        this.pattern = pattern;
        this.context = context;
    }

    /** Returns the series that a file's name asks for, or null if it names one file. */
    public static @Nullable FileSeries of(@Nullable Path file, Context context) {
        return file != null && String.valueOf(file.getFileName()).contains(NUMBER)
                ? new FileSeries(file, context)
                : null;
    }

    public void add(Document document) throws IOException {
        number++;
        String name = String.valueOf(pattern.getFileName()).replace(NUMBER, String.format(Locale.ROOT, "%03d", number));
        try (ResultStream out = ResultStream.open(context.terminal(), pattern.resolveSibling(name))) {
            document.write(out, warning -> {
                if (told.add(warning)) {
                    context.warn(warning);
                }
            });
            out.commit();
        }
    }

    /** Leaves out a number, so that each file keeps that of its puzzle in the input. */
    void skip() {
        number++;
    }
}
