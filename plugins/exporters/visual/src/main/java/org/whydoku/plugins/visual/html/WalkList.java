package org.whydoku.plugins.visual.html;

import static org.whydoku.plugins.visual.image.SvgCanvas.escape;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.whydoku.api.export.Frame;
import org.whydoku.api.scene.Scenes;
import org.whydoku.api.scene.Shape;
import org.whydoku.toolkit.export.Labels;
import org.whydoku.toolkit.export.Outline;

/** A proof as a list of moves, in which each case opens. */
final class WalkList {
    private final List<Frame> frames;
    private final Outline outline;
    private final Scenes.Walk walk;
    private final Labels labels;
    private final StringBuilder out = new StringBuilder();

    private WalkList(List<Frame> frames, Scenes.Walk walk, Labels labels) {
        this.frames = frames;
        this.walk = walk;
        this.labels = labels;
        outline = new Outline(frames);
    }

    static String of(List<Frame> frames, Scenes.Walk walk, Labels labels) {
        WalkList list = new WalkList(frames, walk, labels);
        list.add(-1);
        return frames.isEmpty() ? "" : list.out.toString();
    }

    private void add(int opening) {
        out.append(opening < 0 ? "<ol class=\"walk\">" : "<ol>");
        for (int frame : outline.within(opening)) {
            if (outline.opensCase(frame)) {
                int length = outline.length(frame);
                out.append("<li class=\"case\"><details open><summary" + attributes(frame));
                out.append(" data-ending=\"" + outline.ending(frame) + "\">" + words(frame));
                out.append(" <span class=\"aside\">" + escape(labels.say(length == 1 ? "moves.one" : "moves", length)));
                out.append("</span></summary>");
                add(frame);
                out.append("</details></li>\n");
            } else {
                out.append("<li" + attributes(frame) + ">" + words(frame) + "</li>\n");
            }
        }
        out.append("</ol>");
    }

    private String words(int frame) {
        Outline.Line line = outline.line(frame);
        return (line.label().isEmpty() ? "" : "<b>" + line.label() + "</b> ") + escape(line.text());
    }

    /** The first move of a stage stands on no other. The keys are those that the move brings, and those of them that last. */
    private String attributes(int frame) {
        Frame move = frames.get(frame);
        return (move.backdrop().isPresent() ? " data-stage data-parent=\"-1" : " data-parent=\"" + move.parent())
                + "\" data-keys=\"" + keys(frame, shape -> true) + "\" data-lasting=\""
                + keys(frame, shape -> shape.layer().lasts()) + "\"";
    }

    private String keys(int frame, Predicate<Shape> counts) {
        return escape(walk.added(frame).stream()
                .filter(counts)
                .map(shape -> shape.meaning().key())
                .filter(key -> !key.isEmpty())
                .distinct()
                .collect(Collectors.joining(" ")));
    }
}
