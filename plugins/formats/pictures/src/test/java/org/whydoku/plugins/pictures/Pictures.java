package org.whydoku.plugins.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.catalogue.Origin;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.plugins.constraints.Cage;

/** Reads files as the host does. */
public final class Pictures {
    public static final Catalogue CATALOGUE = new Catalogue(List.of(offer(new PictureFormat()), offer(new Cage())));

    private Pictures() {}

    private static Offer<Object> offer(Object extension) {
        return new Offer<>(new Origin("test", "1.0.0", true), extension, () -> extension);
    }

    public static List<Entry> read(byte[] file, Map<String, String> settings) {
        List<Entry> entries = new ArrayList<>();
        new PuzzleReader(CATALOGUE)
                .open(new ByteArrayInputStream(file), new ReadOptions(null, null, List.of(), settings))
                .forEachRemaining(entries::add);
        return entries;
    }

    public static List<Entry> read(byte[] file) {
        return read(file, Map.of());
    }

    public static byte[] file(BufferedImage image, String format) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    /** Returns the only record of a picture, which must be a puzzle. */
    static Entry.Found only(BufferedImage image) {
        return only(read(file(image, "bmp")));
    }

    static Entry.Found only(List<Entry> entries) {
        assertThat(entries).singleElement().isInstanceOf(Entry.Found.class);
        return (Entry.Found) entries.get(0);
    }

    static void assertReadsWithoutDoubt(BufferedImage image, Position position) {
        Entry.Found found = only(image);
        assertThat(found.puzzle().position()).isEqualTo(position);
        assertThat(found.warnings()).isEmpty();
    }

    static String refusal(List<Entry> entries) {
        assertThat(entries).singleElement().isInstanceOf(Entry.Refused.class);
        return ((Entry.Refused) entries.get(0)).message();
    }
}
