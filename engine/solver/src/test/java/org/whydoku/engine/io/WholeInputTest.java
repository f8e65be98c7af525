package org.whydoku.engine.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.search.Cancellation;

class WholeInputTest {
    private static final byte[] ARCHIVE =
            "PK\3\4 and more\r\n\0\377".repeat(10_000).getBytes(ISO_8859_1);

    private interface Reading {
        boolean advance(byte[] content, Input input) throws IOException;
    }

    private record Zipped(String id, Reading reading) implements PuzzleFormat {
        @Override
        public String description() {
            return "";
        }

        @Override
        public boolean recognizesBytes(byte[] head) {
            return new String(head, ISO_8859_1).startsWith("PK\3\4 and more");
        }

        @Override
        public Parser bytesParser(byte[] content, Input input) {
            return () -> reading.advance(content, input);
        }
    }

    private static final Zipped WITNESS = new Zipped("witness", (content, input) -> {
        input.refuse(1, "whole " + Arrays.equals(content, ARCHIVE) + ", line " + input.peek(0));
        return false;
    });
    private static final Zipped DECLINER = new Zipped("decliner", (content, input) -> {
        Arrays.fill(content, (byte) 0);
        return false;
    });

    @Test
    void aStreamThatTricklesComesWholeAndWithoutLines() {
        InputStream trickle = new ByteArrayInputStream(ARCHIVE) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 3));
            }
        };

        assertThat(messages(trickle, WITNESS)).containsExactly("whole true, line null");
    }

    @Test
    void whatOneFormatDeclinesGoesUnharmedToTheNextAndAtLastToText() {
        assertThat(messages(ARCHIVE, DECLINER, WITNESS)).containsExactly("whole true, line null");
        assertThat(messages(ARCHIVE, DECLINER)).singleElement().asString().contains("this is an archive");
    }

    @Test
    void anInputOverTheLimitIsRefusedByName() {
        assertThat(messages(Arrays.copyOf(ARCHIVE, PuzzleFormat.MAX_BYTES + 1), WITNESS))
                .singleElement()
                .asString()
                .contains("limit of 64 MB");
    }

    @Test
    void aFailureToReadTheBytesIsTheFilesFault() {
        Zipped cut = new Zipped("cut", (content, input) -> {
            throw new EOFException();
        });

        assertThat(messages(ARCHIVE, cut, WITNESS)).singleElement().asString().contains("damaged or cut off", "'cut'");
    }

    @Test
    void aParserThatNeverFinishesIsStopped() {
        assertThat(messages(ARCHIVE, new Zipped("idle", (content, input) -> true)))
                .containsExactly("the format 'idle' does not get to the end of this file");
    }

    @Test
    void aCancellationEndsTheSearchThroughPagesWithoutAPuzzle() {
        Cancellation limit = new Cancellation();
        AtomicInteger pages = new AtomicInteger();
        Zipped book = new Zipped("book", (content, input) -> {
            if (pages.incrementAndGet() == 3) {
                limit.cancel();
            }
            return true;
        });
        Entries entries = new Entries(
                        List.of(book), LoadedKinds.NONE, null, new ByteArrayInputStream(ARCHIVE), ReadOptions.DETECT)
                .until(limit);

        assertThatThrownBy(entries::hasNext).isInstanceOf(CancellationException.class);
        assertThat(pages).hasValue(3);
    }

    @Test
    void givenMoreTimeTheSearchGoesOnWhereItStopped() {
        Cancellation limit = new Cancellation();
        AtomicInteger pages = new AtomicInteger();
        Zipped book = new Zipped("book", (content, input) -> {
            limit.allow(pages.incrementAndGet() == 3 ? Duration.ofSeconds(-1) : null);
            return pages.get() < 5;
        });
        Entries entries = new Entries(
                        List.of(book), LoadedKinds.NONE, null, new ByteArrayInputStream(ARCHIVE), ReadOptions.DETECT)
                .until(limit);
        assertThatThrownBy(entries::hasNext).isInstanceOf(CancellationException.class);

        limit.allow(null);
        entries.forEachRemaining(entry -> {});

        assertThat(pages).hasValue(5);
    }

    private static List<String> messages(byte[] content, PuzzleFormat... formats) {
        return messages(new ByteArrayInputStream(content), formats);
    }

    private static List<String> messages(InputStream in, PuzzleFormat... formats) {
        List<String> messages = new ArrayList<>();
        new Entries(List.of(formats), LoadedKinds.NONE, null, in, ReadOptions.DETECT)
                .forEachRemaining(entry -> messages.add(((Entry.Refused) entry).message()));
        return messages;
    }
}
