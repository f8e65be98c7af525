package org.whydoku.app.cli;

import java.time.Duration;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a time limit such as {@code 2.5}, for an option with {@code converter = Seconds.class}. */
public final class Seconds implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
        double seconds = text.matches("\\d{1,9}(\\.\\d*)?|\\.\\d+") ? Double.parseDouble(text) : 0;
        if (seconds <= 0) {
            throw new TypeConversionException("'" + text + "' is not a number of seconds above 0");
        }
        return Duration.ofNanos((long) Math.ceil(seconds * 1e9));
    }
}
