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
import org.whydoku.plugins.visual.html.Page;
import org.whydoku.toolkit.export.Labels;
import org.whydoku.toolkit.export.LessonForm;

/** The trace for a web site. */
@Extension
public final class HtmlExporter extends Medium implements TraceExporter {
    public HtmlExporter() {
        super("html", "text/html", "One web page that steps through the solve; it works offline and prints well");
    }

    @Override
    public List<Setting> settings(Locale locale) {
        Labels labels = Wordings.of(locale);
        return List.of(LessonForm.setting(labels), labels.setting(Colours.OPTION, "auto", "light", "grey", "dark"));
    }

    @Override
    public void export(List<Report> reports, Map<String, String> options, OutputStream out) throws IOException {
        Page.write(reports, options, out);
    }
}
