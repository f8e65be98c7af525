package org.whydoku.home;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Reads and changes the settings file. Any number of threads and processes may share one. */
public final class SettingsStore {
    private final Home home;
    private final Consumer<String> warnings;

    public SettingsStore(Home home, Consumer<String> warnings) {
        this.home = home;
        this.warnings = warnings;
    }

    /** Returns the stored settings, or the defaults, with a warning, if the file cannot be used. */
    public Settings read() {
        if (!Files.exists(home.settings())) {
            return Settings.DEFAULTS;
        }
        try {
            try {
                return SettingsJson.read(Files.readAllBytes(home.settings()));
            } catch (IllegalArgumentException damaged) {
                return HomeLock.holding(home, this::readOrSetAside);
            }
        } catch (IOException e) {
            warnings.accept("using the default settings in place of " + home.settings() + ": " + FileErrors.reason(e));
            return Settings.DEFAULTS;
        }
    }

    /** Applies a change to the settings as they are stored now, so that no other process's change is lost. */
    public Settings update(UnaryOperator<Settings> change) throws IOException {
        try {
            return HomeLock.holding(home, () -> {
                Settings changed = change.apply(readOrSetAside());
                AtomicFiles.write(home.settings(), SettingsJson.write(changed));
                return changed;
            });
        } catch (IOException e) {
            throw FileErrors.cannot("change", home.settings(), e);
        }
    }

    private Settings readOrSetAside() throws IOException {
        Path file = home.settings();
        if (!Files.exists(file)) {
            return Settings.DEFAULTS;
        }
        try {
            return SettingsJson.read(Files.readAllBytes(file));
        } catch (IllegalArgumentException damaged) {
            Path kept = AtomicFiles.setAside(file);
            warnings.accept(file + " is damaged: " + damaged.getMessage() + ". It is kept as " + kept.getFileName()
                    + ", and the default settings apply");
            return Settings.DEFAULTS;
        }
    }
}
