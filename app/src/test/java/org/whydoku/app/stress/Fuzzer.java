package org.whydoku.app.stress;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What Jazzer calls. It finds the two methods by name, so the tests need nothing of it. */
public final class Fuzzer {
    private static Target target;

    private Fuzzer() {}

    /** Writes the seeds of the target that is named first into the folder that is named second. */
    public static void main(String[] arguments) throws IOException {
        List<String> seeds = Target.named(arguments[0]).seeds();
        Path folder = Files.createDirectories(Path.of(arguments[1]));
        for (int index = 0; index < seeds.size(); index++) {
            Files.writeString(folder.resolve("seed-" + index), seeds.get(index));
        }
    }

    public static void fuzzerInitialize(String[] arguments) {
        target = Target.named(arguments[0]);
    }

    public static void fuzzerTestOneInput(byte[] input) {
        target.feed(input);
    }
}
