package org.whydoku.app.web.route;

import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.whydoku.app.web.view.EngineText;
import org.whydoku.app.web.view.Words;

/**
 * A file for the browser to save.
 *
 * @param content is closed once it is sent
 * @param warnings say what the file lacks
 */
record Download(String name, String mediaType, InputStream content, List<String> warnings) {
    private static final int MAX_FILE_NAME = 60;
    /** Half of what the server allows for all headers. */
    private static final int MAX_WARNING_BYTES = 4096;

    /** Names the file after a title and an ending, which may be any text. */
    static Download of(String title, String ending, String mediaType, InputStream content) {
        return new Download(plain(title, "sudoku") + "." + plain(ending, "txt"), mediaType, content, List.of());
    }

    Download withWarnings(List<String> losses) {
        return new Download(name, mediaType, content, losses);
    }

    /** Returns the warnings percent-encoded and between commas. The last one counts those for which there is no room. */
    String warningsHeader(Locale locale) {
        StringJoiner header = new StringJoiner(",");
        for (int told = 0; told < warnings.size(); told++) {
            String next = encoded(EngineText.forPage(warnings.get(told), locale));
            if (header.length() + next.length() > MAX_WARNING_BYTES) {
                header.add(encoded(Words.get(locale, "more-warnings", String.valueOf(warnings.size() - told))));
                break;
            }
            header.add(next);
        }
        return header.toString();
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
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
