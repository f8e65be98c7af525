package org.whydoku.plugins.visual;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.plugins.visual.pdf.Lesson;

/** The trace for paper. */
@Extension
public final class PdfExporter extends Medium implements TraceExporter {
    public PdfExporter() {
        super("pdf", "application/pdf", "A lesson with a vector diagram for each step beyond singles");
    }

    @Override
    public void export(List<Report> reports, Map<String, String> options, OutputStream out) throws IOException {
        Lesson.write(reports, options, out);
    }
}
