package org.whydoku.plugins.visual.html;

import static org.whydoku.plugins.visual.image.SvgCanvas.escape;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.scene.Look;
import org.whydoku.api.scene.Scene;
import org.whydoku.api.scene.Scenes;
import org.whydoku.plugins.visual.Wordings;
import org.whydoku.toolkit.export.Captions;
import org.whydoku.toolkit.export.Labels;
import org.whydoku.toolkit.export.LessonForm;
import org.whydoku.toolkit.export.Passage;
import org.whydoku.toolkit.export.Usage;

/** One trace in a page: a live board beside a section for the start, for each step or question, and for the result. */
final class Article {
    private final Report report;
    private final String prefix;
    private final Scenes scenes;
    private final Labels labels;
    private final Captions captions;
    private final Boards boards;
    private final StringBuilder out = new StringBuilder();
    private final Set<Integer> linkable = new HashSet<>();
    private final Set<String> introduced = new HashSet<>();
    private int sections;

    /** The prefix keeps the ids of several traces apart. */
    Article(Report report, String prefix, Inks inks) {
        this.report = report;
        this.prefix = prefix;
        scenes = report.scenes();
        labels = Wordings.of(report.locale());
        captions = new Captions(report, labels);
        boards = new Boards(report, prefix, inks);
    }

    String write(LessonForm form) {
        if (form == LessonForm.LESSON) {
            tell();
        } else {
            ask(LessonForm.exercises(report), form);
        }
        String totals = report.isExcerpt() ? report.outcome() : captions.totals();
        return "<article class=\"trace\">\n<header>" + element("h1", "", captions.title())
                + element("p", "aside", captions.description() + ". " + totals)
                + boards.key("rules", scenes.rules(report.start().geometry()))
                + element("p", "note", report.introduction()) + element("p", "help", labels.say("help")) + "</header>\n"
                + stage() + "<div class=\"steps\">\n" + out + furtherNotes() + element("p", "aside", captions.credits())
                + "</div>\n"
                + boards.definitions() + "</article>\n";
    }

    private void tell() {
        report.steps().forEach(step -> linkable.add(step.number()));
        if (!report.isExcerpt()) {
            start();
        }
        for (Passage passage : Passage.of(report)) {
            for (ReportStep step : passage.steps()) {
                step(step, passage.isSingles() ? "" : step.number() + ". " + step.name(), "");
            }
        }
        if (!report.isExcerpt()) {
            Scene end = scenes.of(report.end(), Look.PLAIN.withNumbers().withCandidates(true));
            open(prefix + "-result", "", labels.say("result"), end, true);
            out.append(element("p", "", report.outcome())).append("</div></section>\n");
        }
    }

    private void ask(List<ReportStep> exercises, LessonForm form) {
        for (int number = 1; number <= exercises.size(); number++) {
            ReportStep step = exercises.get(number - 1);
            open(
                    prefix + "-question" + number,
                    "question",
                    labels.say("question", number),
                    scenes.question(step),
                    true);
            out.append(element("p", "", captions.question(step)));
            out.append(element("p", "aside", introduced.add(step.technique()) ? step.about() : ""));
            out.append("<p class=\"reveal\">" + link(step.number(), labels.say("reveal")) + "</p></div></section>\n");
            if (form == LessonForm.QUIZ) {
                step(step, labels.say("answer", number, step.name()), "answer overleaf");
            }
        }
        for (int number = 1; form == LessonForm.WORKSHEET && number <= exercises.size(); number++) {
            ReportStep step = exercises.get(number - 1);
            step(step, labels.say("answer", number, step.name()), number == 1 ? "answer overleaf" : "answer");
        }
    }

    private String furtherNotes() {
        List<String> notes = report.furtherNotes().stream()
                .map(note -> element("p", "note", note))
                .toList();
        return notes.isEmpty()
                ? ""
                : "<aside>" + element("h2", "", labels.say("further-notes")) + String.join("", notes) + "</aside>\n";
    }

    private String stage() {
        return "<div class=\"stage\">\n" + boards.live(labels.say("board")) + "<nav>" + button("back", "‹")
                + "<input type=\"range\" min=\"0\" value=\"0\" max=\"" + (sections - 1) + "\" aria-label=\""
                + escape(labels.say("scrub")) + "\">" + button("next", "›") + button("walk", labels.say("walk.short"))
                + "</nav>\n</div>\n";
    }

    private void start() {
        Look look = Look.PLAIN.withNumbers().withCandidates(Captions.needsCandidates(report.start()));
        open(prefix + "-start", "", labels.say("start"), scenes.of(report.start(), look), true);
        out.append("<table>");
        for (Usage usage : Usage.of(report)) {
            out.append("<tr><td>" + usage.count() + "×</td><td>"
                    + link(usage.first().number(), usage.first().name()) + "</td></tr>");
        }
        out.append("</table></div></section>\n");
    }

    /** A step with no heading is one of a run of singles. */
    private void step(ReportStep step, String heading, String kind) {
        String id = id(step.number());
        Scene scene = scenes.of(step);
        open(id, heading.isEmpty() ? "single" : kind, heading, scene, !heading.isEmpty() && step.isDeduction());
        if (heading.isEmpty()) {
            out.append("<p><b>" + step.number() + ".</b> " + escape(step.explanation()) + "</p>");
        } else {
            out.append(element("p", introduced.add(step.technique()) ? "aside" : "aside more", step.about()));
            out.append(element("p", "", step.explanation()));
        }
        out.append(element("p", "note", step.note()));
        List<Frame> frames = step.frames();
        Scenes.Walk walk = scenes.walk(step);
        for (int frame = 0; frame < frames.size(); frame++) {
            boards.define(id + "-" + frame, walk.added(frame));
        }
        out.append("<div class=\"detail\">").append(boards.key("legend whole", scene.key()));
        out.append(frames.isEmpty() ? "" : boards.key("legend walking", walk.key()));
        out.append(WalkList.of(frames, walk, labels));
        out.append(element("p", "notation", step.notation()));
        out.append("<p class=\"aside\">" + escape(captions.level(step)) + " " + premises(step)
                + "</p></div></div></section>\n");
    }

    /** Starts a section and the block of its words. */
    private void open(String id, String kind, String heading, Scene scene, boolean still) {
        sections++;
        boards.add(id, scene);
        out.append("<section id=\"" + id + (kind.isEmpty() ? "\">" : "\" class=\"" + kind + "\">"));
        out.append(element("h2", "", heading)).append(still ? boards.still(scene, id, heading) : "");
        out.append("<div class=\"words\">");
    }

    private String premises(ReportStep step) {
        List<String> links = IntStream.of(step.restsOn())
                .filter(linkable::contains)
                .mapToObj(number -> link(number, Integer.toString(number)))
                .toList();
        boolean told = !links.isEmpty() && !report.isExcerpt();
        return told ? labels.say(links.size() == 1 ? "rests-on.one" : "rests-on", String.join(", ", links)) : "";
    }

    private String button(String action, String face) {
        String label = escape(labels.say(action));
        return "<button type=\"button\" name=\"" + action + "\" title=\"" + label + "\" aria-label=\"" + label + "\">"
                + escape(face) + "</button>";
    }

    private static String element(String tag, String classes, String text) {
        String opening = "<" + tag + (classes.isEmpty() ? ">" : " class=\"" + classes + "\">");
        return text.isBlank() ? "" : opening + escape(text.strip()) + "</" + tag + ">";
    }

    private String link(int step, String text) {
        return "<a href=\"#" + id(step) + "\">" + escape(text) + "</a>";
    }

    private String id(int step) {
        return prefix + "-step" + step;
    }
}
