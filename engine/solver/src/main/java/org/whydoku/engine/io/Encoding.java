package org.whydoku.engine.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** How an input's bytes form code units. A width of 1 stands for UTF-8 and Windows-1252 alike. */
record Encoding(int width, boolean bigEndian) {
    static final int SIGNATURE_LENGTH = 4;

    /** Goes by the byte order mark, or else by where the zero bytes of ASCII characters lie. */
    static Encoding of(byte[] head) {
        String text = new String(head, StandardCharsets.ISO_8859_1);
        if (text.startsWith("\0\0\0", 1) || text.startsWith("\u00ff\u00fe\0\0")) {
            return new Encoding(4, false);
        }
        if (text.startsWith("\0\0")) {
            return new Encoding(4, true);
        }
        int[] zeros = new int[2];
        for (int index = 0; index < head.length; index++) {
            zeros[index % 2] += head[index] == 0 ? 1 : 0;
        }
        if (text.startsWith("\u00ff\u00fe") || text.startsWith("\u00fe\u00ff")) {
            return new Encoding(2, text.charAt(0) == '\u00fe');
        }
        boolean wide = Math.abs(zeros[0] - zeros[1]) > head.length / 8;
        return new Encoding(wide ? 2 : 1, zeros[0] > zeros[1]);
    }

    /** Returns why a file that starts like this is no text, or null. */
    static @Nullable String binaryKind(byte[] head) {
        String text = new String(head, StandardCharsets.ISO_8859_1);
        if (text.startsWith("PK\3\4") || text.startsWith("\u00d0\u00cf\u0011\u00e0")) {
            return "this is an archive or an office document; unpack it, or save it as text or CSV";
        }
        if (text.startsWith("\u001f\u008b")) {
            return "this is a gzip file; unpack it, or pipe it through gunzip";
        }
        if (text.startsWith("%PDF") || text.startsWith("\u0089PNG") || text.startsWith("\u00ff\u00d8\u00ff")) {
            return "this is a picture or a PDF file, and no plugin that reads those is loaded";
        }
        return text.startsWith("{\\rtf") ? "this is a rich text file; save it as plain text" : null;
    }

    /** Returns the code unit at an offset of a wide encoding, or the byte there. */
    int unit(byte[] bytes, int offset) {
        int unit = 0;
        for (int index = 0; index < width; index++) {
            unit = unit << 8 | (bytes[offset + (bigEndian ? index : width - 1 - index)] & 0xff);
        }
        return unit;
    }

    /** Returns the character set of a wide encoding. */
    Charset charset() {
        return Charset.forName("UTF-" + 8 * width + (bigEndian ? "BE" : "LE"));
    }
}
