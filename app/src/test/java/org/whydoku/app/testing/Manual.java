package org.whydoku.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The fenced blocks of one section of the docs. One marked {@code sh} is run, one marked {@code text} is part of what
 * that printed (with … for whatever varies), and any other is the file named last before it.
 */
public final class Manual {
    private static final Pattern BLOCK = Pattern.compile("(?:`([^`\n]+)`:\n\n)?```(\\w+)\n(.*?)```", Pattern.DOTALL);

    private record Block(String file, String language, String text) {}

    private final List<Block> blocks;

    private Manual(List<Block> blocks) {
        this.blocks = blocks;
    }

    /** Reads the part of a page under a heading of the second level. */
    public static Manual section(String page, String heading) throws IOException {
        String text = Files.readString(Path.of("../docs", page));
        assertThat(text).contains("\n## " + heading + "\n");
        String section =
                text.split("\n## " + Pattern.quote(heading) + "\n", 2)[1].split("\n## ", 2)[0];
        return new Manual(BLOCK.matcher(section)
                .results()
                .map(match -> new Block(match.group(1), match.group(2), match.group(3)))
                .toList());
    }

    /** Returns the files that the reader is told to write, by path. */
    public Map<String, String> files() {
        Map<String, String> files = new LinkedHashMap<>();
        blocks.stream().filter(Manual::isFile).forEach(block -> files.put(block.file(), block.text()));
        return files;
    }

    /** Does what the section says, starting in the shell's folder. A line that is just a {@code cd} stays in force. */
    public void follow(Shell shell, Path folder) throws IOException, InterruptedException {
        assertThat(blocks).extracting(Block::language).contains("sh", "text");
        Path current = folder;
        String printed = "";
        for (Block block : blocks) {
            if (isFile(block)) {
                Files.writeString(current.resolve(block.file()), block.text());
            } else if (block.language().equals("text")) {
                String expected = Pattern.quote(block.text().strip()).replace("…", "\\E(?s:.*?)\\Q");
                assertThat(printed).containsPattern(expected);
            } else {
                Result result = shell.with("CURRENT", current).run("cd \"$CURRENT\"\n" + block.text());
                printed = result.exits(0).out();
                for (String line : block.text().lines().toList()) {
                    current = line.startsWith("cd ") ? current.resolve(line.substring("cd ".length())) : current;
                }
            }
        }
    }

    private static boolean isFile(Block block) {
        return !block.language().equals("sh") && !block.language().equals("text");
    }
}
