package org.whydoku.plugins.formats.documents;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.whydoku.api.grid.InvalidPuzzleException;

/** Unpacks ZIP archives in memory, up to a limit. */
final class Archives {
    private static final int MOST_UNPACKED = 64 << 20;

    private Archives() {}

    static boolean isZip(byte[] head) {
        return head.length >= 4 && head[0] == 'P' && head[1] == 'K' && head[2] == 3 && head[3] == 4;
    }

    /** Returns the files that are wanted, by name, read as UTF-8. */
    static Map<String, String> texts(byte[] archive, Predicate<String> wanted) {
        Map<String, String> texts = new LinkedHashMap<>();
        int allowance = MOST_UNPACKED;
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive), StandardCharsets.ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                // A file that is passed over has to be unpacked too, to find its end.
                byte[] bytes = zip.readNBytes(allowance + 1);
                allowance -= bytes.length;
                if (allowance < 0) {
                    throw new InvalidPuzzleException(
                            "the archive unpacks to more than the limit of " + (MOST_UNPACKED >> 20) + " MB");
                }
                if (wanted.test(entry.getName())) {
                    texts.put(entry.getName(), new String(bytes, StandardCharsets.UTF_8));
                }
            }
        } catch (IOException e) {
            throw new InvalidPuzzleException("this is an archive or an office document, and it is damaged or cut off");
        }
        return texts;
    }
}
