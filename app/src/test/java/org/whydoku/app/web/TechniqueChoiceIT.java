package org.whydoku.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.home.Home;
import org.whydoku.home.Settings;
import org.whydoku.home.SettingsStore;

/** The settings hold what the user changed, so techniques that come later are not shut out. */
class TechniqueChoiceIT {
    @TempDir
    Path home;

    @Test
    void aPluginThatIsSwitchedOnLaterBringsItsTechniquesInTheirPlaces() throws IOException {
        List<String> usual;
        try (Server server = new Server(home)) {
            Api api = server.api();
            usual = on(api.get("/catalogue"));
            api.call("PUT", "/plugins/fish", "{'enabled':false}");
            api.call("PATCH", "/techniques", "{'id':'pointing','on':false}");
            api.call("PATCH", "/techniques", "{'id':'hidden-single','before':'naked-single'}");
            api.call("PUT", "/plugins/fish", "{'enabled':true}");
        }
        List<String> expected = new ArrayList<>(usual);
        expected.remove("pointing");
        expected.remove("hidden-single");
        expected.add(expected.indexOf("naked-single"), "hidden-single");
        try (Server restarted = new Server(home)) {
            JsonNode catalogue = restarted.api().get("/catalogue");
            assertThat(on(catalogue)).isEqualTo(expected);
            assertThat(catalogue.get("commandProfile").asText()).isEqualTo("default");
        }
    }

    @Test
    void changingAnotherProfileKeepsTheEarlierChoiceForTheCommandLine() throws IOException {
        Files.writeString(home.resolve("settings.json"), """
                {"version": 1, "language": "en", "defaultProfile": "workbench", "disabledPlugins": [],
                 "profiles": {"workbench": ["hidden-single", "x-wing"]}}""");
        try (Server server = new Server(home)) {
            Api api = server.api();
            api.call("PATCH", "/techniques", "{'id':'claiming','on':true}");
            List<String> chosen = on(api.get("/catalogue"));
            api.call("PATCH", "/techniques", "{'profile':'singles'}");
            api.call("PATCH", "/techniques", "{'id':'pointing','on':true}");

            assertThat(api.get("/catalogue").get("commandProfile").asText()).isEqualTo("workbench-1");
            api.call("PUT", "/profile", "{'name':'workbench-1'}");
            assertThat(on(api.get("/catalogue"))).isEqualTo(chosen);
        }
    }

    @Test
    void theClosedListOfReleaseOneBecomesItsChanges() throws IOException {
        Files.writeString(home.resolve("settings.json"), """
                {"version": 1, "language": "en", "defaultProfile": "workbench", "disabledPlugins": [],
                 "profiles": {"workbench": ["x-wing", "hidden-single", "template"]}}""");
        try (Server server = new Server(home)) {
            JsonNode catalogue = server.api().get("/catalogue");
            assertThat(catalogue.get("commandProfile").asText()).isEqualTo("workbench");
            assertThat(on(catalogue))
                    .containsSubsequence("x-wing", "hidden-single", "template")
                    .doesNotContain("pointing", "forcing-net", "mutant-fish");
            server.api().call("PATCH", "/techniques", "{'id':'pointing','on':true}");
        }
        Settings stored = new SettingsStore(new Home(home), warning -> {}).read();
        assertThat(stored.choice().switched())
                .containsEntry("pointing", true)
                .containsEntry("forcing-net", false)
                .containsEntry("template", true);
        assertThat(stored.profiles()).isEmpty();
    }

    private static List<String> on(JsonNode catalogue) {
        List<String> ids = new ArrayList<>();
        for (JsonNode technique : catalogue.get("techniques")) {
            if (technique.get("on").asBoolean()) {
                ids.add(technique.get("id").asText());
            }
        }
        return ids;
    }
}
