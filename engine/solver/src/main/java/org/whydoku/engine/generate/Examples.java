package org.whydoku.engine.generate;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.engine.technique.LoadedTechnique;

/**
 * The puzzles that a plugin supplies for a technique: the lines of {@code examples.tsv} in its strategy's package, or the
 * nearest one above it, each with the technique's id, a tab, and givens or a JSON position.
 */
public final class Examples {
    private static final String FILE = "examples.tsv";
    private static final int MOST_BYTES = 1 << 20;

    private Examples() {}

    /** Throws an {@link IllegalArgumentException} that names the plugin and the line, if an example cannot be read. */
    public static List<Position> of(LoadedTechnique technique, Catalogue catalogue) {
        List<Position> examples = new ArrayList<>();
        List<String> lines = text(technique).lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            String[] fields = lines.get(index).split("\t", 2);
            if (fields[0].strip().equals(technique.id())) {
                String puzzle = fields.length > 1 ? fields[1].strip() : "";
                try {
                    examples.add(
                            puzzle.startsWith("{")
                                    ? PositionJson.read(JsonValue.parse(puzzle), catalogue.kinds())
                                            .puzzle()
                                    : Position.parse(puzzle));
                } catch (IllegalArgumentException unreadable) {
                    throw refusal(technique, ", line " + (index + 1) + ": " + unreadable.getMessage());
                }
            }
        }
        return examples;
    }

    private static String text(LoadedTechnique technique) {
        Class<?> owner = technique.type();
        String folder = "/" + owner.getPackageName().replace('.', '/');
        for (; folder.length() > 1; folder = folder.substring(0, folder.lastIndexOf('/'))) {
            try (InputStream in = owner.getResourceAsStream(folder + "/" + FILE)) {
                if (in != null) {
                    return new String(in.readNBytes(MOST_BYTES), StandardCharsets.UTF_8).replace("\uFEFF", "");
                }
            } catch (IOException damaged) {
                throw refusal(technique, ": " + damaged.getMessage());
            }
        }
        return "";
    }

    private static IllegalArgumentException refusal(LoadedTechnique technique, String problem) {
        return new IllegalArgumentException(
                FILE + " of the plugin '" + technique.source().plugin() + "'" + problem);
    }
}
