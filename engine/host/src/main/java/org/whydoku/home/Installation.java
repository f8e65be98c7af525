package org.whydoku.home;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** The folder that the program runs from, with {@code bin}, {@code lib} and {@code plugins}. It is only read. */
public record Installation(Path folder) {

    /** Returns the folder that the system property {@code whydoku.root} names, or else the one that holds this jar. */
    public static Installation locate() {
        String chosen = System.getProperty("whydoku.root");
        if (chosen != null) {
            return new Installation(Path.of(chosen));
        }
        try {
            Path jar = Path.of(Installation.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return new Installation(jar.resolve("../..").normalize());
        } catch (URISyntaxException e) {
            throw new IllegalStateException("cannot tell where the program is installed", e);
        }
    }

    /** Returns the version of the program. */
    public static String version() {
        return Objects.requireNonNullElse(Installation.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    /** Returns the folder of the bundled plugin jars. */
    public Path plugins() {
        return folder.resolve("plugins");
    }

    /** Returns the file in which an index of the bundled plugins may be kept, if the launcher has named one. */
    public Optional<Path> index() {
        String file = System.getProperty("whydoku.index");
        return file == null ? Optional.empty() : Optional.of(Path.of(file));
    }

    /** Returns the folder of the jars that plugins are built and tested against. */
    public Path sdk() {
        return folder.resolve("sdk");
    }

    /** Returns the folder of the program's own jars and its libraries. */
    public Path libraries() {
        return folder.resolve("lib");
    }
}
