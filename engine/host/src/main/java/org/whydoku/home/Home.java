package org.whydoku.home;

import java.nio.file.Path;
import java.util.Map;

/** The folder for a user's installed plugins, settings and saved work. It is made only when something is written. */
public record Home(Path folder) {

    /** Returns the folder that {@code WHYDOKU_HOME} names, or else the one that is usual on this platform. */
    public static Home locate() {
        return locate(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
    }

    static Home locate(Map<String, String> environment, String system, String userHome) {
        String chosen = environment.getOrDefault("WHYDOKU_HOME", "");
        if (!chosen.isEmpty()) {
            return new Home(Path.of(chosen).toAbsolutePath());
        }
        if (system.startsWith("Windows")) {
            Path roaming = variable(environment, "APPDATA", Path.of(userHome, "AppData", "Roaming"));
            return new Home(roaming.resolve("Whydoku"));
        }
        Path user = variable(environment, "HOME", Path.of(userHome));
        if (system.startsWith("Mac")) {
            return new Home(user.resolve("Library/Application Support/Whydoku"));
        }
        return new Home(variable(environment, "XDG_DATA_HOME", user.resolve(".local/share"))
                .resolve("whydoku"));
    }

    private static Path variable(Map<String, String> environment, String name, Path otherwise) {
        String value = environment.getOrDefault(name, "");
        return value.isEmpty() ? otherwise : Path.of(value);
    }

    /** Returns the folder of installed plugin jars. */
    public Path plugins() {
        return folder.resolve("plugins");
    }

    /** Returns the settings file. */
    public Path settings() {
        return folder.resolve("settings.json");
    }

    /** Returns where a user's own Log4j configuration is looked for. */
    public Path logConfiguration() {
        return folder.resolve("log4j2.xml");
    }
}
