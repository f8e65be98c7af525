package org.whydoku.testkit;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.io.Entries;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.PuzzleWriter;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.engine.json.PositionJson;

/** Tries a format: what it writes without a warning must read back the same, and damaged text must not make it fail. */
final class FormatTrial {
    private static final int MOST_ENTRIES = 200;
    private static final List<String> STRAY_TEXTS = List.of("", "x", "0", "Dear all,\n\n{[<|;\"\t,\n-1 99999999999\n");

    private record Written(ByteBuffer bytes, boolean lossless) {}

    private final GuardedTrial trial;
    private final PuzzleFormat format;

    FormatTrial(GuardedTrial trial, PuzzleFormat format) {
        this.trial = trial;
        this.format = format;
    }

    Trial run(List<Position> positions) {
        for (Position position : positions) {
            if (format.writes()) {
                trial.twice(position, engine -> write(engine, position))
                        .filter(written -> format.reads())
                        .ifPresent(written -> readBack(written, position));
            }
            if (format.reads()) {
                readPlainLine(position.puzzle());
            }
        }
        for (String text : format.reads() ? STRAY_TEXTS : List.<String>of()) {
            trial.once(null, engine -> read(engine, text.getBytes(StandardCharsets.UTF_8)));
        }
        return trial.tally.finish("wrote no puzzle, so it was not tried on text of its own");
    }

    private void readBack(Written written, Position position) {
        byte[] bytes = written.bytes().array();
        trial.once(position, engine -> read(engine, bytes)).ifPresent(entries -> {
            if (entries.size() > 1 && written.lossless()) {
                trial.wrong("reads " + entries.size() + " or more records where it wrote one", position);
            } else if (entries.get(0) instanceof Entry.Refused refused && written.lossless()) {
                trial.wrong("refuses what it wrote: " + refused.message(), position);
            } else if (entries.get(0) instanceof Entry.Found found
                    && written.lossless()
                    && !isSameGame(found.puzzle().position(), position)) {
                String read = PositionJson.write(found.puzzle().position());
                trial.wrong("loses something that keeps() promises, and reads back " + read, position);
            }
        });
        trial.once(position, engine -> read(engine, Arrays.copyOf(bytes, bytes.length / 2)));
        byte[] damaged = bytes.clone();
        for (int place = damaged.length / 3; place < damaged.length; place += damaged.length / 3 + 1) {
            damaged[place] = '~';
        }
        trial.once(position, engine -> read(engine, damaged));
    }

    /** An installed format is asked first, so it must not take the commonest text of all for something else. */
    private void readPlainLine(Position puzzle) {
        if (!puzzle.geometry().isClassic()) {
            return;
        }
        byte[] line = (puzzle.givensText() + "\n").getBytes(StandardCharsets.UTF_8);
        trial.once(puzzle, engine -> read(engine, line, ReadOptions.DETECT)).ifPresent(entries -> {
            if (entries.get(0) instanceof Entry.Found found
                    && !found.puzzle().position().equals(puzzle)) {
                trial.wrong("takes a plain line of 81 cells for its own, and misreads it", puzzle);
            }
        });
    }

    /** Boxes that come back as regions of the same shape are no loss. */
    private static boolean isSameGame(Position read, Position written) {
        boolean same = read.geometry().size() == written.geometry().size();
        for (int cell = 0; same && cell < written.geometry().cellCount(); cell++) {
            same = Arrays.equals(read.geometry().peers(cell), written.geometry().peers(cell))
                    && read.givenCandidates(cell) == written.givenCandidates(cell)
                    && read.given(cell) == written.given(cell)
                    && read.value(cell) == written.value(cell)
                    && read.candidates(cell) == written.candidates(cell);
        }
        return same;
    }

    private Written write(Engine engine, Position position) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> losses = new ArrayList<>();
        PuzzleWriter writer =
                new PuzzleWriter(PuzzleWriter.format(engine.catalogue(), format.id()), Map.of(), out, losses::add);
        writer.write(Puzzle.of(position));
        writer.finish();
        return new Written(ByteBuffer.wrap(out.toByteArray()), losses.isEmpty());
    }

    private List<Entry> read(Engine engine, byte[] bytes) {
        return read(engine, bytes, new ReadOptions(format.id(), null, List.of()));
    }

    private static List<Entry> read(Engine engine, byte[] bytes, ReadOptions options) {
        Catalogue alone =
                new Catalogue(engine.catalogue().offers(PuzzleFormat.class).subList(0, 1));
        Entries entries = new PuzzleReader(alone).open(new ByteArrayInputStream(bytes), options);
        List<Entry> read = new ArrayList<>();
        while (read.size() < MOST_ENTRIES && entries.hasNext()) {
            read.add(entries.next());
        }
        return read;
    }
}
