package org.whydoku.app.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Manual;
import org.whydoku.app.testing.Shell;

class TutorialIT {
    @Test
    void worksWhenFollowedToTheLetter(@TempDir Path folder) throws Exception {
        tutorial().follow(new Shell(folder), folder);

        assertThat(folder.resolve("home/plugins")).isEmptyDirectory();
    }

    @Test
    void thePageOnConstraintsWorksWhenFollowedToTheLetter(@TempDir Path folder) throws Exception {
        Manual.section("constraints.md", "In JSON").follow(new Shell(folder), folder);
        Manual.section("constraints.md", "Write a kind").follow(new Shell(folder), folder);

        assertThat(folder.resolve("home/plugins")).isNotEmptyDirectory();
    }

    @Test
    void showsTheSourceOfTheExamplePlugin() throws IOException {
        assertThat(tutorial().files()).hasSize(3);
        for (Map.Entry<String, String> file : tutorial().files().entrySet()) {
            Path source = Path.of(
                    "../plugins/techniques/broken-wing", file.getKey().replace("org/example", "org/whydoku/plugins"));

            assertThat(file.getValue())
                    .isEqualTo(Files.readString(source).replace("org.whydoku.plugins", "org.example"));
        }
    }

    private static Manual tutorial() throws IOException {
        return Manual.section("plugins.md", "Tutorial: the broken wing");
    }
}
