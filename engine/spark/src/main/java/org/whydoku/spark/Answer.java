package org.whydoku.spark;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one record. One that {@code select} leaves out has neither a result nor an error.
 *
 * @param result the line that the command line would write
 * @param value the rating, the number of solutions, or what the list is sorted by
 * @param key equal for records of which only the first is kept
 * @param warning what the reader had to say of the record
 */
record Answer(
        @Nullable String result,
        @Nullable Double value,
        @Nullable String key,
        @Nullable String error,
        @Nullable String warning) {
    static final Answer LEFT_OUT = new Answer(null, null, null, null, null);

    static Answer of(String result, @Nullable Double value) {
        return keyed(result, value, null);
    }

    static Answer keyed(String result, @Nullable Double value, @Nullable String key) {
        return new Answer(result, value, key, null, null);
    }

    static Answer failed(String error) {
        return new Answer(null, null, null, error, null);
    }

    Answer withWarnings(List<String> warnings) {
        return warnings.isEmpty() ? this : new Answer(result, value, key, error, String.join("; ", warnings));
    }
}
