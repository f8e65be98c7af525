package org.whydoku.engine.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** What formats see of one input, and the entries that they have reported. */
final class FormatInput implements Input {
    private static final int MAX_WARNINGS = 100;

    private final Lines lines;
    private final ReadOptions options;
    private final List<PuzzleFormat> formats;
    private final LoadedKinds kinds;
    private final SettingsCheck settings;
    private final boolean nested;
    private final @Nullable String chosenFormat;
    private final @Nullable Geometry[] geometryBySize = new Geometry[Geometry.MAX_SIZE + 1];
    private final Queue<Entry> entries = new ArrayDeque<>();
    private final List<String> warnings = new ArrayList<>();
    private final Set<String> warnedOnce = new HashSet<>();
    private final StrayLines strays = new StrayLines();
    private String format = "";
    private String reportedFormat = "";
    private String heading = "";
    private boolean reported;
    private @Nullable Position ownPosition;
    private final RuleCheck ruleCheck;
    private @Nullable SolutionCounter counter;

    FormatInput(
            Lines lines,
            ReadOptions options,
            List<PuzzleFormat> formats,
            LoadedKinds kinds,
            @Nullable String chosenFormat,
            boolean nested) {
        this.formats = formats;
        this.nested = nested;
        ruleCheck = new RuleCheck(options.settings().get(RuleCheck.OPTION));
        settings = new SettingsCheck(options.settings(), formats);
        this.lines = lines;
        this.options = options;
        this.kinds = kinds;
        this.chosenFormat = chosenFormat;
    }

    @Override
    public @Nullable String peek(int ahead) throws IOException {
        Line line = lines.peek(ahead);
        return line == null ? null : line.text();
    }

    @Override
    public @Nullable String peekRaw(int ahead) throws IOException {
        Line line = lines.peek(ahead);
        return line == null ? null : line.raw();
    }

    @Override
    public boolean ready(int ahead) throws IOException {
        return lines.ready(ahead);
    }

    @Override
    public void skip(int count) throws IOException {
        lines.skip(count);
    }

    @Override
    public long lineNumber(int ahead) {
        return lines.number(ahead);
    }

    @Override
    public String heading() {
        return heading;
    }

    @Override
    public @Nullable String chosenFormat() {
        return chosenFormat;
    }

    @Override
    public @Nullable String option(String name) {
        return settings.ask(name);
    }

    @Override
    public Geometry geometry(int size) {
        Geometry geometry = size >= 0 && size < geometryBySize.length ? geometryBySize[size] : null;
        if (geometry == null) {
            geometry = options.applyTo(Geometry.of(size));
            geometryBySize[size] = geometry;
        }
        return geometry;
    }

    @Override
    public Geometry geometry(Geometry described) {
        return kinds.constrain(options.applyTo(described.withoutConstraints()), described.clues());
    }

    @Override
    public LoadedKinds kinds() {
        return kinds;
    }

    @Override
    public Position fromJson(String json) {
        ownPosition = JsonPositions.read(json, options, kinds);
        return ownPosition;
    }

    @Override
    public SolutionCounter counter() {
        if (counter == null) {
            counter = new Counter(new Cancellation());
        }
        return counter;
    }

    @Override
    public Parser readText(String text) {
        InputStream in = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        return new NestedText(new Entries(formats, kinds, null, in, options, /* nested= */ true), this);
    }

    @Override
    public void warn(String message) {
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(message);
        }
    }

    @Override
    public void warnOnce(String message) {
        if (warnedOnce.size() < MAX_WARNINGS && warnedOnce.add(message)) {
            warn(message);
        }
    }

    @Override
    public void found(long line, Puzzle puzzle) {
        boolean inParts =
                puzzle.solution() != null || puzzle.position().geometry().hasRegions();
        if (inParts && lines.number(0) > line + 1) {
            lines.bePatient();
        }
        if (puzzle.position().hasProgress()) {
            warnOfClash(puzzle.position());
        }
        // Whydoku's own position states every rule, and may be a setter's unfinished work.
        String doubt = puzzle.position().equals(ownPosition) ? "" : ruleCheck.doubt(puzzle, this);
        if (!doubt.isEmpty()) {
            warn(doubt);
        }
        warnOfSettings();
        report(new Entry.Found(line, puzzle, format, warnings.isEmpty() ? List.of() : List.copyOf(warnings)));
    }

    @Override
    public void refuse(long line, String message) {
        refuse(line, new InvalidPuzzleException(message));
    }

    @Override
    public void refuse(long line, InvalidPuzzleException fault) {
        warnings.forEach(warnedOnce::remove);
        StringBuilder message = new StringBuilder(String.valueOf(fault.getMessage()));
        if (!reported && !nested) {
            settings.warnings().forEach(warning -> message.append("; ").append(warning));
        }
        report(new Entry.Refused(line, message.toString(), fault.clashingClues().orElse(null)));
    }

    /** Reports a record of a nested text. */
    void adopt(Entry entry) {
        if (entry instanceof Entry.Found found) {
            found.warnings().forEach(this::warn);
            warnOfSettings();
            report(new Entry.Found(found.line(), found.puzzle(), format, List.copyOf(warnings)));
        } else {
            report(entry);
        }
    }

    boolean isNested() {
        return nested;
    }

    String format() {
        return format;
    }

    void setFormat(String id) {
        format = id;
    }

    /** Skips a line that no format recognizes. */
    void passOver() throws IOException {
        Line line = lines.peek(0);
        if (line != null && !line.text().isBlank()) {
            format = reportedFormat;
            heading = line.raw().strip();
            if (strays.pass(line.number(), line.text().strip())) {
                report(StrayLines.refusal(line.number(), line.text().strip()));
            }
        }
        lines.skip(1);
    }

    void forgetHeading() {
        heading = "";
    }

    boolean hasEntry() {
        return !entries.isEmpty();
    }

    Entry takeEntry() {
        return entries.remove();
    }

    boolean hasReported() {
        return reported;
    }

    private void warnOfSettings() {
        if (!reported && !nested) {
            settings.warnings().forEach(this::warn);
        }
    }

    private void report(Entry entry) {
        List<Entry.Refused> before = strays.record(entry.line(), format);
        if (!before.isEmpty()) {
            entries.addAll(before);
        }
        entries.add(entry);
        warnings.clear();
        heading = "";
        reported = true;
        reportedFormat = format;
    }

    private void warnOfClash(Position position) {
        Geometry geometry = position.geometry();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int digit = position.given(cell) == 0 ? position.value(cell) : 0;
            for (int index = 0; digit != 0 && index < geometry.peerCount(cell); index++) {
                if (position.value(geometry.peer(cell, index)) == digit) {
                    warn("the " + Digits.symbol(digit) + " placed in " + geometry.cellName(cell) + " clashes with "
                            + geometry.cellName(geometry.peer(cell, index)));
                    return;
                }
            }
        }
    }
}
