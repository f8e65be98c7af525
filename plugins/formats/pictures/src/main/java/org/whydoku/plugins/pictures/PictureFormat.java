package org.whydoku.plugins.pictures;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pf4j.Extension;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.plugins.pictures.file.FileKind;

/** Puzzles in photos, screenshots and PDF pages. Until one comes, only this class and {@link FileKind} are loaded. */
@Extension
public final class PictureFormat implements PuzzleFormat {
    static final String CORNERS = "corners";

    @Override
    public String id() {
        return "picture";
    }

    @Override
    public String description() {
        return "A photo, a screenshot or a printed page: PNG, JPEG, WebP, GIF, BMP, TIFF or PDF";
    }

    @Override
    public String fileExtension() {
        return "jpg";
    }

    @Override
    public boolean reads() {
        return true;
    }

    @Override
    public Map<String, List<String>> readOptions() {
        return Map.of(CORNERS, List.of(), Puzzle.REVIEW, List.of("true", "false"));
    }

    @Override
    public int priority() {
        return -100;
    }

    @Override
    public boolean recognizesBytes(byte[] head) {
        return FileKind.of(head) != null;
    }

    @Override
    public Parser bytesParser(byte[] content, Input input) throws IOException {
        return PictureParser.open(Objects.requireNonNull(FileKind.of(content)), content, input);
    }
}
