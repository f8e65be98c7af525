package org.whydoku.app.command.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.narrate.Words;
import org.whydoku.engine.trace.Step;

/** Finds what a reader would have to guess: a set that a proof cites, or a target's tie to it, that is nowhere shown. */
final class Gaps {
    /** Words that tie a target to the pattern, wherever it lies. */
    private static final Pattern TIE =
            Pattern.compile("\\b(sees?|conflicts?|Suppose|Try|[Ii]f \\S+ (were|took)|[Ii]f one of|ways? to put)\\b");

    private final Geometry geometry;
    private final ReportStep told;
    private final Words words;
    private final List<Picture> pictures = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private final Set<String> gaps = new LinkedHashSet<>();

    private Gaps(ReportStep told, Narrator english) {
        this.told = told;
        geometry = told.before().geometry();
        words = english.words(geometry);
        pictures.add(told.picture());
        text.append(told.explanation());
        for (Frame frame : told.frames()) {
            pictures.add(frame.picture());
            text.append(' ').append(frame.text());
        }
    }

    static Set<String> of(Step step, Position position, Narrator english) {
        Gaps found = new Gaps(english.step(step, position, 1), english);
        step.claims().forEach(found::checkCited);
        step.eliminations().forEach(found::checkTie);
        if (Pattern.compile("<>|r\\d+c\\d+\\|r|\\b(row|column|box) \\d+, \\d")
                .matcher(found.text)
                .find()) {
            found.gaps.add("it has notation, or digits that read as houses");
        }
        return found.gaps;
    }

    private void checkCited(Claim claim) {
        Proof proof = claim.proof();
        IntStream.concat(
                        Arrays.stream(proof.truths()),
                        Arrays.stream(proof.links()).filter(link -> !liesInOneCell(link, proof)))
                .filter(set -> !isShown(set, proof))
                .forEach(set -> gaps.add("it does not show " + name(set)));
        Arrays.stream(proof.cells())
                .filter(cell -> !showsCell(cell))
                .forEach(cell -> gaps.add("it does not show " + geometry.cellName(cell)));
        proof.claims().forEach(this::checkCited);
    }

    /** A link over one cell of a set says only that a cell holds one digit. */
    private boolean liesInOneCell(int link, Proof proof) {
        return !Truth.isCell(link)
                && cellsIn(link, proof).count() == 1
                && Arrays.stream(proof.truths()).allMatch(Truth::isCell);
    }

    private IntStream cellsIn(int link, Proof proof) {
        return Arrays.stream(proof.truths())
                .filter(Truth::isCell)
                .map(Truth::cell)
                .filter(cell -> geometry.indexIn(Truth.house(link), cell) >= 0);
    }

    /** The house that an almost locked set lies in is shown by its outline. */
    private boolean isShown(int set, Proof proof) {
        if (Truth.isCell(set)) {
            return showsCell(Truth.cell(set));
        }
        int[] cells = cellsIn(set, proof).toArray();
        boolean outlined = cells.length > 1
                && pictures.stream()
                        .flatMap(picture -> picture.outlines().stream())
                        .anyMatch(outline ->
                                Arrays.stream(cells).allMatch(cell -> Arrays.binarySearch(outline, cell) >= 0));
        return outlined || showsHouse(Truth.house(set));
    }

    private boolean showsCell(int cell) {
        return names(geometry.cellName(cell))
                || pictures.stream()
                        .anyMatch(picture -> picture.cells().containsKey(cell)
                                || picture.outlines().stream()
                                        .anyMatch(outline -> Arrays.binarySearch(outline, cell) >= 0));
    }

    private boolean showsHouse(int house) {
        String kind = geometry.house(house).kind();
        String amongSeveral = "\\b" + kind + "e?s (\\d+, )*(\\d+ and )?"
                + geometry.house(house).number() + "\\b";
        return names(words.house(house))
                || Pattern.compile(amongSeveral).matcher(text).find()
                || pictures.stream().anyMatch(picture -> picture.houses().containsKey(house));
    }

    private boolean names(String name) {
        return Pattern.compile(Pattern.quote(name) + "\\b").matcher(text).find();
    }

    /** The sentence and its picture must tie the target in, since a reader may never open the walk. */
    private void checkTie(int target) {
        int cell = Candidate.cell(target);
        Picture picture = told.picture();
        boolean inPattern = picture.cells().containsKey(cell)
                || picture.candidates().keySet().stream()
                        .anyMatch(each -> Candidate.cell(each) == cell
                                && (each != target
                                        || picture.candidates().get(each).startsWith("role")))
                || picture.houses().keySet().stream().anyMatch(house -> geometry.indexIn(house, cell) >= 0);
        if (!inPattern && !TIE.matcher(told.explanation()).find()) {
            gaps.add("it does not tie in " + geometry.cellName(cell));
        }
    }

    private String name(int set) {
        return Truth.isCell(set) ? geometry.cellName(Truth.cell(set)) : words.house(Truth.house(set));
    }
}
