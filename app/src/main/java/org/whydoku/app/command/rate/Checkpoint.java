package org.whydoku.app.command.rate;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.whydoku.home.AtomicFiles;
import org.whydoku.home.FileErrors;

/**
 * How far a run has got. It is saved beside the partial file, whose lines do not tell which options were given, which
 * puzzles a filter has dropped since the last of them, or what the summary has counted.
 */
final class Checkpoint {
    private static final String VERSION = "1";
    private static final String BIN = "bin.";
    private static final String USE = "use.";

    /** The options that decide what is written and counted. */
    final String options;

    /** The options that change the grid; null if the file is of release 1, which did not keep them. */
    final @Nullable String grid;

    final Summary summary = new Summary();
    /** How many records of the input are done, whether they were written, dropped or failed. */
    long entries;

    long failures;
    /** How many lines have been written for them, leaving out a header. */
    long lines;
    /** The puzzle of the last of those records. */
    String lastPuzzle = "";

    Checkpoint(String options, @Nullable String grid) {
        this.options = options;
        this.grid = grid;
    }

    static Path beside(Path draft) {
        return draft.resolveSibling(draft.getFileName() + ".state");
    }

    static Checkpoint read(Path file) throws IOException {
        Properties saved = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            saved.load(in);
            if (!VERSION.equals(saved.getProperty("version"))) {
                throw new IOException("it is damaged or from a later version; delete it to go by the lines alone");
            }
            return of(saved);
        } catch (IllegalArgumentException e) {
            throw new IOException("cannot read " + file + ": it is damaged; delete it to go by the lines alone", e);
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    void write(Path file) throws IOException {
        Properties saved = new Properties();
        saved.setProperty("version", VERSION);
        saved.setProperty("options", options);
        if (grid != null) {
            saved.setProperty("grid", grid);
        }
        saved.setProperty("entries", Long.toString(entries));
        saved.setProperty("failures", Long.toString(failures));
        saved.setProperty("lines", Long.toString(lines));
        saved.setProperty("last", lastPuzzle);
        summary.bins.forEach((bin, puzzles) -> saved.setProperty(BIN + bin, puzzles.toString()));
        summary.uses.forEach((technique, use) -> saved.setProperty(USE + technique, use.puzzles() + " " + use.steps()));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        saved.store(bytes, "For whydoku rate --resume");
        try {
            AtomicFiles.write(file, bytes.toByteArray());
        } catch (IOException e) {
            throw FileErrors.cannot("write", file, e);
        }
    }

    private static Checkpoint of(Properties saved) {
        Checkpoint checkpoint = new Checkpoint(saved.getProperty("options", ""), saved.getProperty("grid"));
        checkpoint.entries = Long.parseLong(saved.getProperty("entries", ""));
        checkpoint.failures = Long.parseLong(saved.getProperty("failures", ""));
        checkpoint.lines = Long.parseLong(saved.getProperty("lines", ""));
        checkpoint.lastPuzzle = saved.getProperty("last", "");
        for (String key : saved.stringPropertyNames()) {
            String value = saved.getProperty(key, "");
            if (key.startsWith(BIN)) {
                checkpoint.summary.bins.put(Long.parseLong(key.substring(BIN.length())), Long.parseLong(value));
            } else if (key.startsWith(USE)) {
                int space = Math.max(0, value.indexOf(' '));
                long puzzles = Long.parseLong(value.substring(0, space));
                long steps = Long.parseLong(value.substring(space + 1));
                checkpoint.summary.uses.put(key.substring(USE.length()), new Summary.Use(puzzles, steps));
            }
        }
        return checkpoint;
    }
}
