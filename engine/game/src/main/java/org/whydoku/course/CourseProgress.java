package org.whydoku.course;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The learner's standing in each technique that they have tried, by its id. It also keeps those that are not loaded. */
public record CourseProgress(Map<String, Standing> standings) {
    public static final CourseProgress NONE = new CourseProgress(Map.of());

    public CourseProgress {
        standings = Map.copyOf(standings);
    }

    public Standing of(String technique) {
        return standings.getOrDefault(technique, Standing.NEW);
    }

    public CourseProgress after(String technique, Standing.Outcome outcome, Instant now) {
        Map<String, Standing> changed = new HashMap<>(standings);
        changed.put(technique, of(technique).after(outcome, now));
        return new CourseProgress(changed);
    }

    /** Returns those of the techniques that were tried and should come back now, the weakest first. */
    public List<String> due(List<String> techniques, Instant now) {
        return techniques.stream()
                .filter(id -> standings.containsKey(id) && of(id).isDue(now))
                .sorted(Comparator.comparingInt(id -> of(id).strength()))
                .toList();
    }

    /** Returns what is due, or else the lesson after the furthest finished one. Those that were skipped come last. */
    public Optional<String> next(List<String> techniques, Instant now) {
        int furthest = IntStream.range(0, techniques.size())
                .filter(index -> of(techniques.get(index)).isPassed())
                .max()
                .orElse(0);
        List<String> fromThere = new ArrayList<>(techniques);
        Collections.rotate(fromThere, -furthest);
        return Stream.concat(due(techniques, now).stream(), fromThere.stream().filter(id -> !of(id).isPassed()))
                .findFirst();
    }
}
