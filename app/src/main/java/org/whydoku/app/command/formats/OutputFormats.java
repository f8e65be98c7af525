package org.whydoku.app.command.formats;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.catalogue.Offer;

/** Chooses the format for {@code -o FILE} where {@code --to} names none. */
public final class OutputFormats {
    /** Scripts write lines into files with these endings. */
    private static final List<String> MAY_HOLD_LINES = List.of("csv", "sdm", "json");

    private static final String SHARED_BY_MANY = "txt";

    private OutputFormats() {}

    /** Returns the id of the format that the file's ending asks for, or else the usual one. */
    public static String forFile(@Nullable Path file, String usual, Context context) {
        String ending = endingOf(file);
        PuzzleFormat format = withEnding(ending, context);
        if (format == null || format.id().equals(usual)) {
            return usual;
        }
        if (!format.writes()) {
            context.warn("." + ending + " files are not written, so " + file + " is in the format '" + usual
                    + "'; --to names another");
            return usual;
        }
        if (MAY_HOLD_LINES.contains(ending)) {
            context.warn(file + " is in the format '" + usual + "'; add --to " + format.id() + " for that format");
            return usual;
        }
        return format.id();
    }

    /** Does the same for {@code convert}, whose user has some format in mind also where the ending names none. */
    static String forConversion(@Nullable Path file, String usual, Context context) {
        if (file != null && withEnding(endingOf(file), context) == null) {
            context.warn(file + " is in the format '" + usual + "'; --to names another, such as --to grid");
        }
        return forFile(file, usual, context);
    }

    public static void refuseBinaryOnTerminal(PuzzleFormat format, ResultStream out) {
        if (out.wouldGarble(format.mediaType())) {
            throw new UsageException("the format '" + format.id() + "' is not text; name a file with -o");
        }
    }

    private static String endingOf(@Nullable Path file) {
        String name = file == null ? "" : String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : SHARED_BY_MANY;
    }

    /** Among formats with one ending, one that writes comes first, and then the one that is named as the ending. */
    private static @Nullable PuzzleFormat withEnding(String ending, Context context) {
        if (ending.equals(SHARED_BY_MANY)) {
            return null;
        }
        return context.catalogue().offers(PuzzleFormat.class).stream()
                .map(Offer::instance)
                .filter(format -> format.fileExtension().equalsIgnoreCase(ending))
                .min(Comparator.comparing((PuzzleFormat format) -> !format.writes())
                        .thenComparing(format -> !format.id().equals(ending)))
                .orElse(null);
    }
}
