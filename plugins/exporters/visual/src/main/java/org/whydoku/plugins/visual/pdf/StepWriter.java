package org.whydoku.plugins.visual.pdf;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.scene.Scene;
import org.whydoku.api.scene.Scenes;
import org.whydoku.plugins.visual.Wordings;
import org.whydoku.toolkit.export.Captions;
import org.whydoku.toolkit.export.Choices;
import org.whydoku.toolkit.export.Labels;
import org.whydoku.toolkit.export.Outline;

/** Tells one step on paper: its diagram, its words, and its proof move by move. */
final class StepWriter {
    private static final double NUMBER_ROOM = 20;
    /** The boards of stages may be this much smaller, if three then fit on a page. */
    private static final double LEAST_SCALE = 0.8;

    private final Pages pages;
    private final Scenes scenes;
    private final Labels labels;
    private final Captions captions;
    private final String walks;
    private final double side;

    StepWriter(Report report, Pages pages, Map<String, String> options) {
        this.pages = pages;
        scenes = report.scenes();
        labels = Wordings.of(report.locale());
        captions = new Captions(report, labels);
        walks = Choices.oneOf(options, "walks", "true", "false", "outline", "words");
        double wanted = Math.max(170, 30 * report.start().geometry().size());
        side = Math.min(Math.min(pages.width(), pages.height() - 4 * Type.HEADING.lineHeight()), wanted);
    }

    /** Returns the side of a diagram. */
    double side() {
        return side;
    }

    void write(String heading, ReportStep step, boolean introduces) {
        pages.heading(heading, Type.HEADING, step.isDeduction() ? side : 2 * Type.BODY.lineHeight());
        if (step.isDeduction()) {
            Scene scene = scenes.of(step);
            pages.diagram(scene, side);
            pages.key(scene.key(), Type.ASIDE);
        }
        pages.paragraph(introduces ? step.about() : "", Type.ASIDE);
        pages.paragraph(step.explanation(), Type.BODY);
        pages.paragraph(captions.note(step), Type.NOTE);
        if (!walks.equals("false")) {
            walk(step);
        }
        pages.paragraph(step.notation(), Type.SMALL);
        pages.paragraph(captions.level(step) + " " + captions.premises(step), Type.ASIDE);
    }

    private void walk(ReportStep step) {
        List<Frame> frames = step.frames();
        Outline outline = new Outline(frames);
        List<Outline.Line> lines = outline.lines();
        if (!lines.isEmpty()) {
            subheading(labels.say("outline"), 0);
            lines.forEach(line -> move(line, line.depth(), 2 * NUMBER_ROOM));
            pages.moveTo(pages.top() + 4);
        }
        if (walks.equals("true") && outline.hasStages()) {
            stages(step, frames, outline);
        } else if (!frames.isEmpty() && (lines.isEmpty() || !walks.equals("outline"))) {
            subheading(lines.isEmpty() ? "" : labels.say("in-full"), 0);
            for (int frame = 0; frame < frames.size(); frame++) {
                move(outline.line(frame), frames.get(frame).depth(), NUMBER_ROOM);
            }
            pages.moveTo(pages.top() + 4);
        }
    }

    /** Gives each stage its board, with its moves beside it. One that only draws a conclusion needs no board. */
    private void stages(ReportStep step, List<Frame> frames, Outline outline) {
        Scenes.Walk walk = scenes.walk(step);
        double third = pages.height() / 3 - 2 * Type.SUBHEADING.lineHeight() - 4;
        double board = third >= LEAST_SCALE * side ? Math.min(side, third) : side;
        Set<String> explained = new HashSet<>();
        for (int first = 0; first < frames.size(); first = outline.ending(first) + 1) {
            int end = outline.ending(first);
            Scene scene = walk.upTo(end);
            boolean drawn = frames.subList(first, end + 1).stream()
                    .anyMatch(frame ->
                            frame.depth() > 0 || !frame.picture().arrows().isEmpty());
            if (drawn) {
                pages.skip(8);
                subheading(heading(frames, first, end, outline), board);
                pages.diagram(scene, board);
                pages.key(
                        scene.key().stream()
                                .filter(entry -> explained.add(entry.id()))
                                .toList(),
                        Type.ASIDE);
            }
            for (int frame = first; frame <= end; frame++) {
                move(outline.line(frame), 0, NUMBER_ROOM);
            }
        }
        pages.skip(6);
    }

    /** Names a stage's moves, and those that made the suppositions under which it stands. */
    private String heading(List<Frame> frames, int first, int end, Outline outline) {
        String moves = labels.say(end > first ? "stage" : "stage.one", outline.label(first, end));
        List<String> supposed = IntStream.range(0, first)
                .filter(frame -> frame + outline.length(frame) >= first)
                .mapToObj(frame -> Integer.toString(frames.get(frame).number()))
                .toList();
        return supposed.isEmpty()
                ? moves
                : labels.say(
                        supposed.size() == 1 ? "stage.under.one" : "stage.under", moves, String.join(", ", supposed));
    }

    private void subheading(String text, double following) {
        if (!text.isEmpty()) {
            pages.keepWithNext(2 * Type.SUBHEADING.lineHeight() + Math.max(following, 4 * Type.SMALL.lineHeight()));
            pages.paragraph(text, Type.SUBHEADING);
        }
    }

    private void move(Outline.Line line, int depth, double room) {
        boolean numbered = !line.label().isEmpty();
        pages.item(
                numbered ? "(" + line.label() + ")" : "•", (numbered ? room : 8) + 9 * depth, line.text(), Type.SMALL);
    }
}
