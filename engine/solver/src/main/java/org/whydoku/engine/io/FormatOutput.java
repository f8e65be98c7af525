package org.whydoku.engine.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Report;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Scenes;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.engine.scene.SceneLayout;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** What a format sees of one document that it writes. */
final class FormatOutput implements Output {
    private static final int MAX_WARNINGS = 100;
    private static final Duration TIME_TO_SOLVE = Duration.ofSeconds(60);

    private final Map<String, String> options;
    private final OutputStream out;
    private final Consumer<String> warnings;
    private final Adviser adviser;
    private final Set<String> told = new HashSet<>();
    private final Cancellation cancellation = new Cancellation();
    private @Nullable Counter counter;

    FormatOutput(Map<String, String> options, OutputStream out, Consumer<String> warnings, Adviser adviser) {
        this.adviser = adviser;
        this.options = options;
        this.out = out;
        this.warnings = warnings;
    }

    @Override
    public OutputStream stream() {
        return out;
    }

    @Override
    public void print(String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public Map<String, String> options() {
        return options;
    }

    @Override
    public void warn(String message) {
        if (told.size() < MAX_WARNINGS && told.add(message)) {
            warnings.accept(message);
        }
    }

    @Override
    public @Nullable Level level(Puzzle puzzle) {
        return adviser.level(puzzle.position());
    }

    @Override
    public @Nullable Report explain(Puzzle puzzle, Locale locale) {
        return adviser.explain(puzzle.position(), locale);
    }

    @Override
    public Scenes scenes(Locale locale) {
        return new SceneLayout(locale);
    }

    @Override
    public String toJson(Position position) {
        return PositionJson.write(position);
    }

    @Override
    public @Nullable Position solution(Puzzle puzzle) {
        if (puzzle.solution() != null) {
            return puzzle.solution();
        }
        if (counter == null) {
            counter = new Counter(cancellation);
        }
        Position clues = puzzle.position().puzzle();
        cancellation.allow(TIME_TO_SOLVE);
        try {
            if (counter.count(clues, 2) != 1) {
                return null;
            }
        } catch (CancellationException e) {
            warn("a solution is left out: " + e.getMessage());
            return null;
        }
        int[] digits = counter.solution();
        Position.Builder solved = clues.toBuilder();
        for (int cell = 0; cell < digits.length; cell++) {
            solved.place(cell, digits[cell]);
        }
        return solved.build();
    }
}
