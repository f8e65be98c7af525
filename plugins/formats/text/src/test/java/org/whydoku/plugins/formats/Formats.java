package org.whydoku.plugins.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.PuzzleWriter;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.plugins.constraints.Cage;
import org.whydoku.plugins.formats.lists.LineFormat;

/** Reads and writes through the host's reader and writer, with every format that the plugin's index lists. */
public final class Formats {
    static final Catalogue CATALOGUE = load();
    static final PuzzleReader READER = new PuzzleReader(CATALOGUE);

    record Written(String text, List<String> warnings) {}

    private Formats() {}

    static List<Entry> read(byte[] bytes, ReadOptions options) {
        List<Entry> entries = new ArrayList<>();
        READER.open(new ByteArrayInputStream(bytes), options).forEachRemaining(entries::add);
        return entries;
    }

    static List<Entry> read(String text, ReadOptions options) {
        return read(text.getBytes(StandardCharsets.UTF_8), options);
    }

    static List<Entry> read(String text) {
        return read(text, ReadOptions.DETECT);
    }

    static ReadOptions setting(String name, String value) {
        return new ReadOptions(null, null, List.of(), Map.of(name, value));
    }

    /** Returns the one puzzle of a text that must hold nothing else. */
    public static Entry.Found only(String text) {
        return only(text, ReadOptions.DETECT);
    }

    static Entry.Found only(String text, ReadOptions options) {
        List<Entry> entries = read(text, options);
        assertThat(entries).as(text).singleElement().as("%s%n%s", text, entries).isInstanceOf(Entry.Found.class);
        return (Entry.Found) entries.get(0);
    }

    /** Returns the line and the message of a text that must give one refusal and nothing else. */
    public static String refusal(String text) {
        assertThat(read(text)).as(text).singleElement().isInstanceOf(Entry.Refused.class);
        return puzzles(text).get(0);
    }

    /** Returns the digits of each puzzle, and the line and the message of each refusal. */
    public static List<String> puzzles(String text) {
        return summary(read(text));
    }

    static List<String> summary(List<Entry> entries) {
        return entries.stream()
                .map(entry -> entry instanceof Entry.Refused refused
                        ? refused.line() + ": " + refused.message()
                        : ((Entry.Found) entry).puzzle().position().valuesText())
                .toList();
    }

    /** Writes in a format, whose id may be followed by a style, as in "grid:tabs". */
    static Written write(String format, Puzzle... puzzles) {
        String[] parts = format.split(":", -1);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> warnings = new ArrayList<>();
        try {
            PuzzleWriter writer = new PuzzleWriter(
                    PuzzleWriter.format(CATALOGUE, parts[0]),
                    parts.length == 1 ? Map.of() : Map.of("style", parts[1]),
                    out,
                    warnings::add);
            for (Puzzle puzzle : puzzles) {
                writer.write(puzzle);
            }
            writer.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Written(out.toString(StandardCharsets.UTF_8), warnings);
    }

    /** Returns every format that is written, and each of its further styles. */
    static List<String> everyStyle() {
        List<String> all = new ArrayList<>();
        CATALOGUE.offers(PuzzleFormat.class).stream()
                .filter(offer -> offer.instance().writes())
                .forEach(offer -> all.add(offer.instance().id()));
        all.addAll(List.of("grid:compact", "grid:qqwing", "grid:tabs", "grid:commas"));
        all.addAll(List.of("fpuzzles:json", "sudokuwiki:packed", "exchange:short"));
        all.sort(null);
        return all;
    }

    private static Catalogue load() {
        List<Supplier<?>> factories = new ArrayList<>();
        // The tests' own folder has an empty index, which the class loader would find first.
        for (Class<?> member : List.of(LineFormat.class, Cage.class)) {
            URL[] plugin = {member.getProtectionDomain().getCodeSource().getLocation()};
            try (URLClassLoader alone = new URLClassLoader(plugin, null);
                    InputStream index = alone.getResourceAsStream("META-INF/extensions.idx")) {
                for (String name : new String(index.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .toList()) {
                    if (!name.startsWith("#")) {
                        Object extension = Class.forName(name).getConstructor().newInstance();
                        factories.add(() -> extension);
                    }
                }
            } catch (IOException | ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return Catalogue.of("formats", factories);
    }
}
