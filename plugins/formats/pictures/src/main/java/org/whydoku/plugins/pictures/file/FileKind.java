package org.whydoku.plugins.pictures.file;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The kinds of file that hold pictures, also those that cannot be read, as their first bytes tell them. */
public enum FileKind {
    PNG,
    JPEG,
    WEBP,
    GIF,
    BMP,
    PDF,
    TIFF,
    HEIC,
    AVIF;

    public static @Nullable FileKind of(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 16), StandardCharsets.ISO_8859_1);
        if (head.startsWith("\u0089PNG")) {
            return PNG;
        } else if (head.startsWith("\u00ff\u00d8\u00ff")) {
            return JPEG;
        } else if (head.startsWith("RIFF") && head.startsWith("WEBP", 8)) {
            return WEBP;
        } else if (head.startsWith("GIF87a") || head.startsWith("GIF89a")) {
            return GIF;
        } else if (head.startsWith("BM") && head.startsWith("\0\0\0\0", 6)) {
            return BMP;
        } else if (head.startsWith("%PDF-")) {
            return PDF;
        } else if (head.startsWith("II*\0") || head.startsWith("MM\0*")) {
            return TIFF;
        } else if (head.startsWith("\0\0") && head.startsWith("ftypavi", 4)) {
            return AVIF;
        }
        boolean heif = head.startsWith("ftyphe", 4) || head.startsWith("ftypmif", 4) || head.startsWith("ftypmsf", 4);
        return head.startsWith("\0\0") && heif ? HEIC : null;
    }
}
