package org.whydoku.plugins.visual.pdf;

import java.util.List;
import java.util.Map;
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
    private static final double CASE_SCALE = 0.9;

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
        walks = Choices.oneOf(options, "walks", "true", "false", "outline", "pictures");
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
            lines.forEach(line -> move(line.label(), line.depth(), line.text()));
            pages.moveTo(pages.top() + 4);
        }
        if (walks.equals("pictures") && outline.isNested()) {
            cases(step, frames, outline);
        } else if (!frames.isEmpty() && (lines.isEmpty() || !walks.equals("outline"))) {
            subheading(lines.isEmpty() ? "" : labels.say("in-full"), 0);
            for (int frame = 0; frame < frames.size(); frame++) {
                move(
                        outline.label(frame),
                        frames.get(frame).depth(),
                        frames.get(frame).text());
            }
            pages.moveTo(pages.top() + 4);
        }
    }

    /** Gives each case its picture and its own moves. A case within it is named there, and follows. */
    private void cases(ReportStep step, List<Frame> frames, Outline outline) {
        Scenes.Walk walk = scenes.walk(step);
        if (outline.lines().isEmpty()) {
            moves(-1, frames, outline);
        }
        for (int frame = 0; frame < frames.size(); frame++) {
            if (outline.opensCase(frame)) {
                pages.skip(8);
                subheading(outline.label(frame) + ". " + frames.get(frame).text(), side * CASE_SCALE);
                Scene scene = walk.at(outline.ending(frame));
                pages.diagram(scene, side * CASE_SCALE);
                pages.key(scene.key(), Type.ASIDE);
                moves(frame, frames, outline);
            }
        }
        pages.skip(6);
    }

    private void moves(int opening, List<Frame> frames, Outline outline) {
        for (int frame : outline.within(opening)) {
            String reference = outline.opensCase(frame) ? " " + labels.say("see-case", outline.label(frame)) : "";
            move("", 0, frames.get(frame).text() + reference);
        }
    }

    private void subheading(String text, double following) {
        if (!text.isEmpty()) {
            pages.keepWithNext(2 * Type.SUBHEADING.lineHeight() + Math.max(following, 4 * Type.SMALL.lineHeight()));
            pages.paragraph(text, Type.SUBHEADING);
        }
    }

    private void move(String label, int depth, String text) {
        pages.item("•", 8 + 9 * depth, label.isEmpty() ? text : "[" + label + "] " + text, Type.SMALL);
    }
}
