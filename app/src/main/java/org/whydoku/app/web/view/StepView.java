package org.whydoku.app.web.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.scene.Shape;
import org.whydoku.engine.scene.StepScenes;
import org.whydoku.engine.trace.Hint;

/** A step in full, with the position that it was found in. */
public record StepView(
        @JsonUnwrapped Summary summary,
        String plugin,
        String about,
        String explanation,
        String notation,
        List<Integer> restsOn,
        Focus focus,
        BoardView board,
        PictureView picture,
        List<FrameView> frames) {
    private static final int MAX_FOCUS_DIGITS = 3;

    /** A line in a list of steps. The user's note is kept under {@code key}. Of alternatives, {@code unlocks} and {@code finishes} say what singles then do. */
    public record Summary(
            int number,
            String key,
            String technique,
            String name,
            String level,
            int weight,
            String conclusion,
            boolean single,
            boolean deduction,
            int unlocks,
            boolean finishes,
            boolean finishesWithBasics) {
        public static Summary of(ReportStep step, String key, @Nullable Hint hint) {
            return new Summary(
                    step.number(),
                    key,
                    step.technique(),
                    step.name(),
                    step.level().id(),
                    step.weight(),
                    step.conclusion(),
                    step.isSingle(),
                    step.isDeduction(),
                    hint == null ? 0 : hint.unlocks(),
                    hint != null && hint.finishes(),
                    hint != null && hint.finishesWithBasics());
        }
    }

    /** Where to look, for the first grade of a hint. It does not give away the conclusion. */
    public record Focus(List<Integer> cells, List<Integer> digits) {}

    /** A move in the walk through a chain or a net. One that {@code opensStage} is drawn without those before it. */
    public record FrameView(String text, int depth, int parent, int number, boolean opensStage, PictureView picture) {
        static FrameView of(Frame frame, List<Shape> shapes) {
            return new FrameView(
                    frame.text(),
                    frame.depth(),
                    frame.parent(),
                    frame.number(),
                    frame.backdrop().isPresent(),
                    PictureView.ofMove(frame.picture(), shapes));
        }
    }

    public static StepView of(ReportStep step, Summary summary, Locale locale) {
        Picture picture = step.picture();
        List<Frame> frames = step.frames();
        StepScenes scenes = new StepScenes(step.before(), picture, frames, locale);
        return new StepView(
                summary,
                step.plugin(),
                step.about(),
                step.explanation(),
                step.notation(),
                Arrays.stream(step.restsOn()).boxed().toList(),
                focus(step),
                BoardView.of(step.before()),
                PictureView.of(picture, step.before(), scenes),
                IntStream.range(0, frames.size())
                        .mapToObj(index -> FrameView.of(frames.get(index), scenes.added(index)))
                        .toList());
    }

    private static Focus focus(ReportStep step) {
        if (step.isSingle()) {
            return new Focus(List.of(Candidate.cell(step.placements()[0])), List.of());
        }
        Set<Integer> cells = new TreeSet<>(step.picture().cells().keySet());
        Set<Integer> digits = new TreeSet<>();
        for (int candidate : step.picture().candidates().keySet()) {
            cells.add(Candidate.cell(candidate));
            digits.add(Candidate.digit(candidate));
        }
        if (cells.isEmpty()) {
            IntStream.concat(Arrays.stream(step.placements()), Arrays.stream(step.eliminations()))
                    .forEach(each -> cells.add(Candidate.cell(each)));
        }
        return new Focus(List.copyOf(cells), digits.size() > MAX_FOCUS_DIGITS ? List.of() : List.copyOf(digits));
    }
}
