package org.whydoku.app.web.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.course.CourseProgress;
import org.whydoku.course.Standing;
import org.whydoku.course.Syllabus;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Techniques;

/**
 * The lessons, and how far the learner has come.
 *
 * @param toPass how many solved exercises finish a lesson
 * @param next the technique to take next; null if all are finished and none is due
 */
public record CourseView(
        List<Chapter> chapters, int toPass, @Nullable String next, List<String> warnings) {
    /** The lessons of one level, or those for drawn rules. */
    public record Chapter(String id, List<Lesson> lessons) {}

    /** One technique. It is {@code due} if it should be repeated now. */
    public record Lesson(String id, String name, int solved, boolean passed, boolean due) {}

    public static CourseView of(
            Techniques techniques, CourseProgress progress, Instant now, List<String> warnings, Narrator narrator) {
        List<String> ids = Syllabus.ids(techniques);
        List<String> due = progress.due(ids, now);
        List<Chapter> chapters = new ArrayList<>();
        Syllabus.chapters(techniques).forEach((chapter, members) -> {
            List<Lesson> lessons = new ArrayList<>();
            for (LoadedTechnique technique : members) {
                Standing standing = progress.of(technique.id());
                lessons.add(new Lesson(
                        technique.id(),
                        narrator.name(technique),
                        standing.solved(),
                        standing.isPassed(),
                        due.contains(technique.id())));
            }
            chapters.add(new Chapter(chapter, lessons));
        });
        return new CourseView(
                chapters, Standing.TO_PASS, progress.next(ids, now).orElse(null), warnings);
    }
}
