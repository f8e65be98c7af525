package org.whydoku.plugins.visual;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.Setting;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.plugins.visual.draw.Colours;
import org.whydoku.plugins.visual.pdf.Lesson;
import org.whydoku.toolkit.export.Labels;
import org.whydoku.toolkit.export.LessonForm;

/** The trace for paper. */
@Extension
public final class PdfExporter extends Medium implements TraceExporter {
    public PdfExporter() {
        super("pdf", "application/pdf", "A lesson with a vector diagram for each step beyond singles");
    }

    @Override
    public List<Setting> settings(Locale locale) {
        Labels labels = Wordings.of(locale);
        return List.of(
                LessonForm.setting(labels),
                labels.setting("walks", "true", "outline", "words", "false"),
                labels.setting("paper", "a4", "letter", "a5", "6x9"),
                Colours.setting(labels));
    }

    @Override
    public void export(List<Report> reports, Map<String, String> options, OutputStream out) throws IOException {
        Lesson.write(reports, options, out);
    }
}
