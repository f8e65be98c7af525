package org.whydoku.plugins.drawn;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Makes the extensions on the class path, as their index lists them. */
final class Extensions {
    private Extensions() {}

    static <T> List<Supplier<T>> of(Class<T> point) {
        List<Supplier<T>> factories = new ArrayList<>();
        try {
            for (URL index :
                    Collections.list(Extensions.class.getClassLoader().getResources("META-INF/extensions.idx"))) {
                try (InputStream in = index.openStream()) {
                    new String(in.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .filter(line -> line.startsWith("org.whydoku.plugins.") && point.isInstance(make(line)))
                            .sorted()
                            .forEach(line -> factories.add(() -> point.cast(make(line))));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return factories;
    }

    private static Object make(String name) {
        try {
            return Class.forName(name).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
