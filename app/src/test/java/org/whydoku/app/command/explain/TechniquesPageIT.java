package org.whydoku.app.command.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.api.grid.Position;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;

/** Keeps the entries of docs/techniques.md as the product words them. {@code -Ddocs.update} rewrites them. */
class TechniquesPageIT {
    private static final Path PAGE = Path.of("../docs/techniques.md");
    private static final String MARK = "<!-- The rest is written by TechniquesPageIT. -->\n";
    private static final int LONGEST_WALK = 16;

    private record Example(String text, Position position, String source) {}

    @Test
    void everyTechniqueHasAnEntryWithAWorkedExample(@TempDir Path home) throws IOException {
        Whydoku whydoku = new Whydoku(home);
        Engine engine = whydoku.engine();
        List<JsonValue> all = whydoku.run("techniques", "--format", "json").lines().stream()
                .map(JsonValue::parse)
                .toList();
        Map<String, Example> examples = examples(all, whydoku, engine);
        Map<String, List<JsonValue>> byPlugin = all.stream()
                .collect(Collectors.groupingBy(
                        each -> each.get("plugin").text(), LinkedHashMap::new, Collectors.toList()));
        String page = Files.readString(PAGE);
        StringBuilder wanted = new StringBuilder(page.substring(0, page.indexOf(MARK) + MARK.length()));
        wanted.append("\n| Plugin | Techniques |\n|---|---|\n");
        byPlugin.forEach((plugin, techniques) -> wanted.append("| " + plugin + " | " + links(techniques) + " |\n"));
        for (Map.Entry<String, List<JsonValue>> plugin : byPlugin.entrySet()) {
            wanted.append("\n## Plugin ").append(plugin.getKey()).append('\n');
            for (JsonValue technique : plugin.getValue()) {
                wanted.append(entry(technique, examples.get(technique.get("id").text()), engine));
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

    /** Each command loads the plugins anew, so all examples are converted in one, and hinted by one engine. */
    private static Map<String, Example> examples(List<JsonValue> techniques, Whydoku whydoku, Engine engine)
            throws IOException {
        Map<String, String[]> lines = new LinkedHashMap<>();
        for (JsonValue technique : techniques) {
            String id = technique.get("id").text();
            Path file =
                    Path.of("../plugins/techniques", technique.get("plugin").text(), "src/test/resources/examples.tsv");
            lines.put(
                    id,
                    Files.readAllLines(file).stream()
                            .filter(line -> line.startsWith(id + "\t"))
                            .findFirst()
                            .orElseThrow(() -> new AssertionError(id + " has no example"))
                            .split("\t", -1));
        }
        List<String> classic = lines.values().stream()
                .map(fields -> fields[3])
                .filter(TechniquesPageIT::isClassic)
                .toList();
        List<String> compact = converted(classic, "hodoku", whydoku);
        Iterator<String> written = compact.iterator();
        Iterator<String> readBack = converted(compact, "json", whydoku).iterator();
        LoadedKinds kinds = engine.catalogue().kinds();
        Map<String, Example> examples = new LinkedHashMap<>();
        lines.forEach((id, fields) -> {
            boolean isClassic = isClassic(fields[3]);
            Position position = PositionJson.read(JsonValue.parse(isClassic ? readBack.next() : fields[3]), kinds);
            examples.put(id, new Example(isClassic ? written.next() : fields[3], position, fields[2]));
        });
        return examples;
    }

    private static boolean isClassic(String position) {
        return !position.contains("\"constraints\"") && !position.contains("\"regions\"");
    }

    private static List<String> converted(List<String> positions, String format, Whydoku whydoku) {
        List<String> lines = whydoku.feed(String.join("\n", positions), "convert", "-", "--to", format)
                .exits(0)
                .lines();
        assertThat(lines).hasSameSizeAs(positions);
        return lines;
    }

    private static String hinted(String id, Position position, Engine engine) throws IOException {
        Trace hint = engine.solver(engine.techniques().only(List.of(id)), new Cancellation())
                .hint(position)
                .firstAsTrace();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        engine.catalogue().offers(TraceExporter.class).stream()
                .map(Offer::instance)
                .filter(exporter -> exporter.id().equals("markdown"))
                .findFirst()
                .orElseThrow()
                .export(List.of(engine.narrator(Locale.ENGLISH).report(hint)), Map.of(), out);
        return out.toString(StandardCharsets.UTF_8);
    }

    private static String entry(JsonValue technique, Example example, Engine engine) throws IOException {
        String id = technique.get("id").text();
        String lesson = hinted(id, example.position(), engine);
        List<String> blocks =
                new ArrayList<>(List.of(lesson.substring(lesson.indexOf("## 1. "), lesson.indexOf("\nLevel: "))
                        .strip()
                        .split("\n\n", -1)));
        // The heading and the "about" are replaced, and a long walk is left to the command.
        blocks.subList(0, 2).clear();
        blocks.removeIf(block -> block.startsWith("- ") && block.lines().count() > LONGEST_WALK);
        return "\n### " + id + "\n\n**" + technique.get("name").text() + "**: " + traits(technique) + ". "
                + technique.get("about").text() + "\n\n" + String.join("\n\n", blocks) + "\n\n"
                + (example.source().equals("-") ? "" : "From " + example.source() + ".\n\n")
                + "```sh\nwhydoku hint --only " + id + " '" + example.text() + "'\n```\n";
    }

    private static String traits(JsonValue technique) {
        return technique.get("level").text().replace('-', ' ') + ", weight "
                + technique.get("weight").number()
                + (technique.get("assumesUniqueness").isTrue() ? ", assumes one solution" : "")
                + (technique.get("onByDefault").isTrue() ? "" : ", off by default");
    }
}
