package org.whydoku.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.whydoku.course.Standing.Outcome.CLEAN;
import static org.whydoku.course.Standing.Outcome.FAILED;
import static org.whydoku.course.Standing.Outcome.HELPED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.home.Home;

class CourseProgressTest {
    private static final Instant NOW = Instant.parse("2026-03-01T10:00:00Z");
    private static final List<String> LESSONS = List.of("first", "second", "third");

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    private Path folder;

    private static CourseProgress after(CourseProgress progress, String technique, Standing.Outcome... outcomes) {
        CourseProgress changed = progress;
        for (Standing.Outcome outcome : outcomes) {
            changed = changed.after(technique, outcome, NOW);
        }
        return changed;
    }

    private CourseStore store() {
        return new CourseStore(new Home(folder), warnings::add);
    }

    @Test
    void threeSolvedExercisesFinishALessonAndAShownOneDoesNotCount() {
        CourseProgress two = after(CourseProgress.NONE, "first", CLEAN, FAILED, HELPED);

        assertThat(two.next(LESSONS, NOW)).contains("first");
        assertThat(after(two, "first", CLEAN).next(LESSONS, NOW)).contains("second");
    }

    @Test
    void aLearnerWhoSkipsAheadGoesOnFromThere() {
        CourseProgress skipped = after(CourseProgress.NONE, "second", CLEAN, CLEAN, CLEAN);

        assertThat(skipped.next(LESSONS, NOW)).contains("third");
        assertThat(after(skipped, "third", CLEAN, CLEAN, CLEAN).next(LESSONS, NOW))
                .contains("first");
    }

    @Test
    void whatWasHardComesBackSoonerAndBeforeNewLessons() {
        CourseProgress progress =
                after(after(CourseProgress.NONE, "first", CLEAN, CLEAN, CLEAN), "second", HELPED, HELPED, HELPED);

        assertThat(progress.next(LESSONS, NOW)).contains("third");
        assertThat(progress.due(LESSONS, NOW.plus(Duration.ofHours(1)))).containsExactly("second");
        assertThat(progress.due(LESSONS, NOW.plus(Duration.ofDays(7)))).containsExactly("second", "first");
    }

    @Test
    void repeatingAheadOfTimeDoesNotPutOffTheNextRepetition() {
        CourseProgress passed = after(CourseProgress.NONE, "first", CLEAN, CLEAN, CLEAN);

        assertThat(after(passed, "first", CLEAN, CLEAN).of("first").due())
                .isEqualTo(passed.of("first").due());
    }

    @Test
    void theFirstVersionOfTheFileIsReadAndKeepsTechniquesThatAreNotLoaded() throws IOException {
        Files.writeString(folder.resolve("course.json"), """
                {"version": 1, "techniques": {"gone": {"solved": 4, "strength": 2, "due": "2026-03-04T10:00:00Z"}}}""");
        store().update(progress -> after(progress, "first", CLEAN));

        assertThat(store().read().of("gone")).isEqualTo(new Standing(4, 2, NOW.plus(Duration.ofDays(3))));
        assertThat(store().read().of("first").solved()).isEqualTo(1);
    }

    @Test
    void aDamagedFileIsKeptAsideAndANewerOneIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("course.json"), "{\"version\": 1, \"techniques\": {\"x\": ");
        assertThat(store().read()).isEqualTo(CourseProgress.NONE);
        assertThat(warnings).singleElement().asString().contains("course.json.damaged-1");

        Files.writeString(file, "{\"version\": 2}");
        assertThatThrownBy(() -> store().update(progress -> progress)).hasMessageContaining("newer");
        assertThat(file).hasContent("{\"version\": 2}");
    }
}
