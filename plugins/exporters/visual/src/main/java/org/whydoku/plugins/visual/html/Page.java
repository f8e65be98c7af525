package org.whydoku.plugins.visual.html;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.whydoku.api.export.Report;
import org.whydoku.plugins.visual.Wordings;
import org.whydoku.plugins.visual.image.SvgCanvas;
import org.whydoku.toolkit.export.Captions;
import org.whydoku.toolkit.export.LessonForm;

/** One file that holds its style, its script and its drawings, and fetches nothing. */
public final class Page {
    private Page() {}

    public static void write(List<Report> reports, Map<String, String> options, OutputStream out) throws IOException {
        LessonForm form = LessonForm.of(options);
        Inks inks = new Inks(options);
        Report first = reports.get(0);
        String title = new Captions(first, Wordings.of(first.locale())).title();
        print(out, """
                <!doctype html>
                <html lang="%s">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <link rel="icon" href="data:,">
                <title>%s</title>
                <style>
                """.formatted(first.locale().getLanguage(), SvgCanvas.escape(title)));
        copy("trace.css", out);
        print(out, "</style>\n</head>\n<body>\n<main>\n");
        for (int index = 0; index < reports.size(); index++) {
            String article = new Article(reports.get(index), "p" + (index + 1), inks).write(form);
            print(out, inks.style() + article);
        }
        print(out, "</main>\n<script type=\"module\">\n");
        copy("trace.js", out);
        print(out, "</script>\n</body>\n</html>\n");
    }

    private static void print(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    private static void copy(String resource, OutputStream out) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(resource), resource)) {
            in.transferTo(out);
        }
    }
}
