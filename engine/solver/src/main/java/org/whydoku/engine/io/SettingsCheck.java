package org.whydoku.engine.io;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.PuzzleFormat;

/** Finds the read options that no loaded format knows, so that a misspelt one does not pass unseen. */
final class SettingsCheck {
    private final Map<String, String> settings;
    private final List<PuzzleFormat> formats;
    private final Set<String> asked = new HashSet<>();

    SettingsCheck(Map<String, String> settings, List<PuzzleFormat> formats) {
        this.settings = settings;
        this.formats = formats;
    }

    @Nullable
    String ask(String name) {
        String value = settings.get(name);
        if (value != null) {
            asked.add(name);
        }
        return value;
    }

    /** A format need not declare its options, so one that was asked for is known too. */
    List<String> warnings() {
        if (settings.isEmpty()) {
            return List.of();
        }
        Map<String, List<String>> declared = new TreeMap<>(Map.of(RuleCheck.OPTION, RuleCheck.CHOICES));
        formats.forEach(format -> declared.putAll(format.readOptions()));
        List<String> warnings = new ArrayList<>();
        new TreeMap<>(settings).forEach((name, value) -> {
            List<String> values = declared.getOrDefault(name, List.of());
            if (!declared.containsKey(name) && !asked.contains(name)) {
                warnings.add("the read option '" + name + "' had no effect; there are "
                        + String.join(", ", declared.keySet()));
            } else if (!values.isEmpty() && !values.contains(value)) {
                warnings.add("the read option '" + name + "' is " + String.join(" or ", values) + ", so '" + value
                        + "' had no effect");
            }
        });
        return warnings;
    }
}
