package org.whydoku.course;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.whydoku.engine.json.JsonText;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.home.AtomicFiles;
import org.whydoku.home.FileErrors;
import org.whydoku.home.Home;
import org.whydoku.home.HomeLock;

/** Keeps the learner's progress in {@code course.json}. Any number of threads and processes may share it. */
public final class CourseStore {
    private static final int VERSION = 1;

    private final Home home;
    private final Path file;
    private final Consumer<String> warnings;

    public CourseStore(Home home, Consumer<String> warnings) {
        this.home = home;
        this.warnings = warnings;
        file = home.folder().resolve("course.json");
    }

    /** Returns the stored progress. A damaged file is set aside with a warning; one of a later version is refused. */
    public CourseProgress read() throws IOException {
        try {
            return Files.exists(file) ? HomeLock.holding(home, this::readOrSetAside) : CourseProgress.NONE;
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    /** Applies a change to the progress as it is stored now, so that no other tab's or process's is lost. */
    public CourseProgress update(UnaryOperator<CourseProgress> change) throws IOException {
        try {
            return HomeLock.holding(home, () -> {
                CourseProgress changed = change.apply(readOrSetAside());
                AtomicFiles.write(file, write(changed).getBytes(StandardCharsets.UTF_8));
                return changed;
            });
        } catch (IOException e) {
            throw FileErrors.cannot("change", file, e);
        }
    }

    private CourseProgress readOrSetAside() throws IOException {
        if (!Files.exists(file)) {
            return CourseProgress.NONE;
        }
        try {
            return parse(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
        } catch (IllegalArgumentException damaged) {
            Path kept = AtomicFiles.setAside(file);
            warnings.accept(file + " is damaged: " + damaged.getMessage() + ". It is kept as " + kept.getFileName()
                    + ", and the course starts afresh");
            return CourseProgress.NONE;
        }
    }

    private static CourseProgress parse(String json) throws IOException {
        JsonValue root = JsonValue.parse(json);
        if (root.get("version").numberIn(1, Integer.MAX_VALUE) > VERSION) {
            throw new IOException("it was saved by a newer Whydoku");
        }
        Map<String, Standing> standings = new HashMap<>();
        root.get("techniques")
                .members()
                .forEach((id, standing) -> standings.put(
                        id,
                        new Standing(
                                standing.get("solved").numberIn(0, Integer.MAX_VALUE - 1),
                                standing.get("strength").numberIn(0, Standing.STRONGEST),
                                instant(standing.get("due")))));
        return new CourseProgress(standings);
    }

    private static Instant instant(JsonValue text) {
        try {
            return Instant.parse(text.text());
        } catch (DateTimeParseException noTime) {
            throw text.wrong("is no time");
        }
    }

    private static String write(CourseProgress progress) {
        return JsonText.of(out -> {
            out.useDefaultPrettyPrinter();
            out.writeStartObject();
            out.writeNumberField("version", VERSION);
            out.writeObjectFieldStart("techniques");
            for (Map.Entry<String, Standing> each : new TreeMap<>(progress.standings()).entrySet()) {
                out.writeObjectFieldStart(each.getKey());
                out.writeNumberField("solved", each.getValue().solved());
                out.writeNumberField("strength", each.getValue().strength());
                out.writeStringField("due", each.getValue().due().toString());
                out.writeEndObject();
            }
            out.writeEndObject();
            out.writeEndObject();
        });
    }
}
