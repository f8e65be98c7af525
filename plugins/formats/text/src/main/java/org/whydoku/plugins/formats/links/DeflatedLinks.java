package org.whydoku.plugins.formats.links;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.documents.JsonReader;
import org.whydoku.plugins.formats.setters.CoachReader;
import org.whydoku.plugins.formats.setters.PenpaReader;

/** Reads the links of sudoku.coach and Penpa, whose data is deflated. */
final class DeflatedLinks {
    private static final String COACH_PREFIX = "SCv7_32_";
    private static final String BASE32 = "0123456789abcdefghijklmnopqrstuv";
    private static final int MOST_UNPACKED = 4 << 20;

    private DeflatedLinks() {}

    static Puzzle coach(Link link, Input input) throws IOException {
        String text = link.text();
        int start = text.indexOf(COACH_PREFIX);
        if (start < 0) {
            throw text.contains("SCv")
                    ? new InvalidPuzzleException("of sudoku.coach's strings only " + COACH_PREFIX
                            + " is supported; open this one there, and share it anew")
                    : PackedLinks.onlyName("sudoku.coach");
        }
        String json = link.inflated(text.substring(start + COACH_PREFIX.length()), BASE32, DeflatedLinks::fromBase32);
        return new CoachReader(JsonReader.parse(json), input).puzzle();
    }

    static Puzzle penpa(Link link, Input input) throws IOException {
        String payload = Objects.requireNonNullElse(link.parameter("p"), "");
        return new PenpaReader(link.inflated(payload, LzString.ALPHABET, DeflatedLinks::fromBase64), input).puzzle();
    }

    private static @Nullable String fromBase32(String text) {
        return inflate(bytes(text, BASE32, 5), new Inflater());
    }

    private static @Nullable String fromBase64(String text) {
        return inflate(bytes(text, LzString.ALPHABET, 6), new Inflater(/* nowrap= */ true));
    }

    private static byte[] bytes(String text, String alphabet, int bitsEach) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int bits = 0;
        int pending = 0;
        for (int at = 0; at < text.length(); at++) {
            bits = bits << bitsEach | alphabet.indexOf(text.charAt(at));
            pending += bitsEach;
            if (pending >= Byte.SIZE) {
                pending -= Byte.SIZE;
                bytes.write(bits >> pending);
            }
        }
        return bytes.toByteArray();
    }

    /** Returns null if the data ends too soon. */
    private static @Nullable String inflate(byte[] packed, Inflater inflater) {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed), inflater)) {
            byte[] bytes = in.readNBytes(MOST_UNPACKED + 1);
            if (bytes.length > MOST_UNPACKED) {
                throw new InvalidPuzzleException(
                        "the link unpacks to more than the limit of " + (MOST_UNPACKED >> 20) + " MB");
            }
            return new String(bytes, StandardCharsets.UTF_8);
        } catch (EOFException cutOff) {
            return null;
        } catch (IOException e) {
            throw new InvalidPuzzleException("the link's data is damaged");
        } finally {
            inflater.end();
        }
    }
}
