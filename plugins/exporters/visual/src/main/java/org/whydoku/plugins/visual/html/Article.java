package org.whydoku.plugins.visual.html;

import static org.whydoku.plugins.visual.image.SvgCanvas.escape;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.plugins.visual.Wordings;
import org.whydoku.plugins.visual.draw.BoardPainter;
import org.whydoku.plugins.visual.draw.Palette;
import org.whydoku.toolkit.export.Captions;
import org.whydoku.toolkit.export.Labels;
import org.whydoku.toolkit.export.Passage;
import org.whydoku.toolkit.export.Usage;

/** One trace in a page: a live board beside a section for the start, for each step and for the result. */
final class Article {
    private final Report report;
    private final String prefix;
    private final Labels labels;
    private final Captions captions;
    private final Boards boards;
    private final StringBuilder out = new StringBuilder();

    /** The prefix keeps the ids of several traces apart. */
    Article(Report report, String prefix) {
        this.report = report;
        this.prefix = prefix;
        labels = Wordings.of(report.locale());
        captions = new Captions(report, labels);
        boards = new Boards(report, prefix);
    }

    String write() {
        out.append("<article class=\"trace\">\n<header>");
        element("h1", "", captions.title());
        element("p", "aside", captions.description() + ". " + captions.totals());
        element("p", "note", report.note());
        out.append("</header>\n");
        stage();
        out.append("<div class=\"steps\">\n");
        start();
        for (Passage passage : Passage.of(report)) {
            passage.steps().forEach(step -> step(step, passage));
        }
        result();
        return out.append("</div>\n")
                .append(boards.definitions())
                .append("</article>\n")
                .toString();
    }

    private void stage() {
        out.append("<div class=\"stage\">\n").append(boards.live(labels.say("board")));
        out.append("<nav>");
        button("back", "‹");
        out.append("<input type=\"range\" min=\"0\" value=\"0\" max=\"")
                .append(report.steps().size() + 1);
        out.append("\" aria-label=\"").append(escape(labels.say("scrub"))).append("\">");
        button("next", "›");
        button("walk", labels.say("walk.short"));
        out.append("</nav>\n</div>\n");
    }

    private void start() {
        out.append("<section id=\"" + prefix + "-start\">");
        element("h2", "", labels.say("start"));
        out.append(boards.still(
                report.start(), BoardPainter.needsCandidates(report.start()), prefix, labels.say("start")));
        element("p", "help", labels.say("help"));
        out.append("<table>");
        for (Usage usage : Usage.of(report)) {
            out.append("<tr><td>" + usage.count() + "×</td><td>"
                    + link(usage.first().number(), usage.first().name()));
            out.append("</td><td class=\"aside\">" + escape(captions.pluginOf(usage.first())) + "</td></tr>");
        }
        out.append("</table></section>\n");
    }

    private void step(ReportStep step, Passage passage) {
        String id = id(step.number());
        Picture picture = step.picture();
        boards.define(id, picture);
        out.append("<section id=\"" + id + "\"" + (passage.isSingles() ? " class=\"single\">" : ">"));
        if (passage.isSingles()) {
            out.append("<p><b>" + step.number() + ".</b> " + escape(step.explanation()) + "</p>");
        } else {
            element("h2", "", step.number() + ". " + step.name());
            out.append(step.isDeduction() ? boards.still(step.before(), true, id, step.name()) : "");
            element("p", passage.introduces() ? "aside" : "aside more", step.about());
            element("p", "", step.explanation());
        }
        element("p", "note", step.note());
        out.append("<div class=\"detail\">");
        legend(picture);
        walk(id, step.frames());
        element("p", "notation", step.notation());
        origin(step);
        out.append("</div></section>\n");
    }

    private void legend(Picture picture) {
        out.append("<ul class=\"legend\">");
        Palette.legend(picture, labels).forEach((tone, label) -> {
            int colour = Palette.of(tone);
            out.append("<li><svg viewBox=\"0 0 10 10\" aria-hidden=\"true\"><circle cx=\"5\" cy=\"5\" r=\"4.4\" fill=\""
                    + Palette.hex(Palette.tint(colour)) + "\" stroke=\"" + Palette.hex(colour) + "\"/></svg>");
            out.append(escape(label)).append("</li>");
        });
        out.append("</ul>");
    }

    private void walk(String id, List<Frame> frames) {
        for (int index = 0; index < frames.size(); index++) {
            Frame frame = frames.get(index);
            boards.define(id + "-" + index, frame.picture());
            out.append(index == 0 ? "<ol class=\"walk\">" : "");
            out.append("<li data-parent=\"" + frame.parent() + "\"");
            out.append(frame.depth() == 0 ? ">" : " style=\"margin-left:" + frame.depth() + "em\">");
            out.append(escape(frame.text())).append(index == frames.size() - 1 ? "</li></ol>" : "</li>\n");
        }
    }

    private void origin(ReportStep step) {
        int[] restsOn = step.restsOn();
        String links = IntStream.of(restsOn)
                .mapToObj(number -> link(number, Integer.toString(number)))
                .collect(Collectors.joining(", "));
        out.append("<p class=\"aside\">");
        out.append(step.isDeduction() ? escape(labels.say("level", captions.origin(step))) + " " : "");
        out.append(restsOn.length == 0 ? "" : labels.say(restsOn.length == 1 ? "rests-on.one" : "rests-on", links));
        out.append("</p>");
    }

    private void result() {
        out.append("<section id=\"" + prefix + "-result\">");
        element("h2", "", labels.say("result"));
        out.append(boards.still(report.end(), true, prefix, labels.say("result")));
        element("p", "", report.outcome());
        out.append("</section>\n");
    }

    private void button(String action, String face) {
        String label = escape(labels.say(action));
        out.append("<button type=\"button\" name=\"" + action + "\" title=\"" + label + "\" aria-label=\"" + label
                + "\">");
        out.append(escape(face)).append("</button>");
    }

    private void element(String tag, String classes, String text) {
        if (!text.isBlank()) {
            out.append('<').append(tag).append(classes.isEmpty() ? ">" : " class=\"" + classes + "\">");
            out.append(escape(text.strip())).append("</").append(tag).append('>');
        }
    }

    private String link(int step, String text) {
        return "<a href=\"#" + id(step) + "\">" + escape(text) + "</a>";
    }

    private String id(int step) {
        return prefix + "-step" + step;
    }
}
