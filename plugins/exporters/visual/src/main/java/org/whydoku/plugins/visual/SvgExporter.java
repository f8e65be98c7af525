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
import org.whydoku.plugins.visual.image.Images;

/** One step of a trace, for a document. */
@Extension
public final class SvgExporter extends Medium implements TraceExporter {
    public SvgExporter() {
        super("svg", "image/svg+xml", "One step as a vector image");
    }

    @Override
    public List<Setting> settings(Locale locale) {
        return Wordings.imageSettings(locale);
    }

    @Override
    public void export(List<Report> reports, Map<String, String> options, OutputStream out) throws IOException {
        Images.of(reports, options).writeSvg(out);
    }
}
