package org.whydoku.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.impl.bag.mutable.HashBag;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;

/**
 * The user's notes on steps. A note follows its conclusion: it is found again wherever that is reached, by any
 * technique or by the user's own move.
 */
public record StepNotes(Map<String, String> byKey) {
    static final StepNotes NONE = new StepNotes(Map.of());

    private static final int MAX_NOTES = 2000;

    /** A trace with the notes that belong to its steps, and the other notes. */
    record Placed(Trace trace, List<Note> leftOver) {}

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
        MutableBag<String> seen = HashBag.newBag();
        List<String> keys = new ArrayList<>();
        for (Step step : trace.steps()) {
            String key =
                    step.source().id() + " " + step.conclusion(trace.start().geometry());
            int times = seen.addOccurrences(key, 1);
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
        if (changed.size() > Math.max(MAX_NOTES, byKey.size())) {
            throw new NotAllowedException("notes-full", String.valueOf(MAX_NOTES));
        }
        return new StepNotes(changed);
    }

    public List<Note> all() {
        return byKey.entrySet().stream()
                .map(each -> new Note(each.getKey(), each.getValue()))
                .toList();
    }

    /** Puts each note on its own step, or else on the first that reaches one of its conclusions. */
    Placed placeOn(Trace trace) {
        List<String> keys = keysOf(trace);
        Map<String, Integer> firstStepOfFact = new HashMap<>();
        for (int index = 0; index < keys.size(); index++) {
            for (String fact : Note.factsOf(keys.get(index))) {
                firstStepOfFact.putIfAbsent(fact, index);
            }
        }
        String[] texts = new String[keys.size()];
        Arrays.fill(texts, "");
        List<Note> leftOver = new ArrayList<>();
        for (Note note : all()) {
            int index = keys.indexOf(note.key());
            if (index < 0) {
                index = note.facts().stream()
                        .filter(firstStepOfFact::containsKey)
                        .mapToInt(firstStepOfFact::get)
                        .min()
                        .orElse(-1);
            }
            if (index < 0) {
                leftOver.add(note);
            } else {
                texts[index] += (texts[index].isEmpty() ? "" : "\n") + note.text();
            }
        }
        List<Step> steps = IntStream.range(0, keys.size())
                .mapToObj(index -> trace.steps().get(index).withNote(texts[index]))
                .toList();
        return new Placed(trace.withSteps(steps), leftOver);
    }
}
