package org.whydoku.engine.io;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;

/** A window of cleaned lines that moves over an input. */
final class Lines {
    // Formats look ahead, so the window needs a bound of its own beside that on one line.
    private static final int MAX_CHARACTERS_HELD = 2 * LineDecoder.MAX_LINE_BYTES;

    private final Feed feed;
    private final LineDecoder decoder;
    private final List<Line> window = new ArrayList<>();
    private int current;
    private long charactersHeld;
    private long decoded;
    private long skipped;
    private boolean hidden;
    private @Nullable Transcript transcript;

    Lines(InputStream in) {
        feed = new Feed(in);
        decoder = new LineDecoder(feed);
    }

    @Nullable
    Line peek(int ahead) throws IOException {
        if (ahead < 0 || ahead > Input.MAX_AHEAD) {
            throw new IllegalArgumentException("cannot look " + ahead + " lines ahead");
        }
        if (hidden) {
            return null;
        }
        while (current + ahead >= window.size()) {
            String raw = charactersHeld > MAX_CHARACTERS_HELD ? null : decoder.next();
            if (raw == null) {
                return null;
            }
            int first = window.size();
            Cleaner.addLines(++decoded, raw, decoder.wasAscii(), window);
            for (int index = first; index < window.size(); index++) {
                charactersHeld += window.get(index).raw().length();
            }
        }
        return window.get(current + ahead);
    }

    boolean ready(int ahead) throws IOException {
        while (current + ahead >= window.size()) {
            if (!decoder.ready() || peek(window.size() - current) == null) {
                return false;
            }
        }
        return true;
    }

    /** Returns the first bytes of the input, as {@link LineDecoder#start} does. */
    byte[] start(int most, boolean waiting) throws IOException {
        return decoder.start(most, waiting);
    }

    /** Says whether to show no lines, as to a format that reads the input as bytes. */
    void hide(boolean hide) {
        hidden = hide;
    }

    void transcribe(Transcript into) {
        transcript = into;
    }

    /** Returns the first line of the window, without reading any. */
    @Nullable
    Line current() {
        return current < window.size() ? window.get(current) : null;
    }

    void bePatient() {
        feed.bePatient();
    }

    void skip(int count) throws IOException {
        for (int left = count; left > 0 && peek(0) != null; left--) {
            if (transcript != null) {
                transcript.pass(window.get(current));
            }
            charactersHeld -= window.get(current++).raw().length();
            skipped++;
            // Moving the rest down only when it is the smaller part keeps a skip cheap.
            if (current >= window.size() - current) {
                for (int index = current; index < window.size(); index++) {
                    window.set(index - current, window.get(index));
                }
                for (; current > 0; current--) {
                    window.remove(window.size() - 1);
                }
            }
        }
    }

    long number(int ahead) {
        int beyond = current + ahead - window.size();
        return beyond < 0 ? window.get(current + ahead).number() : decoded + beyond + 1;
    }

    /** Returns how many lines lie behind the window. */
    long skipped() {
        return skipped;
    }

    /** Returns why the lines ended before the input did, or null. */
    @Nullable
    String fault() {
        return decoder.fault();
    }
}
