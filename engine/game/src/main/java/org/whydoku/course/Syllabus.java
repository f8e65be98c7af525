package org.whydoku.course;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Techniques;

/** The order of the lessons: every loaded technique, easiest first, in a chapter for each level and one for drawn rules. */
public final class Syllabus {
    private Syllabus() {}

    /** Returns the techniques of each chapter, by the chapter's id. */
    public static Map<String, List<LoadedTechnique>> chapters(Techniques techniques) {
        return techniques.profile("all").techniques().stream()
                .sorted(Comparator.comparing(technique -> technique.technique().needsConstraints()))
                .collect(Collectors.groupingBy(Syllabus::chapterOf, LinkedHashMap::new, Collectors.toList()));
    }

    private static String chapterOf(LoadedTechnique technique) {
        return technique.technique().needsConstraints()
                ? "constraints"
                : technique.source().level().id();
    }

    public static List<String> ids(Techniques techniques) {
        return chapters(techniques).values().stream()
                .flatMap(List::stream)
                .map(LoadedTechnique::id)
                .toList();
    }
}
