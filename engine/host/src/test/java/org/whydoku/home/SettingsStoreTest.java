package org.whydoku.home;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsStoreTest {
    private final List<String> warnings = new ArrayList<>();
    private Home home;
    private SettingsStore store;

    @BeforeEach
    void open(@TempDir Path folder) {
        home = new Home(folder);
        store = new SettingsStore(home, warnings::add);
    }

    @Test
    void readsAFileAsAnEditorLeftIt() throws IOException {
        Files.writeString(home.settings(), "\uFEFF{\"version\": 1,\r\n \"language\": \"de\",\r\n}\r\n");

        assertThat(store.read().language()).isEqualTo("de");
        assertThat(warnings).isEmpty();
    }

    @Test
    void readingWritesNothing() {
        assertThat(store.read()).isEqualTo(Settings.DEFAULTS);
        assertThat(home.folder()).isEmptyDirectory();
    }

    @Test
    void keepsEveryChange() throws IOException {
        store.update(settings -> settings.withProfile("Größe \"1\"", List.of("x-wing", "full-house")));
        Settings changed = store.update(
                settings -> settings.withPluginEnabled("fish", false).withDefaultProfile("Größe \"1\""));

        assertThat(store.read()).isEqualTo(changed);
        assertThat(changed.profiles()).containsEntry("Größe \"1\"", List.of("x-wing", "full-house"));
    }

    @Test
    void opensTheSettingsOfVersionOne() throws IOException {
        try (InputStream fixture = getClass().getResourceAsStream("settings-1.json")) {
            Files.copy(fixture, home.settings());
        }

        assertThat(store.read())
                .isEqualTo(new Settings(
                        Set.of("exotic"), Map.of("lesson", List.of("hidden-single", "x-wing")), "lesson", "de"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "{}",
                "{\"version\": 1, \"language\": \"de\"",
                "{\"version\": \"one\"}",
                "{\"version\": 1, \"language\": \"tlh\"}",
                "{\"version\": 1, \"disabledPlugins\": [1]}",
                "{\"version\": 1, \"profiles\": []}",
                "{\"version\": 1, \"langauge\": \"de\"}",
                "{\"version\": 1} {}",
                "\0\0\0\0\0\0\0\0",
                "\0\0\0{\u007f\u007f\u007f\u007f"
            })
    void setsADamagedFileAside(String content) throws IOException {
        Path earlier = Files.writeString(home.folder().resolve("settings.json.damaged-1"), "earlier");
        Files.writeString(home.settings(), content);

        assertThat(store.read()).isEqualTo(Settings.DEFAULTS);
        assertThat(warnings).singleElement().asString().contains("is damaged", "settings.json.damaged-2");
        assertThat(home.folder().resolve("settings.json.damaged-2")).hasContent(content);
        assertThat(earlier).hasContent("earlier");
    }

    @Test
    void leavesTheFileOfALaterVersionAlone() throws IOException {
        String later = "{\"colours\": {}, \"version\": 3}";
        Files.writeString(home.settings(), later);

        assertThat(store.read()).isEqualTo(Settings.DEFAULTS);
        assertThatThrownBy(() -> store.update(settings -> settings)).hasMessageContaining("later Whydoku");
        assertThat(warnings).singleElement().asString().contains("later Whydoku");
        assertThat(home.settings()).hasContent(later);
    }

    @Test
    void namesAHomeThatCannotBeMade() throws IOException {
        Home blocked = new Home(Files.writeString(home.folder().resolve("file"), ""));

        assertThatThrownBy(() -> new SettingsStore(blocked, warnings::add).update(settings -> settings))
                .hasMessage("cannot change " + blocked.settings() + ": a file is in the way");
    }
}
