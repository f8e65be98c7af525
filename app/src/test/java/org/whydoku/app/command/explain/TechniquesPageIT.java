package org.whydoku.app.command.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.json.JsonValue;

/** Keeps the entries of docs/techniques.md as the product words them. {@code -Ddocs.update} rewrites them. */
class TechniquesPageIT {
    private static final Path PAGE = Path.of("../docs/techniques.md");
    private static final String MARK = "<!-- The rest is written by TechniquesPageIT. -->\n";
    private static final int LONGEST_WALK = 16;

    @Test
    void everyTechniqueHasAnEntryWithAWorkedExample(@TempDir Path home) throws IOException {
        Whydoku whydoku = new Whydoku(home);
        Map<String, List<JsonValue>> byPlugin = whydoku.run("techniques", "--format", "json").lines().stream()
                .map(JsonValue::parse)
                .collect(Collectors.groupingBy(
                        each -> each.get("plugin").text(), LinkedHashMap::new, Collectors.toList()));
        String page = Files.readString(PAGE);
        StringBuilder wanted = new StringBuilder(page.substring(0, page.indexOf(MARK) + MARK.length()));
        wanted.append("\n| Plugin | Techniques |\n|---|---|\n");
        byPlugin.forEach((plugin, techniques) -> wanted.append("| " + plugin + " | " + links(techniques) + " |\n"));
        for (Map.Entry<String, List<JsonValue>> plugin : byPlugin.entrySet()) {
            wanted.append("\n## Plugin ").append(plugin.getKey()).append('\n');
            for (JsonValue technique : plugin.getValue()) {
                wanted.append(entry(technique, whydoku));
            }
        }
        if (System.getProperty("docs.update") != null) {
            Files.writeString(PAGE, wanted);
        }

        assertThat(PAGE).as("run with -Ddocs.update to rewrite it").hasContent(wanted.toString());
    }

    private static String links(List<JsonValue> techniques) {
        return techniques.stream()
                .map(each ->
                        "[" + each.get("name").text() + "](#" + each.get("id").text() + ")")
                .collect(Collectors.joining(", "));
    }

    private static String entry(JsonValue technique, Whydoku whydoku) throws IOException {
        String id = technique.get("id").text();
        Path examples =
                Path.of("../plugins/techniques", technique.get("plugin").text(), "src/test/resources/examples.tsv");
        String[] example = Files.readAllLines(examples).stream()
                .filter(line -> line.startsWith(id + "\t"))
                .findFirst()
                .orElseThrow(() -> new AssertionError(id + " has no example"))
                .split("\t", -1);
        boolean isClassic = !example[3].contains("\"constraints\"") && !example[3].contains("\"regions\"");
        String position = isClassic
                ? whydoku.run("convert", example[3], "--to", "hodoku")
                        .exits(0)
                        .out()
                        .strip()
                : example[3];
        String lesson = whydoku.run("hint", position, "--only", id, "--format", "markdown")
                .exits(0)
                .out();
        List<String> blocks =
                new ArrayList<>(List.of(lesson.substring(lesson.indexOf("## 1. "), lesson.indexOf("\nLevel: "))
                        .strip()
                        .split("\n\n", -1)));
        // The heading and the "about" are replaced, and a long walk is left to the command.
        blocks.subList(0, 2).clear();
        blocks.removeIf(block -> block.startsWith("- ") && block.lines().count() > LONGEST_WALK);
        return "\n### " + id + "\n\n**" + technique.get("name").text() + "**: " + traits(technique) + ". "
                + technique.get("about").text() + "\n\n" + String.join("\n\n", blocks) + "\n\n"
                + (example[2].equals("-") ? "" : "From " + example[2] + ".\n\n")
                + "```sh\nwhydoku hint --only " + id + " '" + position + "'\n```\n";
    }

    private static String traits(JsonValue technique) {
        return technique.get("level").text().replace('-', ' ') + ", weight "
                + technique.get("weight").number()
                + (technique.get("assumesUniqueness").isTrue() ? ", assumes one solution" : "")
                + (technique.get("onByDefault").isTrue() ? "" : ", off by default");
    }
}
