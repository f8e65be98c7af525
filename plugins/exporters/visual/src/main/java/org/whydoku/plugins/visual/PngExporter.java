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

/** One step of a trace, for a chat or a forum. */
@Extension
public final class PngExporter extends Medium implements TraceExporter {
    public PngExporter() {
        super("png", "image/png", "One step as a picture");
    }

    @Override
    public List<Setting> settings(Locale locale) {
        return Wordings.imageSettings(locale);
    }

    @Override
    public void export(List<Report> reports, Map<String, String> options, OutputStream out) throws IOException {
        Images.of(reports, options).writePng(out);
    }
}
