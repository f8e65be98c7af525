package org.whydoku.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;

/**
 * The user's notes on steps. A note is kept by technique and conclusion, so it is found again in a hint, in a path that
 * was solved anew, and in the user's own history.
 */
public record StepNotes(Map<String, String> byKey) {
    static final StepNotes NONE = new StepNotes(Map.of());

    public StepNotes {
        byKey = Collections.unmodifiableMap(new TreeMap<>(byKey));
    }

    static StepNotes of(Trace trace) {
        List<String> keys = keysOf(trace);
        Map<String, String> notes = new HashMap<>();
        for (int index = 0; index < keys.size(); index++) {
            notes.put(keys.get(index), trace.steps().get(index).note());
        }
        notes.values().removeIf(String::isEmpty);
        return new StepNotes(notes);
    }

    /** Returns the key of each step. A step that comes again, as under another guess, is numbered. */
    public static List<String> keysOf(Trace trace) {
        Map<String, Integer> seen = new HashMap<>();
        List<String> keys = new ArrayList<>();
        for (Step step : trace.steps()) {
            String key =
                    step.source().id() + " " + step.conclusion(trace.start().geometry());
            int times = seen.merge(key, 1, Integer::sum);
            keys.add(times == 1 ? key : key + " #" + times);
        }
        return keys;
    }

    public String get(String key) {
        return byKey.getOrDefault(key, "");
    }

    /** Sets a note; blank text removes it. */
    public StepNotes with(String key, String text) {
        Map<String, String> changed = new HashMap<>(byKey);
        changed.compute(key, (same, old) -> text.isBlank() ? null : text);
        return new StepNotes(changed);
    }

    Trace writeOn(Trace trace) {
        List<String> keys = keysOf(trace);
        return trace.withSteps(IntStream.range(0, keys.size())
                .mapToObj(index -> trace.steps().get(index).withNote(get(keys.get(index))))
                .toList());
    }
}
