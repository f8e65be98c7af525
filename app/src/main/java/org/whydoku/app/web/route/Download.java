package org.whydoku.app.web.route;

import java.io.InputStream;
import java.text.Normalizer;
import java.util.Locale;

/**
 * A file for the browser to save.
 *
 * @param content is closed once it is sent
 */
record Download(String name, String mediaType, InputStream content) {
    private static final int MAX_FILE_NAME = 60;

    /** Names the file after a title and an ending, which may be any text. */
    static Download of(String title, String ending, String mediaType, InputStream content) {
        return new Download(plain(title, "sudoku") + "." + plain(ending, "txt"), mediaType, content);
    }

    /** Returns what of a text is safe in a header and in any file system. */
    private static String plain(String text, String otherwise) {
        String unaccented = Normalizer.normalize(text.replace('×', 'x'), Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "");
        String words = unaccented
                .replaceAll("[^A-Za-z0-9]+", " ")
                .strip()
                .replace(' ', '-')
                .toLowerCase(Locale.ROOT);
        return words.isEmpty() ? otherwise : words.substring(0, Math.min(words.length(), MAX_FILE_NAME));
    }
}
