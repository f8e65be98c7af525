package org.whydoku.engine.io;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A user's options for a plugin. It notes which are asked for, so that a misspelt one does not pass unseen. */
public final class WatchedOptions extends AbstractMap<String, String> {
    private final Map<String, String> values;
    private final Set<Object> asked = ConcurrentHashMap.newKeySet();

    public WatchedOptions(Map<String, String> values) {
        this.values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    @Override
    public @Nullable String get(Object name) {
        asked.add(name);
        return values.get(name);
    }

    @Override
    public boolean containsKey(Object name) {
        return get(name) != null;
    }

    /** A plugin that goes through all of them may have used any. */
    @Override
    public Set<Map.Entry<String, String>> entrySet() {
        asked.addAll(values.keySet());
        return values.entrySet();
    }

    /** Warns of each of these options that the plugin never asked for. */
    public void warnOfUnused(Set<String> names, String format, Consumer<String> warnings) {
        for (String name : names) {
            if (!asked.contains(name)) {
                warnings.accept("the option '" + name + "' had no effect on the format " + format);
            }
        }
    }
}
